"""Warhawks at the table, over HTTP."""

import pytest

from tests.game import Game
from tests.sanity_rules.warhawks.squad import soldier


@pytest.fixture
def game(db, monkeypatch):
    game = Game(monkeypatch, "warhawks")
    yield game
    game.dice.load()


@pytest.fixture
def ines(game):
    return game.character("Ines", soldier(powers=("Memory probe",)), game.player)


@pytest.fixture
def kit(game):
    return game.character("Kit", soldier(will=2), game.other)


@pytest.fixture
def choir(game):
    return game.horror("The Choir", stress=13)


def test_the_storyteller_settles_each_waiting_test_with_no_dice(game, ines, kit, choir):
    game.call(choir, ines, kit)
    assert "Pass Fail" in game.storyteller.reads("play:table")
    assert "Pass Fail" not in game.player.reads("play:table")
    prompt = ines.prompts.get()
    game.player.refusal("play:rule_on", prompt, stage=prompt.stage, word="pass")
    game.storyteller.refusal("play:rule_on", prompt, stage=prompt.stage, word="maybe")
    game.storyteller.rule_on(ines, "fail")
    game.storyteller.rule_on(kit, "pass")
    assert (game.sheet(ines).points, game.sheet(kit).stress) == (1, 13)
    assert "By the Storyteller's word" in game.player.reads("characters:log")


def test_a_verdict_on_the_call_settles_it_for_everyone(game, ines, kit, choir):
    game.call(choir, ines, kit, verdict="fail")
    assert [game.sheet(each).points for each in (ines, kit)] == [1, 1]


@pytest.mark.parametrize(
    ("action", "fields"),
    [
        ("use_power", {"name": "Memory probe"}),
        ("extra_effort", {"payment": "stress", "cost": 2}),
        ("take_damage", {"amount": 9}),
    ],
)
def test_a_player_cannot_rule_on_their_own_test(game, ines, action, fields):
    game.player.refusal("play:act", ines, action=f"warhawks.{action}", verdict="pass", **fields)


def test_a_fourth_point_waits_for_the_storyteller_who_may_spare_them(game, choir):
    pike = game.character("Pike", soldier(points=3), game.player)
    game.call(choir, pike, verdict="fail")
    assert "out of play" not in game.player.reads("characters:sheet", pike).lower()
    game.storyteller.rule_on(pike, "spare")
    assert game.sheet(pike).points == 3
    game.call(choir, pike, verdict="fail")
    game.storyteller.rule_on(pike, "confirm")
    assert "a fourth Insanity Point" in game.player.reads("characters:sheet", pike)


def test_a_power_calls_its_target_to_test(game, ines, kit):
    game.dice.load([1, 1, 1])
    game.player.act(ines, "warhawks.use_power", name="Memory probe", target=kit.pk)
    assert "Stress test for Kit Memory probe" in game.other.reads("play:table")
    game.other.answer(kit, faces="1 2")
    assert (game.sheet(ines).stress, game.sheet(kit).points) == (3, 1)


def probe(game, ines, kit):
    game.player.act(ines, "warhawks.use_power", name="Memory probe", target=kit.pk, faces="1 1 1")
    return game.last_entry(ines)


def test_undoing_a_power_withdraws_its_targets_test_and_no_other(game, ines, kit, choir):
    power = probe(game, ines, kit)
    game.call(choir, kit)
    game.storyteller.post("characters:undo", power)
    assert [prompt.entity for prompt in kit.prompts.all()] == [choir]


def test_a_power_and_its_targets_test_are_undone_and_brought_back_together(game, ines, kit):
    before = game.sheet(ines), game.sheet(kit)
    power = probe(game, ines, kit)
    game.other.answer(kit, faces="1 2")
    after = game.sheet(ines), game.sheet(kit)
    game.storyteller.post("characters:undo", power)
    assert (game.sheet(ines), game.sheet(kit)) == before
    game.storyteller.post("characters:undo", game.last_entry(ines))
    assert (game.sheet(ines), game.sheet(kit)) == after


