import re
from importlib import import_module

import pytest
from django.apps import apps
from django.db import connection
from django.http import QueryDict

from campaign.bestiary.improvising import improvised
from campaign.bestiary.models import Entity
from campaign.bestiary.search import search
from campaign.words.accents import fold
from campaign.words.refusals import Refusal
from tests.campaign.curation.curator import LIST, Curator
from tests.factories import MemberFactory
from tests.game import Visitor, mortal, text_of


@pytest.fixture
def horrors(game):
    return [
        game.horror("Zombie", factor="0/4", tags="zoo", alias="l'Ombre Pâle"),
        game.horror("Éclair wraith", factor="0/4", tags="été", notes="Haunts the CAFÉ"),
        game.horror("Glåmr", factor="0/4", tags="ete", notes="Lives in a cafe"),
        game.horror("Draug", form="Ørnulf", factor="0/4"),
    ]


@pytest.fixture
def twins(game):
    return [game.horror("Peña", factor="0/4"), game.horror("Pena", factor="1/6")]


@pytest.mark.parametrize(
    ("text", "folded"),
    [
        ("E\N{COMBINING ACUTE ACCENT}clair", "eclair"),
        ("Łódź  Straße", "lodz strasse"),
        ("İblis Œil", "iblis oeil"),
        ("Ἅιδης", "αιδησ"),
        ("がしゃどくろ 구미호 राक्षस", "がしゃどくろ 구미호 राक्षस"),
    ],
)
def test_folding_drops_accents_and_nothing_else(text, folded):
    assert fold(text) == folded


def test_names_and_tags_sort_as_if_they_had_no_accents(game, curator, horrors):
    assert curator.listed() == ["Draug (Ørnulf)", "Éclair wraith", "Glåmr", "Zombie"]
    assert "Any ete été zoo" in game.storyteller.reads(LIST)


@pytest.mark.parametrize(
    ("query", "names"),
    [
        ({"q": "eclair"}, ["Éclair wraith"]),
        ({"q": "glam"}, ["Glåmr"]),
        ({"q": "zômbie"}, ["Zombie"]),
        ({"q": "ornulf"}, ["Draug (Ørnulf)"]),
        ({"q": "pale"}, ["Zombie"]),
        ({"q": "cafe"}, ["Éclair wraith", "Glåmr"]),
        ({"q": "Café"}, ["Éclair wraith", "Glåmr"]),
        ({"q": "ete"}, ["Éclair wraith", "Glåmr"]),
        ({"tag": "ete"}, ["Éclair wraith", "Glåmr"]),
    ],
)
def test_the_list_finds_words_with_or_without_accents(curator, horrors, query, names):
    assert curator.listed(**query) == names


@pytest.mark.parametrize(
    "page", ["play:table", "characters:roster", "characters:log", "downtime:board"]
)
def test_characters_sort_the_same_way(game, page):
    for name in ("Zoë", "Émile", "de Vries", "Øyvind"):
        game.character(name, mortal())
    shown = re.findall("Zoë|Émile|de Vries|Øyvind", game.storyteller.reads(page))
    assert list(dict.fromkeys(shown)) == ["de Vries", "Émile", "Øyvind", "Zoë"]


def test_the_table_finds_them_too(game, horrors):
    assert search(game.campaign, "ecl") == [horrors[1]]
    with pytest.raises(Refusal, match="already has Glåmr"):
        improvised(game.campaign, QueryDict("name=glamr&rating.factor=1/6"))


def test_every_way_of_writing_keeps_the_search_right(curator, horrors):
    curator.answer(curator.choose("tag", *horrors[:2]), add="forêt", remove="ete")
    assert curator.listed(q="foret") == ["Éclair wraith", "Zombie"]
    assert curator.listed(q="ete") == ["Glåmr"]
    curator.submit(curator.preview("Name,Factor,Notes\nZombie,0/4,Noël\nYig,0/4,Noël".encode()))
    curator.choose("duplicate", horrors[0])
    assert curator.listed(q="noel") == ["Yig", "Zombie", "Zombie (copy)"]


def test_a_name_is_taken_whatever_its_accents(curator, horrors):
    assert "already has Glåmr" in curator.add(name="Glamr", factor="1/6")
    assert "Glamr is saved." in curator.change(horrors[2], name="Glamr")


def test_a_row_matches_its_entry_whatever_the_accents(curator, horrors):
    shown = text_of(curator.preview(b"Name,Factor\nGlamr,1/6"))
    assert "0 new, 1 changed" in shown
    assert "Name Glåmr becomes Glamr" in shown


def test_names_that_differ_only_by_an_accent_stay_apart(game, curator, twins):
    assert "Peña is saved." in curator.change(twins[0], notes="A rock")
    assert "already has Pena" in curator.change(twins[0], name="Pena")
    curator.submit(curator.preview("Name,Factor\nPena,2/8\nPeña,0/3".encode()))
    assert dict(Entity.objects.values_list("name", "factor")) == {"Peña": "0/3", "Pena": "2/8"}
    assert "This could be Pe" in text_of(curator.preview("Name,Factor\nPéna,2/8".encode()))

    other = MemberFactory(user=game.storyteller.user, role="storyteller").campaign
    there = Curator(Visitor(other, game.storyteller.user))
    there.submit(there.preview(curator.export("csv")))
    assert there.listed() == ["Peña", "Pena"]


def test_the_migration_folds_what_is_stored_and_merges_nothing(curator, horrors, twins):
    for entity in Entity.objects.all():
        unfolded = f"{entity.name}\n{entity.form}".casefold()
        Entity.objects.filter(pk=entity.pk).update(lookup=unfolded, folded_words="")
    migration = import_module("campaign.bestiary.migrations.0004_accents")
    migration.fold_accents(apps, connection.schema_editor())
    assert curator.listed(q="pena") == ["Peña", "Pena"]
    assert curator.listed(q="cafe") == ["Éclair wraith", "Glåmr"]
