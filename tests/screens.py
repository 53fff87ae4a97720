"""A shared screen, watched without a browser."""

import re

from django.test import Client
from django.urls import reverse

from campaign.screen.models import Screen
from tests.game import text_of


class Television:
    """It opens the link that the campaign has now, which is made if there is none."""

    def __init__(self, storyteller):
        storyteller.post("screen:make")
        self.token = Screen.objects.get(campaign=storyteller.campaign).grouped_token
        self.client = Client()
        self.path = self.url("screen:display")

    def url(self, route, *args):
        return reverse(route, args=[self.token, *args])

    def get(self):
        return self.client.get(self.path)

    def part(self, name):
        """The words of one section, or "" if it is not there."""
        response = self.get()
        assert response.status_code == 200
        found = re.search(f'<section id="{name}".*?</section>', response.text, re.DOTALL)
        response.content = found[0] if found else ""
        return text_of(response)

    def pictures(self):
        return re.findall(r'<img [^>]*?src="([^"]+)"', self.get().text)

    def cue(self):
        return re.search(r'data-cue="(\d*)"', self.get().text)[1]

    def scenes(self, after=""):
        return self.client.get(self.url("screen:scenes"), {"after": after, "until": "9"})
