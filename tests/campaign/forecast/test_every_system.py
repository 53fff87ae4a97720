import re

import pytest

from campaign.forecast import plan
from campaign.forecast.models import awards_of
from campaign.forecast.party import effect_on_party
from sanity_rules import registry
from tests.game import Game
from tests.sanity_rules.parties import PARTIES


@pytest.mark.parametrize("key", registry.KEYS)
def test_odds_advice_and_the_plan(db, monkeypatch, key):
    game = Game(monkeypatch, key)
    game.dice.is_free = True
    storyteller, system = game.storyteller, game.campaign.system
    for name, sheet in zip(("Ada", "Ben"), PARTIES[key], strict=False):
        game.character(name, sheet)
    horror = game.horror("The thing")
    horror.set_rating(system.ratings[len(system.ratings) // 2])
    horror.save()

    page = storyteller.reads("play:call_form", entity=horror.pk)
    assert page.count(" expected ") >= 2
    assert re.search(r"At least one of them: \S+%", page)
    assert effect_on_party(horror).count("expected") == page.count(" expected ")
    assert storyteller.reads("forecast:advice").count("Use it") >= 6

    storyteller.post("forecast:add_encounter", entity=horror.pk)
    for award in awards_of(system):
        storyteller.post("forecast:add_award", award=award, amount="2")
    assert storyteller.reads("forecast:planner").count("The worst that they come to") == 2
    for step in plan.coming(game.campaign):
        storyteller.call_step(step)
    assert game.campaign.prompts.filter(entity=horror).count() == 2
