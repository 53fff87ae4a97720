"""The mystery that ships with Brink."""

import re

import pytest
from django.test import Client

from campaign.campaigns.access import seat_of, whole_table
from campaign.campaigns.models import Campaign
from campaign.casebook.access import visible_pages
from campaign.casebook.models import Kind, Link
from campaign.prep import mystery
from campaign.prep.buttons import storytellers_text
from tests.factories import UserFactory

pytestmark = pytest.mark.django_db

FORM = {"name": "Ours", "today": "14 March 1926", "mystery": "on", "key": "a" * 32}


def test_a_campaign_starts_from_it_once_and_all_of_it_plays():
    client, user = Client(), UserFactory()
    client.force_login(user)
    for _ in range(2):
        table = client.post("/campaigns/new/", FORM | {"system_key": "sanity"}, follow=True)
    campaign = Campaign.objects.get()
    seat, pages = seat_of(user, campaign.pk), list(campaign.pages.all())
    assert b"7 High water" in table.content
    assert campaign.story_name == mystery.TITLE
    assert mystery.vault().omissions == []
    assert len(pages) == len(list(mystery.FOLDER.rglob("*.md")))
    assert not visible_pages(whole_table(campaign)).exists()
    assert list(Link.objects.exclude(wanted="")) == []
    assert Link.objects.get(secret=False).attachment  # Players' texts have no blanks.

    for page in pages:
        drawn = storytellers_text(seat, page)
        rolls = re.findall(r'class="cue roll"[^>]*>[^<]*difficulty \d', drawn)
        assert len(rolls) == drawn.striptags().count("difficulty"), page.title
        assert bool(page.text) == (page.kind not in (Kind.SCENE, Kind.NOTE)), page.title
        if page.kind in (Kind.CLUE, Kind.HANDOUT):
            assert page.backlinks.filter(source__kind__in=[Kind.SCENE, Kind.PLACE]), page.title


def test_it_is_refused_for_another_system():
    client = Client()
    client.force_login(UserFactory())
    reply = client.post("/campaigns/new/", FORM | {"system_key": "warp"})
    assert b"The mystery needs World of Darkness Sanity" in reply.content
    assert not Campaign.objects.exists()
