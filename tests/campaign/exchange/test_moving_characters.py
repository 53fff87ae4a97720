"""A character moves to another campaign. Whatever the sheet held is matched there, or listed."""

import json
from dataclasses import replace

import pytest

from campaign.campaigns.models import Campaign
from sanity_rules.sanity.mind import Mind
from tests.campaign.exchange.samples import imported, previewed
from tests.example import Example
from tests.game import Game, mortal


def export(visitor, character):
    return json.loads(visitor.get("exchange:export_character", character).content)


def not_carried(visitor, document):
    return previewed(visitor, document).partition("Not carried over")[2].partition("It arrives")[0]


@pytest.fixture
def veteran(game):
    """Her file. She is inured to two horrors, and has read a tome."""
    eel, crab = game.horror("Éel Mother", form="Spawning"), game.horror("Crab King")
    tome = game.horror("Tide Tables", kind="tome")
    mind = Mind(7, 7, inured=(eel.key, crab.key), tomes_read=(tome.key,), tallies={eel.key: 2})
    character = game.character("Vera", replace(mortal(willpower=7), mind=mind), game.player)
    return export(game.storyteller, character)


def test_horrors_are_matched_by_name_or_listed(veteran, monkeypatch):
    there = Game(monkeypatch)
    eel, tome = there.horror("éel mother", form="spawning"), there.horror("Tide Tables")
    assert not_carried(there.storyteller, veteran).strip() == (
        "Their history with Crab King, which is not in this bestiary"
    )
    assert "as it was" not in previewed(there.storyteller, veteran)
    vera = imported(there.storyteller, veteran)
    mind = there.sheet(vera).mind
    assert (mind.inured, mind.tomes_read, mind.tallies) == ((eel.key,), (tome.key,), {eel.key: 2})
    page = there.storyteller.reads("characters:sheet", vera)
    assert ("éel mother (spawning)" in page, "something dreadful" in page) == (True, False)


def test_of_names_that_differ_by_an_accent_the_same_one_is_matched(veteran, monkeypatch):
    there = Game(monkeypatch)
    _, same, _ = (there.horror(f"{eel} Mother", form="Spawning") for eel in ("Eel", "Éel", "Èel"))
    assert imported(there.storyteller, veteran).sheet.mind.inured == (same.key,)


def test_at_home_a_horror_is_found_even_after_it_is_renamed(game, veteran):
    crab = game.campaign.entities.get(name="Crab King")
    crab.name = "Crab Queen"
    crab.save()
    assert not_carried(game.storyteller, veteran) == ""
    assert crab.key in imported(game.storyteller, veteran).sheet.mind.inured


def test_a_file_with_no_names_keeps_its_history_and_says_what_it_lacks(veteran, monkeypatch):
    del veteran["names"]
    there = Game(monkeypatch)
    assert "The names of horrors" in not_carried(there.storyteller, veteran)
    assert len(imported(there.storyteller, veteran).sheet.mind.inured) == 2


def test_a_players_file_names_no_horror_and_their_import_looks_none_up(game, veteran):
    assert export(game.player, game.campaign.characters.get())["names"] == {}
    with_horror = previewed(game.player, veteran)
    assert "Crab King" in with_horror  # as the file has it
    game.campaign.entities.filter(name="Crab King").delete()
    assert previewed(game.player, veteran) == with_horror


@pytest.mark.django_db
def test_the_cause_of_a_crack_is_matched_by_name():
    here, there = Example("warp"), Example("warp")
    key = next(crack.horror for crack in here.mine.sheet.mind.cracks if crack.horror)
    cause = here.campaign.entities.get(key=key)
    document = export(here.storyteller, here.mine)
    assert str(cause) in previewed(there.storyteller, document).partition("The sheet as read")[2]
    copy = imported(there.storyteller, document)
    namesake = there.campaign.entities.get(lookup=cause.lookup)
    assert namesake.key in [crack.horror for crack in copy.sheet.mind.cracks]


@pytest.mark.django_db
def test_a_players_import_lists_guns_and_unlisted_powers(monkeypatch):
    here = Example("warhawks")
    options = Campaign.objects.get(pk=here.campaign.pk).options
    psychic = next(c for c in here.campaign.characters.all() if c.sheet.guns and c.sheet.powers)
    document = export(here.storyteller, psychic)
    there = Game(monkeypatch, "warhawks", powers=())
    listed = not_carried(there.player, document)
    powers = [each["name"] for each in document["names"]["powers"].values()]
    assert len(powers) == len(psychic.sheet.powers)
    guns = [carried.gun.name for carried in psychic.sheet.guns.values()]
    assert [name for name in (*powers, *guns) if name not in listed] == []
    assert imported(there.player, document).sheet.powers == ()

    there.set_options(powers=options.powers)
    assert imported(there.player, document).sheet.powers == psychic.sheet.powers


def test_a_move_between_systems_lists_what_the_mind_held(veteran, monkeypatch):
    listed = not_carried(Game(monkeypatch, "virtue").storyteller, veteran)
    assert "keep in another way" in listed
    assert "Éel Mother (Spawning), Crab King" in listed


def test_a_field_that_the_sheet_does_not_have_is_listed(game, veteran):
    veteran["sheet"]["person"]["geer"] = "A lamp"
    assert "“person.geer”, which is not a field" in not_carried(game.storyteller, veteran)


def test_what_this_campaigns_rules_adjust_is_listed(game, veteran):
    veteran["sheet"]["person"]["willpower"] = 4
    assert "rules adjust as it arrives" in not_carried(game.storyteller, veteran)
    assert imported(game.storyteller, veteran).sheet.mind.current == 4
