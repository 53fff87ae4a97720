import pytest

from sanity_rules.stress.sheet import Sheet
from tests.game import Game


@pytest.mark.django_db
def test_a_non_player_character_rolls_unseen_until_the_storyteller_says(monkeypatch):
    game = Game(monkeypatch, "stress")
    traitor = game.character("The traitor", Sheet(), is_npc=True)
    game.storyteller.act(traitor, "stress.deal_damage", damage="1d6", faces="4")
    assert "traitor" not in game.player.reads("characters:log")
    game.storyteller.act(traitor, "stress.deal_damage", damage="1d6", faces="4", audience="table")
    assert "traitor" in game.player.reads("characters:log")
