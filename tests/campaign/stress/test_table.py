"""5e Stress through the shared table: calls, veils, typed dice, holds and undo."""

import pytest

from sanity_rules.stress.options import Entry
from tests.sanity_rules.stress.cast import counted, hero, points
from tests.undoing import undo_only, undo_with_the_rest


def wail(game, **columns):
    rating = {"damage": "3d6+1 psychic", "save_ability": "Wisdom", "save_dc": 17}
    return game.horror("Weeping anchorite", factor="", alias="a voice", **rating, **columns)


def test_a_veiled_horror_shows_its_player_the_save_and_the_cost_and_no_more(game):
    ada = game.character("Ada", hero(), game.player)
    game.call(wail(game), ada)
    assert "Wisdom save for Ada" in game.player.reads("play:table")
    game.dice.load([6, 5, 4])
    game.player.answer(ada, offer=1, faces="3 19")
    assert points(game.sheet(ada)) == (52, 23)
    own, whole = game.player.reads("characters:log"), game.storyteller.reads("characters:log")
    assert "Ada makes the Wisdom save. Ada takes 8 damage and 2 stress." in own
    for secret in ("anchorite", "psychic", "3d6", "against 17", "DC 17"):
        assert secret in whole
        assert secret not in own
    assert "takes" not in game.other.reads("characters:log")


def test_an_improvised_critical_hit_falls_on_each_character_by_their_own_defences(game):
    ada, ben = game.character("Ada", hero()), game.character("Ben", hero(raging=True))
    game.dice.load([2] * 6, [2] * 6)
    axe = {"improvised": "true", "name": "Axe", "rating.damage": "3d12 + 6 Slashing"}
    game.call(None, ada, ben, critical="true", now="true", **axe)
    assert (points(game.sheet(ada)), points(game.sheet(ben))) == ((42, 13), (51, 19))


def test_unreadable_damage_is_refused_with_its_cause(game):
    ada = game.character("Ada", hero(), game.player)
    for damage, cause in (("2d6 frie", "Did you mean fire?"), ("999d6", "the most is 50")):
        assert cause in game.player.refusal(
            "play:act", ada, action="stress.take_damage", damage=damage
        )


def test_real_dice_are_asked_for_one_type_at_a_time(game):
    ada = game.character("Ada", hero(), game.player)
    game.player.act(
        ada, "stress.take_damage", damage="2d6+3 piercing plus 1d8 psychic", faces="6 2"
    )
    assert "Damage: 1d8" in game.player.reads("play:table")
    game.player.answer(ada, faces="7")
    assert points(game.sheet(ada)) == (42, 19)


def test_the_next_turn_calls_a_save_and_a_breakdown_waits_and_can_be_undone(game):
    fugue = counted(hero(sp=0), failures=2)
    ada = game.character("Ada", fugue, game.player)
    game.storyteller.post("play:next_turn")
    assert "Breakdown save for Ada" in game.player.reads("play:table")
    game.dice.load([4], [1])
    game.player.answer(ada)
    assert "Berserk" not in game.player.reads("characters:sheet", ada)
    game.storyteller.rule_on(ada, "confirm")
    assert "Breakdown: Berserk." in game.player.reads("characters:sheet", ada)
    game.storyteller.post("characters:undo", game.last_entry(ada))
    assert game.sheet(ada) == counted(fugue, saves_due=1)


def test_a_player_cannot_set_their_points_or_cure_themselves(game):
    ada = game.character("Ada", hero(sp=0), game.player)
    game.player.refusal("play:edit", ada, field="mind.points", value="9")
    game.player.refusal("play:act", ada, action="stress.stabilise")
    game.player.act(ada, "stress.level_up")
    assert game.sheet(ada) == hero(sp=0)
    game.storyteller.rule_on(ada, "confirm")
    assert game.sheet(ada).hero.level == 9


def test_a_called_short_rest_lets_each_player_choose_their_dice(game):
    ada = game.character("Ada", hero(hp=57, sp=20), game.player)
    game.call(None, ada, action="stress.short_rest")
    assert "Spend 1 hit die and 2 stress dice" in game.player.reads("play:table")
    game.dice.load([1, 3])
    game.player.answer(ada, offer=1)
    assert points(game.sheet(ada)) == (57, 24)


