from campaign.forecast import plan
from tests.sanity_rules.stress.cast import hero, points


def test_healing_is_a_step_of_the_plan(game):
    ada, storyteller = game.character("Ada", hero(hp=10, sp=5)), game.storyteller
    healing = {"award": "stress.heal", "side": "mind"}
    assert "only dice" in storyteller.refusal("forecast:add_award", amount="2 fire", **healing)
    storyteller.post("forecast:add_award", amount="7", **healing)
    page = storyteller.reads("forecast:planner")
    assert "Healing Stress Points: 7" in page
    assert "+7.00" in page
    storyteller.call_step(plan.coming(game.campaign).get())
    assert points(game.sheet(ada)) == (10, 12)
