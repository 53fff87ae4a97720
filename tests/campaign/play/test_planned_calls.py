"""The plan and the table agree on what has been called, for whom, and what is defeated."""

from campaign.forecast import plan
from tests.campaign.exchange.samples import exported, moved
from tests.game import mortal

ROLL = "sanity.sanity_roll"


def plan_from_form(game, entity, **data):
    game.storyteller.post("forecast:add_encounter", entity=entity.pk, done="true", **data)
    return plan.steps(game.campaign).last()


def test_a_planned_tome_opens_the_call_form_with_nobody_ticked(game, ada, ben):
    tome = game.horror("A diary", kind="tome", factor="0/2")
    game.storyteller.post("forecast:add_encounter", entity=tome.pk)
    address = game.storyteller.post("play:call_planned", plan.steps(game.campaign).get())
    assert " checked" not in game.storyteller.client.get(address["HX-Redirect"]).content.decode()
    assert not game.campaign.prompts.exists()
    assert plan.coming(game.campaign).count() == 1


def test_the_plan_keeps_ticks_and_audience(game, ada, ben, deep_one):
    bob = game.character("Bob", mortal())
    game.storyteller.edit(bob, "mind.schedule", 1)
    step = plan_from_form(game, deep_one, characters=ben.pk, forced=bob.pk, audience="storyteller")
    game.storyteller.call_step(step)
    called = game.campaign.prompts.order_by("pk")
    assert [(each.character, each.audience) for each in called] == [
        (ben, "storyteller"),
        (bob, "storyteller"),
    ]
    assert not plan.coming(game.campaign).exists()


def test_the_campaign_file_carries_a_steps_ticks(game, ada, ben, deep_one):
    plan_from_form(game, deep_one, characters=ben.pk, audience="player")
    copy = moved(game.storyteller, exported(game.storyteller)).campaign
    step = plan.steps(copy).get()
    assert (step.audience, list(step.characters.all())) == (
        "player",
        [copy.characters.get(name="Ben")],
    )


def test_a_steps_link_calls_that_step_and_only_once(game, ada, deep_one):
    first, second = (plan_from_form(game, deep_one) for _ in range(2))
    assert f"?step={second.pk}" in game.storyteller.get("forecast:planner").content.decode()
    assert f"step={second.pk}" in game.storyteller.get("play:call_form", step=second.pk).url
    game.call(deep_one, ada, step=second.pk)
    assert list(plan.coming(game.campaign)) == [first]
    again = {"action": ROLL, "entity": deep_one.pk, "characters": ada.pk, "step": second.pk}
    assert "already been called" in game.storyteller.refusal("play:call", **again)


def test_a_horror_called_by_search_uses_its_next_step(game, ada, deep_one):
    _, second = (plan_from_form(game, deep_one) for _ in range(2))
    game.call(deep_one, ada)
    assert list(plan.coming(game.campaign)) == [second]


def test_a_horror_is_defeated_once_unless_the_storyteller_insists(game, ada, deep_one):
    award = {"action": "sanity.gain_roll", "dice": 1, "entity": deep_one.pk, "characters": ada.pk}
    game.storyteller.edit(ada, "mind.current", 3)
    game.storyteller.post("play:call", **award)
    assert "already been defeated" in game.storyteller.refusal("play:call", **award)
    game.dice.load([1])
    game.player.answer(ada)
    assert "defeated Award it again" in game.storyteller.reads("play:table")
    assert "already been defeated" in game.storyteller.refusal("play:call", **award)
    game.storyteller.post("play:call", again="true", **award)
    assert ada.prompts.count() == 1


def test_a_cancelled_award_leaves_the_horror_undefeated(game, ada, deep_one):
    game.storyteller.edit(ada, "mind.current", 3)
    game.call(deep_one, ada, action="sanity.gain_roll", dice=1)
    game.storyteller.rule_on(ada, "cancel")
    assert "Award it again" not in game.storyteller.reads("play:table")


def test_a_new_rating_for_a_planned_name_is_asked_about(game, ada):
    def fog(factor):
        return {"improvised": "true", "name": "The fog", "rating.factor": factor}

    def factors():
        return [step.entity.factor for step in plan.coming(game.campaign)]

    storyteller = game.storyteller
    for _ in range(2):
        storyteller.post("forecast:add_encounter", **fog("0/2"))
    assert "another rating" in storyteller.refusal("forecast:add_encounter", **fog("1/6"))
    call = {"action": ROLL, "characters": ada.pk}
    assert "another rating" in storyteller.refusal("play:call", **call, **fog("1/6"))
    assert factors() == ["0/2"] * 2
    assert "Re-rate it" in storyteller.reads("play:call_form", **fog("1/6"))
    storyteller.post("forecast:add_encounter", rerate="true", **fog("1/6"))
    assert factors() == ["1/6"] * 3
