"""Characters in and out, over HTTP."""

import json

import pytest

from campaign.characters import ledger
from campaign.characters.models import Standing
from tests.campaign.exchange.samples import actor, imported, previewed, upload
from tests.example import Example
from tests.game import Game


def export(visitor, character):
    return json.loads(visitor.get("exchange:export_character", character).content)


def refusal(visitor, document):
    return visitor.refusal("exchange:import_character", file=upload(document), name="Ada")


def test_a_storytellers_export_of_any_character_imports_unchanged(example):
    storyteller, _ = example
    for original in list(storyteller.campaign.characters.all()):
        document = export(storyteller, original)
        assert "Import this character" in previewed(storyteller, document)
        copy = imported(storyteller, document, original.name)
        assert (copy.sheet, copy.standing) == (original.sheet, original.standing)
        assert ledger.replayed(copy) == ledger.state_of(copy)


def test_a_players_export_imports_as_a_draft_that_can_be_approved(example):
    storyteller, player = example
    original = player.member.characters.earliest("pk")
    copy = imported(player, export(player, original))
    assert (copy.standing, copy.player) == (Standing.DRAFT, player.member)
    storyteller.post("characters:approve", copy)
    assert "imported from a Brink file" in player.reads("characters:log", character=copy.pk)


def test_a_players_export_holds_no_secret(game, ada, deep_one):
    game.storyteller.edit(ada, f"mind.tallies.{deep_one.key}", 2)
    game.storyteller.edit(ada, "mind.schedule", 3)
    assert deep_one.key in json.dumps(export(game.storyteller, ada))
    document = export(game.player, ada)
    assert deep_one.key not in json.dumps(document)
    assert (document["sheet"]["mind"]["schedule"], document["sheet"]["mind"]["base"]) == (None, 7)
    copy = imported(game.storyteller, document)
    assert (copy.standing, copy.sheet.mind.current, copy.sheet.mind.schedule) == ("active", 7, 0)


def test_hidden_sanity_stays_hidden_and_starts_afresh(game, ada):
    game.set_options(hidden_sanity=True)
    game.storyteller.edit(ada, "mind.current", 3)
    document = export(game.player, ada)
    assert document["sheet"]["mind"]["current"] is None
    assert "starts afresh" in previewed(game.storyteller, document)
    copy = imported(game.storyteller, document)
    assert copy.standing == Standing.DRAFT
    game.storyteller.post("characters:approve", copy)
    assert game.sheet(copy).mind.current == 7


@pytest.mark.parametrize("route", ["exchange:export_character", "exchange:print_sheet"])
def test_a_sheet_leaves_only_with_those_who_may_read_it(game, ada, route):
    visitors = (game.storyteller, game.player, game.other, game.outsider)
    assert [each.get(route, ada).status_code for each in visitors] == [200, 200, 404, 404]


def test_a_player_cannot_import_what_a_player_may_not_set(game, ada):
    document = export(game.storyteller, ada) | {"stays_with_player": True}
    document["sheet"]["mind"] |= {"base": 10, "schedule": 4, "inured": ["everything"]}
    assert "only a Storyteller sets" in previewed(game.other, document)
    copy = imported(game.other, document, player="npc")
    assert game.sheet(copy) == game.campaign.system.sheet(person=ada.sheet.person)
    assert (copy.standing, copy.stays_with_player) == ("draft", False)
    assert (copy.player, copy.is_npc) == (game.other.member, False)


@pytest.mark.parametrize("system", ["sanity", "virtue"])
def test_a_foundry_actor_joins_either_world_of_darkness(db, monkeypatch, system):
    game = Game(monkeypatch, system)
    assert "Horologist" in previewed(game.player, actor())
    assert not game.campaign.characters.exists()
    character = imported(game.player, actor())
    game.storyteller.post("characters:approve", character)
    assert game.sheet(character).person.willpower == 6


def test_humanity_is_not_recomputed_from_the_virtues(game):
    document = actor()
    document["system"]["advantages"]["path"]["permanent"] = 2
    assert imported(game.player, document).sheet.person.humanity == 2


def test_answers_fill_in_what_the_file_lacks(game):
    document = actor()
    del document["system"]["advantages"]["path"]
    assert "Missing from the file" in previewed(game.player, document)
    assert imported(game.player, document, Humanity=8).sheet.person.humanity == 8


def test_a_person_moves_between_systems_that_share_the_sheet(game, ada, monkeypatch):
    document = export(game.storyteller, ada)
    copy = imported(Game(monkeypatch, "virtue").storyteller, document)
    assert (copy.sheet.person, copy.standing) == (ada.sheet.person, "draft")
    assert "from another game" in refusal(Game(monkeypatch, "warp").storyteller, document)


def test_a_sheet_that_breaks_the_rules_is_refused(game, ada):
    document = export(game.storyteller, ada)
    document["sheet"]["person"]["wounds"] = {"bashing": 7, "lethal": 7}
    assert "sent.json was not imported. There are only 7" in refusal(game.storyteller, document)
    assert game.campaign.characters.count() == 1


def test_a_later_version_or_an_unknown_system_is_named(game, ada):
    document = export(game.player, ada)
    assert "version 99 of the format" in refusal(game.player, document | {"version": 99})
    assert "called “dread”" in previewed(game.player, document | {"system": "dread"})


def test_text_from_a_file_stays_text(game):
    document = actor() | {"name": "<script>"}
    document["system"]["clan"] = document["system"]["concept"] = "<script>"
    page = game.player.post("exchange:preview_character", file=upload(document)).content
    assert b"<script>" not in page
    assert page.count(b"&lt;script&gt;") == 3


@pytest.mark.django_db
def test_a_players_export_does_not_identify_the_horror_behind_a_crack():
    example = Example("warp")
    keys = [crack.horror for crack in example.mine.sheet.mind.cracks if crack.horror]
    theirs, ours = (
        visitor.get("exchange:export_character", example.mine).getvalue().decode()
        for visitor in (example.storyteller, example.player)
    )
    assert keys[0] in theirs
    assert not any(key in ours for key in keys)