@pytest.mark.parametrize("is_called", [True, False])
def test_a_knock_out_ends_a_short_rest_that_waits_for_its_dice(game, is_called):
    ada = game.character("Ada", hero(hp=57, sp=20), game.player)
    if is_called:
        game.call(None, ada, action="stress.short_rest")
        game.player.answer(ada, faces="4")
    else:
        game.player.act(ada, "stress.short_rest", hit_dice=1, stress_dice=2, faces="4")
    assert ada.prompts.get().state == "rolling"
    game.storyteller.edit(ada, "mind.points", 0)
    assert not ada.prompts.exists()
    assert game.sheet(ada).body.dice_spent == 1
    assert game.sheet(ada).mind.dice_spent == 0


def test_the_storyteller_edits_the_breakdown_table(game):
    game.storyteller.post("play:put_on_list", "breakdowns", name="Weeping", effect="Cannot see.")
    assert "On a 7 of a d7" in game.player.reads("play:campaign_list", "breakdowns")
    ada = game.character("Ada", hero(sp=0))
    game.dice.load([7])
    game.storyteller.edit(ada, "mind.failures", "3")
    game.storyteller.rule_on(ada, "confirm")
    assert game.sheet(ada).breakdown.entry == Entry("Weeping", "Cannot see.")


def test_the_options_change_what_a_blow_costs(game):
    ada = game.character("Ada", hero(), game.player)
    game.storyteller.post("campaigns:set_option", field="options.psychic", value="stress")
    game.storyteller.post(
        "campaigns:set_option", field="options.damage_deals_stress", value="false"
    )
    game.player.act(ada, "stress.take_damage", damage="5 psychic plus 3 fire")
    assert points(game.sheet(ada)) == (57, 20)


def test_every_turn_of_fortune_has_its_sentence(game):
    ada = game.character("Ada", hero(temporary=2), game.player)
    for action, fields, faces, sentence in (
        ("check", {"name": "Strength attack"}, [20], "rolls 23 on Strength attack: a critical hit"),
        ("deal_damage", {"damage": "1d8 cold, 2 fire"}, [5], "7 damage (5 cold, 2 fire) and 3"),
        ("take_damage", {"damage": "62"}, [], "Temporary hit points take 2."),
        ("check", {"name": "Dexterity save"}, [], "is unconscious, and fails the Dexterity save"),
        ("breakdown_save", {}, [], "Breakdown saves are paused"),
        ("death_save", {}, [1], "fails a death save with a 1, which counts twice"),
        ("long_rest", {}, [], "Begun at 0 hit points"),
        ("stabilise", {"side": "body"}, [2], "is stable: 1 hit point returns in 2 hours"),
        ("wait", {"hours": 2}, [], "Ada waits 2 hours. Ada wakes."),
        ("take_damage", {"damage": "1 stress"}, [], "counts as 1 failed Breakdown save: 1 of 3"),
        ("heal", {"amount": "2", "side": "mind"}, [], "comes out of the Fugue State"),
        ("short_rest", {"stress_dice": 1}, [3], "spends 1 stress die and regains 3 Stress Points"),
        ("long_rest", {}, [], "has 1 stress die back"),
        ("level_up", {}, [], "reaches level 9, and gains 5 hit points and 3 Stress Points"),
        ("take_damage", {"damage": "200"}, [], "Ada dies."),
    ):
        game.dice.load(faces)
        game.storyteller.act(ada, f"stress.{action}", **fields)
        assert sentence in game.storyteller.reads("characters:sheet", ada)


def test_downtime_settles_a_fugue_and_a_breakdown_there_waits_too(game):
    ada = game.character("Ada", hero(hp=9, sp=0), game.player)
    ben = game.character("Ben", counted(hero(sp=0), failures=2), game.other)
    game.storyteller.post("downtime:open", start=game.campaign.today, length=1, unit="weeks")
    game.dice.load([20], [5], [2])
    game.storyteller.post("downtime:resolve", game.campaign.downtimes.get(), month=1)
    assert game.sheet(ada) == hero()
    assert not game.sheet(ben).is_lost
    assert "Ben has a Breakdown: Routed" in game.storyteller.reads("downtime:current")


@pytest.mark.parametrize(
    ("undo", "blow_is_undone"), [(undo_with_the_rest, True), (undo_only, False)]
)
def test_a_blow_at_0_hit_points_rests_on_the_one_that_felled(game, undo, blow_is_undone):
    ada = game.character("Ada", hero(), game.player)
    before = game.sheet(ada).body
    game.storyteller.edit(ada, "body.points", 0)
    felled = ada.entries.latest("pk")
    game.dice.load([1])
    game.storyteller.act(ada, "stress.take_damage", damage="1d4 poison")
    blow = ada.entries.latest("pk")
    assert game.sheet(ada).body.failures == 1
    undo(game, felled)
    blow.refresh_from_db()
    assert blow.undone == blow_is_undone
    assert game.sheet(ada).body == before
