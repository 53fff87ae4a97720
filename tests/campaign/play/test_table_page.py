"""The Table shows what is of use now, and no more."""

import pytest

from tests.game import mortal


@pytest.mark.parametrize("control", ["Next turn", "End the scene", "Gain Rolls, Conscience"])
def test_a_control_of_play_waits_for_the_first_character(game, control):
    assert control not in game.storyteller.reads("play:table")
    game.character("Ada", mortal(), game.player)
    assert control in game.storyteller.reads("play:table")


def test_the_search_box_leads_a_newcomer_to_the_bestiary(game):
    link = f'<a href="{game.storyteller.url("browsing:index")}">Or pick a horror'
    assert link in game.storyteller.get("play:table").text


def test_someone_absent_is_not_with_you(game):
    game.character("Ada", mortal(), game.player)
    game.character("Cy", mortal(), game.other)
    ben = game.character("Ben", mortal(), game.other)
    assert "With you Ben, Cy Write" in game.player.reads("play:table")
    ben.absent = True
    ben.save(update_fields=["absent"])
    assert "With you Cy Write" in game.player.reads("play:table")


def test_a_card_says_how_much_was_lost_to_each_horror(game):
    ada = game.character("Ada", mortal(willpower=5, wits=1), game.player)
    game.dice.load([2] * 5, [9, 9, 2, 2, 2, 2], [2])
    game.call(game.horror("Ghoul", factor="1/6"), ada, now="true")
    assert "Lost in this story: 2 to Ghoul" in game.storyteller.reads("play:table")


def test_a_card_says_who_plays_the_character(game):
    game.character("Ada", mortal(), game.player)
    game.character("Ben", mortal())
    table = game.storyteller.reads("play:table")
    assert f"Ada Played by {game.player.user}" in table
    assert table.count("Played by") == 1
    assert "Played by" not in game.player.reads("play:table")
