"""The mark that says a draft is ready for approval."""

import pytest

from tests.game import Game, mortal
from tests.undoing import last_undo


@pytest.fixture
def ada(game):
    ada = game.character("Ada", mortal(), game.player, approved=False)
    game.player.post("characters:ready", ada)
    return ada


def is_marked(game, character):
    game.sheet(character)
    return "Ready for approval" in game.storyteller.reads("play:table")


def test_it_is_no_note_and_counts_once(game, ada):
    game.player.post("characters:ready", ada)
    assert list(ada.entries.values_list("topic", flat=True)) == ["sheet", "sheet"]
    assert is_marked(game, ada)
    assert "Ready for approval" not in game.other.reads("play:table")


def test_sending_back_takes_it_away_and_tells_only_the_player_why(game, ada):
    game.storyteller.post("characters:send_back", ada, note="Fewer guns.")
    assert not is_marked(game, ada)
    sheet = game.player.reads("characters:sheet", ada)
    assert "has sent this sheet back" in sheet
    assert "Fewer guns." in sheet
    assert "Fewer guns." not in game.other.reads("characters:log")
    game.player.post("characters:ready", ada)
    assert is_marked(game, ada)


def test_undoing_an_approval_brings_it_back_and_redoing_takes_it_away(game, ada):
    game.storyteller.post("characters:approve", ada)
    assert "already been approved" in game.storyteller.refusal("characters:send_back", ada)
    game.storyteller.post("characters:undo", game.last_entry(ada))
    assert is_marked(game, ada)
    game.storyteller.post("characters:undo", last_undo(game))
    assert not is_marked(game, ada)


def test_the_table_says_when_a_ready_sheet_has_gone_over_the_points(game, ada):
    assert "It has points left" in game.storyteller.reads("play:table")
    game.player.edit(ada, "person.humanity", 10)
    game.player.edit(ada, "person.willpower", 10)
    assert "It is over the points." in game.storyteller.reads("play:table")


def test_a_sheet_that_could_not_be_approved_is_not_marked(db, monkeypatch):
    game = Game(monkeypatch, "warhawks")
    ines = game.character("Ines", player=game.player, approved=False)
    assert "psychosis" in game.player.refusal("characters:ready", ines)