def test_undoing_the_targets_test_leaves_the_power_standing(game, ines, kit):
    probe(game, ines, kit)
    game.other.answer(kit, faces="1 2")
    game.storyteller.post("characters:undo", game.last_entry(kit))
    assert (game.sheet(ines).stress, game.sheet(kit).points) == (3, 0)


def test_the_table_sees_an_effort_but_not_the_stress_behind_it(game, ines, kit):
    game.storyteller.edit(ines, "stress", 11)
    game.dice.load([6, 6, 5])
    game.player.act(ines, "warhawks.extra_effort", payment="stress", cost=2, buys="A dash")
    assert "Stress 13" in game.player.reads("characters:log")
    seen = game.other.reads("characters:log")
    assert "Ines makes an extra effort: A dash Ines takes the stress and holds." in seen
    assert "Stress 13" not in seen
    assert "Against stress" not in seen


def test_a_veiled_horrors_stress_is_told_only_once_it_is_revealed(game, ines, choir):
    game.call(choir, ines)
    assert "needing" not in game.player.reads("play:table")
    game.player.answer(ines, faces="1 1 1")
    assert "Ines takes the stress and snaps." in game.player.reads("characters:log")
    game.storyteller.post("bestiary:reveal", choir, revealed="true")
    assert "Ines takes 13 stress and snaps under 13." in game.player.reads("characters:log")


def test_undo_gives_back_the_stress_that_a_snap_erased(game, ines, choir):
    game.storyteller.edit(ines, "stress", 5)
    before = game.sheet(ines)
    game.call(choir, ines, verdict="fail")
    game.storyteller.post("characters:undo", game.last_entry(ines))
    assert game.sheet(ines) == before


def test_after_approval_only_the_storyteller_changes_powers(game, ines):
    game.player.refusal("play:edit", ines, field="powers", value=["Terror"])
    game.storyteller.edit(ines, "powers", ["Terror", "Far sight"])
    game.storyteller.post("play:remove_from_list", "powers", name="Terror")
    page = game.player.reads("characters:sheet", ines)
    assert "Far sight 3 stress" in page
    assert "Terror is no longer on the campaign's list." in page


def test_the_log_tells_of_a_firefight(game, ines):
    game.player.act(ines, "warhawks.take_gun", name="Grenade launcher")
    game.dice.load([1, 1, 1], [2, 3, 4])
    game.player.act(ines, "warhawks.fire", gun="g01", difficulty=9)
    game.player.act(ines, "warhawks.fire", gun="g01")
    game.player.act(ines, "warhawks.reload", gun="g01")
    assert "half reloaded" in game.player.reads("characters:sheet", ines)
    game.player.act(ines, "warhawks.reload", gun="g01")
    game.player.act(ines, "warhawks.drop_gun", gun="g01")
    game.player.act(ines, "warhawks.take_damage", amount=9, faces="1 2 3")
    log = game.player.reads("characters:log")
    for sentence in (
        "Ines fires Grenade launcher and misses. Blast radius. 3 shots left.",
        "Ines fires Grenade launcher for 9 damage.",
        "Ines works at reloading Grenade launcher. 1 more action to go.",
        "Ines reloads Grenade launcher. 4 shots.",
        "Ines gives up a gun",
        "The damage becomes a Wound. 1 Wound: 1 die off every stat.",
    ):
        assert sentence in log


def test_a_nights_rest_can_be_limited_and_unlimited_again(game):
    for value, reading in ((3, "3"), ("", "All")):
        game.storyteller.post("campaigns:set_option", field="options.rest_clears", value=value)
        assert f"night's rest {reading} " in game.player.reads("campaigns:house_rules")


def test_someone_brought_back_after_the_scene_is_no_longer_acting_out(game):
    kit = game.character("Kit", soldier(points=4, acting_out=True), game.other)
    game.storyteller.post("play:end_scene")
    game.storyteller.edit(kit, "points", 3)
    assert not game.sheet(kit).acting_out
    assert not any(entry.trace for entry in kit.entries.filter(topic="time"))
