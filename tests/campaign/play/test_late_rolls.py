"""A roll belongs to the story that called it."""

import pytest

from tests.undoing import last_undo, undo_with_the_rest

FAILS, BLIND = [1] * 5, [2, 3]


@pytest.fixture
def corpse(game, ada):
    """It has taken 2 of the 3 that it can from Ada, and is called again as the story ends."""
    corpse = game.horror("Corpse", factor="0/3")
    game.dice.load([1] * 7, [9, 9, 2], BLIND)
    game.call(corpse, ada, now="true")
    game.call(corpse, ada)
    assert "Still open Sanity Roll for Ada" in game.storyteller.reads("play:table")
    game.storyteller.post("play:end_story", story=1)
    return corpse


def test_a_late_roll_counts_in_its_own_story(game, ada, corpse):
    assert "From story 1" in game.player.reads("play:table")
    game.dice.load(FAILS, [9, 9, 9], BLIND)
    game.player.answer(ada)
    mind = game.sheet(ada).mind
    assert (mind.current, dict(mind.tallies)) == (4, {})
    assert {each.story for each in ada.entries.filter(topic="horror")} == {1}


def test_the_story_ends_on_the_sheet_if_the_roll_is_cancelled(game, ada, corpse):
    game.storyteller.rule_on(ada, "cancel")
    assert not game.sheet(ada).mind.tallies


def test_a_roll_of_the_next_story_starts_afresh(game, ada, corpse):
    game.call(corpse, ada)
    game.dice.load(FAILS, [9, 9, 9], BLIND, [1] * 4, [9, 9, 2], BLIND)
    game.storyteller.for_all(ada.prompts.latest("pk"))
    mind = game.sheet(ada).mind
    assert (mind.current, list(mind.tallies.values())) == (2, [2])


def test_if_the_end_is_undone_the_story_goes_on(game, ada, corpse):
    game.storyteller.post("characters:undo", game.last_entry())
    game.dice.load(FAILS, [9, 9, 9], BLIND)
    game.player.answer(ada)
    assert list(game.sheet(ada).mind.tallies.values()) == [3]


def test_a_late_roll_stays_in_its_story_when_the_end_is_redone(game, ada, corpse):
    ending = game.last_entry()
    game.dice.load(FAILS, [9, 9, 9], BLIND)
    game.player.answer(ada)
    undo_with_the_rest(game, ending)
    undo_with_the_rest(game, last_undo(game))
    assert {each.story for each in ada.entries.filter(topic="horror")} == {1}
    assert not game.sheet(ada).mind.tallies
