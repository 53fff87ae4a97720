"""Sheets that a Storyteller prepares, and players claim."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connections

from campaign.characters.models import Character
from campaign.creation import sheets
from tests.campaign.exchange.samples import exported, moved
from tests.game import Game, mortal
from tests.undoing import last_undo, undo_with_the_rest


def prepare(game, name="Ada"):
    sheet = mortal(7, concept="Nurse", notes="SECRET-notes", abilities={"Mythos Lore": 1})
    character = game.character(name, sheet, approved=False)
    game.storyteller.post("creation:offer", character)
    return character


def state(game, character):
    game.sheet(character)
    now = Character.objects.get(pk=character.pk)
    return now.name, now.player, now.standing, now.on_offer


def test_a_claim_puts_the_player_in_play(any_game):
    game = any_game
    key = sheets.ready_made_keys(game.campaign.system)[0]
    game.storyteller.post("creation:take", person=key, name="Ada")
    ada = game.campaign.characters.get()
    assert "Claim one" in game.player.reads("characters:roster")
    assert "On offer, as Ada" in game.player.reads("creation:pick")
    game.player.post("creation:claim", ada, name="Adelaide")
    assert state(game, ada) == ("Adelaide", game.player.member, "active", False)
    assert "Claim one" not in game.other.reads("characters:roster")


def test_an_unclaimed_sheet_shows_only_its_outline(game):
    game.set_options(hidden_sanity=True)
    ada = prepare(game)
    game.storyteller.post("characters:note", reader=ada.pk, text="SECRET-note")
    assert "Ada Nurse Name, yours to change" in game.player.reads("characters:roster")
    for route in ("characters:roster", "play:table", "characters:log", "creation:pick"):
        assert "SECRET" not in game.player.get(route).text
    assert game.player.get("characters:sheet", ada).status_code == 404


def test_claiming_twice_changes_nothing_and_a_second_sheet_is_refused(game):
    ada, ben = prepare(game), prepare(game, "Ben")
    game.player.post("creation:claim", ada, name="Ada")
    entries = ada.entries.count()
    game.player.post("creation:claim", ada, name="Other")
    assert ada.entries.count() == entries
    assert "You already play Ada" in game.player.refusal("creation:claim", ben, name="Ben")
    refusal = game.storyteller.refusal("creation:offer", ada, offered="false")
    assert f"{game.player.user} already has Ada" in refusal


@pytest.mark.django_db(transaction=True)
def test_of_two_players_who_claim_at_once_one_gets_it_and_one_is_told(monkeypatch):
    game = Game(monkeypatch)
    ada = prepare(game)

    def claim(visitor):
        try:
            return visitor.send("creation:claim", ada, name="Ada")
        finally:
            connections.close_all()

    with ThreadPoolExecutor() as threads:
        replies = sorted(threads.map(claim, (game.player, game.other)), key=lambda r: r.status_code)
    assert [reply.status_code for reply in replies] == [200, 422]
    assert f"{state(game, ada)[1]} already has Ada" in replies[1].text


def test_a_claim_is_undone_and_redone_as_one(game):
    ada = prepare(game)
    game.player.post("creation:claim", ada, name="Adelaide")
    claimed, sheet = state(game, ada), game.sheet(ada)
    game.storyteller.post("characters:undo", game.last_entry(ada))
    assert state(game, ada) == ("Ada", None, "draft", True)
    assert game.player.get("characters:sheet", ada).status_code == 404
    game.storyteller.post("characters:undo", last_undo(game))
    assert (state(game, ada), game.sheet(ada)) == (claimed, sheet)


def test_redoing_a_claim_takes_back_one_that_was_made_since(game):
    ada = prepare(game)
    game.player.post("creation:claim", ada, name="Ada")
    game.storyteller.post("characters:undo", game.last_entry(ada))
    undo = last_undo(game)
    game.other.post("creation:claim", ada, name="Bea")
    assert undo_with_the_rest(game, undo)
    assert state(game, ada) == ("Ada", game.player.member, "active", False)


def test_only_what_is_on_offer_can_be_claimed(game):
    ada, spy = prepare(game), game.character("Spy", mortal(), is_npc=True)
    game.storyteller.post("creation:offer", ada, offered="false")
    assert "not on offer" in game.player.refusal("creation:claim", ada, name="Ada")
    assert game.player.send("creation:claim", spy, name="Spy").status_code == 404
    assert "no player can be offered" in game.storyteller.refusal("creation:offer", spy)


def test_a_sheet_is_not_on_offer_again_when_its_player_leaves(game):
    ada = prepare(game)
    game.player.post("creation:claim", ada, name="Ada")
    game.player.member.delete()
    assert "not on offer" in game.other.refusal("creation:claim", ada, name="Ada")


def test_a_sheet_that_was_spoilt_after_its_offer_is_claimed_as_a_draft(db, monkeypatch):
    game = Game(monkeypatch, "warhawks")
    game.storyteller.post("creation:take", person="voss", name="Ada")
    ada = game.campaign.characters.get()
    game.storyteller.edit(ada, "psychosis", "")
    game.player.post("creation:claim", ada, name="Ada")
    assert state(game, ada) == ("Ada", game.player.member, "draft", False)


def test_offers_and_marks_move_with_the_campaign_and_a_claimed_sheet_is_not_free_again(game):
    prepare(game)
    game.player.post("creation:claim", prepare(game, "Ben"), name="Ben")
    game.other.post("creation:take", person="kwan", name="Cy")
    arrived = moved(game.outsider, exported(game.storyteller)).campaign.characters.order_by("name")
    assert list(arrived.values_list("on_offer", "review", "ready_made")) == [
        (True, "", ""),
        (False, "", ""),
        (False, "ready", "kwan"),
    ]
