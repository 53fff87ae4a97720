import re
from dataclasses import fields

import pytest

from campaign.bestiary.checking import revise
from campaign.bestiary.starter import add_starter_bestiary, shipped_entries
from sanity_rules import registry
from tests.campaign.curation.curator import ADD, CHANGE, LIST, Curator, Posted
from tests.game import Game, text_of

SYSTEMS = {key: registry.system(key) for key in registry.KEYS}
EVERY_RATING = {field.name for system in SYSTEMS.values() for field in fields(system.rating)}


@pytest.fixture(params=SYSTEMS)
def game(request, db, monkeypatch):
    game = Game(monkeypatch, request.param)
    add_starter_bestiary(game.campaign)
    return game


def ratings_on(page):
    return set(re.findall(r'name="(?:form-\d+-)?(\w+)"', page.content.decode())) & EVERY_RATING


def test_the_admin_has_only_the_ratings_of_the_campaigns_system(game):
    system = game.campaign.system
    own = {each.name for each in fields(system.rating)}
    own -= set(system.unused_ratings(game.campaign.options))
    assert ratings_on(game.storyteller.get(ADD)) == own
    assert set() < ratings_on(game.storyteller.get(LIST)) <= own


def test_shipped_entries_pass_the_admins_own_checks(game):
    for entity in shipped_entries(game.campaign):
        assert (revise(entity, {}, game.campaign.system), entity.suggested) == ({}, True)


def test_an_entry_saved_as_it_stands_is_still_our_suggestion(game, curator):
    entity = game.campaign.entities.last()
    assert "is saved" in curator.change(entity)
    assert entity.suggested


@pytest.mark.parametrize("extension", ["csv", "xlsx"])
def test_exporting_and_importing_again_changes_nothing(game, curator, extension):
    said = text_of(curator.preview(curator.export(extension)))
    assert f"0 new, 0 changed, {game.campaign.entities.count()} unchanged, 0 wrong." in said
    assert "does not know" not in said


def test_no_page_of_a_stress_campaign_speaks_of_sanity(db, monkeypatch):
    game = Game(monkeypatch, "stress")
    add_starter_bestiary(game.campaign)
    game.character("Ada")
    curator, entity = Curator(game.storyteller), game.campaign.entities.first()
    pages = [game.storyteller.get(route) for route in (LIST, ADD, "admin:spreadsheets")]
    pages += [game.storyteller.get(CHANGE, entity), curator.choose("delete", entity)]
    pages += [
        curator.preview(sheet) for sheet in (b"a,b", b"Name,Damage\nRat,x", b"Name,Damage\nRat,1d4")
    ]
    for content in [page.content for page in pages] + [curator.export("csv")]:
        assert not re.search(rb"(?i)sanity|madness|insane", content)


def test_a_rating_that_the_options_hide_is_kept(db, monkeypatch):
    game = Game(monkeypatch, "sanity", mythos=False)
    entity = game.horror(factor="1/6", mythos=True, lore=2)
    assert not {"mythos", "lore"} & Posted(game.storyteller.get(CHANGE, entity)).fields.keys()
    assert "Mythos" not in game.storyteller.reads(LIST)
    Curator(game.storyteller).change(entity, factor="2/8")
    assert (entity.factor, entity.mythos, entity.lore) == ("2/8", True, 2)
