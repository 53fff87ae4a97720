"""Every page, as every role, in the pseudo-language."""

import re
from html.parser import HTMLParser

import pytest
from django.apps import apps
from django.db import models
from django.test import Client
from django.utils import translation
from django.utils.text import capfirst

from campaign.accounts.models import User
from campaign.bestiary.models import Entity
from campaign.campaigns.models import Campaign
from sanity_rules import registry
from tests.campaign.words.conftest import PSEUDO
from tests.example import Example

pytestmark = pytest.mark.django_db

SPOKEN = ("aria-label", "title", "placeholder", "alt", "hx-confirm", "label")
# The product's name, dice such as 2d6, and addresses.
NO_WORDS = re.compile(r"Brink|d(?=\d)|https?://\S+")


class Words(HTMLParser):
    """All that a page shows or reads out, but for code, and what it marks with another language."""

    def __init__(self, html):
        super().__init__()
        self.found, self.skipping = set(), None
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        if not self.skipping and (tag == "code" or dict(attributes).get("lang", PSEUDO) != PSEUDO):
            self.skipping = tag
        if not self.skipping:
            self.found.update(value for name, value in attributes if name in SPOKEN and value)

    def handle_endtag(self, tag):
        if tag == self.skipping:
            self.skipping = None

    def handle_data(self, text):
        if not self.skipping:
            self.found.add(text)


def texts_in(value):
    if isinstance(value, str):
        yield from (value, *re.split(r"\n|, |: |; ", value))
    elif isinstance(value, dict):
        yield from value.get("backgrounds", ())  # Users name them, and the names are the keys.
        yield from texts_in(list(value.values()))
    elif isinstance(value, list):
        for each in value:
            yield from texts_in(each)


def users_texts(messages):
    """Whatever is stored as text, the longest first, unless it is also one of Brink's labels."""
    stored = set()
    for model in apps.get_models():
        if model.__module__.startswith("campaign."):
            kinds = (models.CharField, models.TextField, models.JSONField)
            columns = [f.name for f in model._meta.fields if isinstance(f, kinds) and not f.choices]
            stored.update(texts_in([list(row) for row in model.objects.values_list(*columns)]))
    options = registry.system("warhawks").options()
    for names in (options.psychoses, options.workshop.specials):  # House rules list them as stored.
        stored.update(separator.join(names) for separator in ("\n", ", "))
    # A Ghoul is a Kind as well, and fire is a kind of damage as well as a tag.
    horrors = {text for each in Entity.objects.all() for text in (each.name, *each.tag_list)}
    foes = [foe for campaign in Campaign.objects.all() for foe in campaign.fight.lineup]
    stored.update(capfirst(foe.alias) for foe in foes)
    pools = {each.name for foe in foes for each in (*foe.stats.rolls, *foe.stats.attacks)}
    labels = {message.id for message in messages} - horrors - pools
    return sorted((text for text in stored - labels if text.strip()), key=len, reverse=True)


def escaped(words, texts):
    for text in words:
        left = NO_WORDS.sub("", text)
        if re.search("[A-Za-z]", left):
            left = text
            for known in texts:
                if known in left:
                    left = re.sub(rf"(?<![A-Za-z]){re.escape(known)}(?![A-Za-z])", "", left)
            if re.search("[A-Za-z]", NO_WORDS.sub("", left)):
                yield text


@pytest.mark.parametrize("system", registry.KEYS)
def test_no_string_escapes_translation(system, messages, pseudo_language):
    example = Example(system, mark="Written")
    with translation.override(pseudo_language):
        example.upload_spreadsheet("Written-upload")
        example.preview_vault("Written-note")
    User.objects.filter(pk=example.storyteller.user.pk).update(is_owner=True)
    query = {"entity": example.horror.pk, "character": example.mine.pk}
    words, pages = {}, 0
    for client in (example.storyteller.client, example.player.client, Client()):
        for name, address in example.addresses():
            for asked in ({}, query):
                response = client.get(address, asked, headers={"Accept-Language": pseudo_language})
                if response.get("Content-Type", "").startswith("text/html") and response.content:
                    pages += response.status_code == 200
                    words |= dict.fromkeys(Words(response.content.decode()).found, name)
    assert pages > 100
    assert {text: words[text] for text in escaped(words, users_texts(messages))} == {}
