"""A player takes back what they asked for, and nothing else."""

import pytest


@pytest.fixture
def request_(game, ada):
    game.storyteller.act(ada, "storyteller.award_experience", points=10)
    game.player.act(ada, "sanity.spend_experience", trait="Willpower")
    return ada.prompts.get()


def test_a_player_withdraws_their_request_to_spend_experience(game, ada, request_):
    before = game.sheet(ada)
    assert "Withdraw" in game.player.reads("characters:sheet", ada)
    game.player.post("play:withdraw", request_, stage=request_.stage)
    game.storyteller.refusal("play:rule_on", request_, stage=request_.stage, word="confirm")
    assert not ada.prompts.exists()
    assert game.sheet(ada) == before


def test_nobody_withdraws_another_players_request(game, ada, request_):
    game.other.refusal("play:withdraw", request_, stage=request_.stage)
    assert ada.prompts.get() == request_


def test_a_called_roll_cannot_be_withdrawn(game, ada, deep_one):
    game.call(deep_one, ada)
    prompt = ada.prompts.get()
    assert "Withdraw" not in game.player.reads("characters:sheet", ada)
    game.player.refusal("play:withdraw", prompt, stage=prompt.stage)
    assert ada.prompts.get() == prompt
