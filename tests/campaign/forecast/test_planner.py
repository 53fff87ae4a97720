import pytest

from campaign.bestiary.models import Status
from campaign.forecast import plan
from campaign.forecast.charts import bars
from campaign.forecast.models import PlannedStep
from campaign.words.refusals import Refusal
from sanity_rules.chance import percent
from sanity_rules.odds import story
from sanity_rules.odds.distribution import Distribution
from tests.factories import CampaignFactory, EntityFactory
from tests.game import mortal
from tests.sanity_rules.sanity import icepool_model as model
from tests.sanity_rules.sanity.icepool_model import Gain, Meet, Mortal

GAIN = "sanity.gain_roll"


def planned(game, *steps):
    """Add horrors, and for each number that many Gain dice."""
    for step in steps:
        if isinstance(step, int):
            game.storyteller.post("forecast:add_award", award=GAIN, dice=step)
        else:
            game.storyteller.post("forecast:add_encounter", entity=step.pk)
    return list(plan.coming(game.campaign))


def order(game):
    return [str(step) for step in plan.coming(game.campaign)]


def planner(game, **query):
    return game.storyteller.reads("forecast:planner", **query)


def test_the_risk_of_losing_each_character_grows_step_by_step(game, ada, ben, deep_one, dagon):
    planned(game, deep_one, 2, dagon, deep_one)
    story = [Meet("deep", 1, 6), Gain(2), Meet("dagon", 2, 8), Meet("deep", 1, 6)]
    page = planner(game)
    for done, name in enumerate(["Deep One", "Gain Roll", "Dagon", "Deep One"], 1):
        a, b = (
            model.story(Mortal(dots, dots, willpower=dots), story[:done]).get((model.LOST, 0), 0)
            for dots in (7, 3)
        )
        assert f"{done}. {name} {percent(a)} {percent(b)} {percent(a + b - a * b)}" in page


def test_nine_gain_dice_may_leave_one_dot(game, ada):
    game.storyteller.edit(ada, "mind.current", "1")
    planned(game, 9)
    assert b'aria-label="1: 39%. 2: ' in game.storyteller.get("forecast:planner").content


def test_the_forecast_follows_the_sheets_the_bestiary_and_the_options(game, ben, deep_one):
    planned(game, deep_one)
    assert "1. Deep One 22%" in planner(game)
    deep_one.factor = "2/8"
    deep_one.save()
    assert "1. Deep One 43%" in planner(game)
    game.storyteller.edit(ben, f"mind.tallies.{deep_one.key}", "7")
    assert "1. Deep One 0%" in planner(game)
    game.set_options(story_cap=False)
    assert "1. Deep One 43%" in planner(game)


def test_only_those_ticked_are_forecast(game, ada, ben, deep_one):
    planned(game, deep_one)
    assert "After Ben Anyone" in planner(game, ticked="true", characters=ben.pk)


def test_steps_are_moved_and_removed(game, deep_one, dagon):
    first, _, last = planned(game, deep_one, 3, dagon)
    game.storyteller.post("forecast:move", last, place=1)
    assert order(game) == ["Dagon", "Deep One", GAIN]
    game.storyteller.post("forecast:move", first, place=9)
    assert order(game) == ["Dagon", GAIN, "Deep One"]
    game.storyteller.post("forecast:remove", last)
    assert order(game) == [GAIN, "Deep One"]
    assert game.storyteller.refusal("forecast:move", first, place=0) == "Place must be at least 1."


def test_an_improvised_horror_can_be_planned(game, ben):
    fields = {"improvised": "true", "name": "The cellar", "rating.factor": "1/6"}
    game.storyteller.post("forecast:add_encounter", **fields)
    assert "1. The cellar 22%" in planner(game)


def test_a_deleted_horror_leaves_the_plan(game, deep_one, dagon):
    planned(game, deep_one, dagon)
    deep_one.status = Status.DELETED
    deep_one.save()
    assert order(game) == ["Dagon"]


def test_a_step_is_called_for_those_present(game, ada, ben, deep_one):
    game.character("The butler", mortal(), is_npc=True)
    game.campaign.characters.filter(pk=ada.pk).update(absent=True)
    horror, award = planned(game, deep_one, 4)
    assert "Next in the plan Story odds Deep One" in game.storyteller.reads("play:table")
    game.storyteller.call_step(horror)
    game.storyteller.post("play:call_planned", award)
    roll, gain = game.campaign.prompts.order_by("pk")
    assert (roll.character, roll.entity, roll.action) == (ben, deep_one, "sanity.sanity_roll")
    assert (gain.character, gain.inputs["dice"]) == (ben, 4)
    assert "Next in the plan" not in game.storyteller.reads("play:table")
    assert "already been called" in game.storyteller.refusal("play:call_planned", horror)


def test_a_called_step_can_be_put_back_or_cleared(game, ben, deep_one, dagon):
    first, second, _ = planned(game, deep_one, dagon, 1)
    game.storyteller.call_step(first)
    game.storyteller.call_step(second)
    game.storyteller.post("forecast:move", second, place=1)
    game.storyteller.post("forecast:remove_called")
    assert [str(step) for step in plan.steps(game.campaign)] == ["Dagon", GAIN]


def test_a_step_stays_planned_if_nobody_is_there(game, deep_one):
    horror, award = planned(game, deep_one, 4)
    call = {"action": "sanity.sanity_roll", "entity": deep_one.pk, "step": horror.pk}
    assert "Tick at least one" in game.storyteller.refusal("play:call", **call)
    assert "Nobody is present" in game.storyteller.refusal("play:call_planned", award)
    assert order(game) == ["Deep One", GAIN]


def test_players_neither_see_nor_touch_the_plan(game, ada, dagon):
    (step,) = planned(game, dagon)
    assert "Dagon" not in game.player.reads("play:table")
    for route in ("forecast:move", "forecast:remove", "play:call_planned"):
        assert game.player.send(route, step, place=1).status_code == 403
    for route in ("forecast:add_encounter", "forecast:add_award", "forecast:remove_called"):
        assert game.player.send(route, entity=dagon.pk, award=GAIN).status_code == 403


def test_another_campaigns_steps_and_horrors_are_out_of_reach(game):
    theirs = EntityFactory(campaign=CampaignFactory(), factor="1/6")
    step = PlannedStep.objects.create(campaign=theirs.campaign, position=1, entity=theirs)
    assert game.storyteller.send("forecast:add_encounter", entity=theirs.pk).status_code == 404
    for route in ("forecast:move", "forecast:remove", "play:call_planned"):
        assert game.storyteller.send(route, step, place=1).status_code == 404


def test_bad_awards_and_a_full_plan_are_refused(game, monkeypatch):
    refusal = game.storyteller.refusal
    assert "not an award" in refusal("forecast:add_award", award="sanity.derange")
    assert refusal("forecast:add_award", award=GAIN, dice=31) == "Dice must be at most 30."
    monkeypatch.setattr(plan, "MAX_STEPS", 2)
    planned(game, 1, 1)
    assert "2 steps at most" in refusal("forecast:add_award", award=GAIN)


def test_a_plan_past_the_limit_says_what_to_change_and_can_still_be_edited(
    game, ada, deep_one, dagon, monkeypatch
):
    monkeypatch.setattr(story, "MAX_STATES", 20)
    game.storyteller.edit(ada, "mind.current", "6")
    planned(game, deep_one, dagon, deep_one, dagon)
    page = planner(game)
    assert "past step 1. With 2 horrors met and still to recur" in page
    assert page.count("Dagon") == 2


@pytest.mark.parametrize(
    "fields",
    [{"award": "x"}, {"award": GAIN, "inputs": []}, {"award": GAIN, "inputs": {"dice": 0}}],
)
def test_a_step_from_a_file_is_checked(game, fields):
    with pytest.raises(Refusal):
        PlannedStep(campaign=game.campaign, position=1, **fields).clean()


def test_a_long_gauge_is_charted_in_bands_with_zero_apart():
    found = bars(
        Distribution(("well", "lost"), {(1, 0): 0.5, (0, 1): 0.25, (0, 3): 0.125, (0, 25): 0.125}),
        25,
    )
    assert [(bar.values[0], bar.values[-1], bar.chance) for bar in found if bar.chance] == [
        (0, 0, 0.5),
        (1, 4, 0.375),
        (25, 25, 0.125),
    ]


def test_a_step_counts_only_for_those_who_were_ticked(game, ada, ben, deep_one, dagon):
    for horror, ticked in ((deep_one, [ben]), (dagon, [ada]), (deep_one, [ada, ben])):
        ids = [each.pk for each in ticked]
        game.storyteller.post("forecast:add_encounter", entity=horror.pk, done="1", characters=ids)
    deep, big = Meet("deep", 1, 6), Meet("dagon", 2, 8)
    rows = {
        "1. Deep One": ([], [deep]),
        "2. Dagon": ([big], [deep]),
        "3. Deep One": ([big, deep], [deep, deep]),
    }
    page = planner(game)
    for row, stories in rows.items():
        a, b = (
            model.story(Mortal(dots, dots, willpower=dots), faced).get((model.LOST, 0), 0)
            for dots, faced in zip((7, 3), stories, strict=True)
        )
        assert f"{row} {percent(a)} {percent(b)} {percent(a + b - a * b)}" in page
    assert "For Ada, Ben" in page


def test_a_step_counts_for_someone_whose_exemption_was_overruled(game, ben, deep_one):
    game.storyteller.edit(ben, "mind.schedule", 1)
    planned(game, deep_one)
    game.storyteller.post("forecast:add_encounter", entity=deep_one.pk, done="1", forced=ben.pk)
    assert "1. Deep One 0% 0% 2. Deep One 22% 22%" in planner(game)
