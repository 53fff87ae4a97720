import pytest

from sanity_rules.campaign_lists import NotOnList
from sanity_rules.procedure import replay
from sanity_rules.secrecy import Secret, disclose
from sanity_rules.system import Moment
from sanity_rules.warhawks import refusals
from sanity_rules.warhawks.compels import Compel, CompelsLapsed
from sanity_rules.warhawks.options import Power, Stat, StatNames
from sanity_rules.warhawks.ordinary import ExtraEffort, Payment, Rolled, StatRoll
from sanity_rules.warhawks.powers import UsePower
from sanity_rules.warhawks.sheet import Sheet
from sanity_rules.warhawks.strain import GainStress, Snapped, Stressed, TakeDamage, Verdict
from sanity_rules.warhawks.system import SYSTEM
from tests.sanity_rules.refusing import refused
from tests.sanity_rules.warhawks.squad import do, horror, soldier, table


def at(moment, sheet):
    return replay(SYSTEM.mark(sheet, moment, table()))


def test_a_total_at_the_stress_held_passes_and_keeps_it():
    done = do(horror(4), soldier(stress=5), (3, 3, 3))
    assert done.result == soldier(stress=9)
    assert done.facts(Stressed) == [Stressed(gained=4, held=9, passed=True, ruled=False)]


def test_a_failure_erases_the_stress_and_gives_a_point_to_act_on_at_once():
    done = do(horror(4), soldier(stress=5), (3, 3, 2))
    assert done.result == soldier(points=1, acting_out=True)
    assert done.facts(Snapped) == [Snapped("Cowardly", points=1, out=False)]
    assert not at(Moment.SCENE_END, done.result).result.acting_out
    assert at(Moment.TURN, done.result).result.acting_out


def test_a_campaign_can_make_ties_fail_and_change_the_die():
    assert do(horror(9), soldier(), (3, 3, 3), ties_pass=False).result.points == 1
    assert do(horror(24), soldier(), (8, 8, 8), die=8).result.stress == 24


def test_the_fourth_point_held_at_once_ends_play():
    assert not do(horror(9), soldier(points=2), (1, 1, 1)).result.is_lost
    out = do(horror(9), soldier(points=3), (1, 1, 1)).result
    assert SYSTEM.is_lost(out)
    assert do(horror(9), out).result == out
    assert SYSTEM.spare(out, table()).points == 3


@pytest.mark.parametrize(
    ("verdict", "stress", "points"), [(Verdict.PASS, 40, 0), (Verdict.FAIL, 0, 1)]
)
def test_the_storyteller_may_enter_the_result_with_no_dice(verdict, stress, points):
    for action in (horror(40, verdict=verdict), GainStress(40, "The dark", verdict)):
        after = do(action, soldier()).result
        assert (after.stress, after.points) == (stress, points)
    after = do(TakeDamage(40, verdict), soldier()).result
    assert (after.damage, after.wounds) == (stress, points)


def test_stress_held_by_ruling_is_bounded():
    with refused(refusals.TooMuchHeld(held=1000, max_held=999)):
        do(horror(1, verdict=Verdict.PASS), soldier(stress=999))


def test_damage_mirrors_stress_with_body():
    assert do(TakeDamage(3), soldier(body=2, damage=4), (3, 4)).result == soldier(2, damage=7)
    assert do(TakeDamage(3), soldier(body=2, damage=4), (3, 3)).result == soldier(2, wounds=1)


@pytest.mark.parametrize(
    ("fields", "options", "dice"),
    [
        ({"points": 3}, {}, 3),
        ({"wounds": 1}, {}, 2),
        ({"wounds": 3}, {}, 1),
        ({"wounds": 1}, {"dice_per_wound": 2}, 1),
        ({"wounds": 2}, {"dice_per_wound": 0}, 3),
    ],
)
def test_wounds_remove_dice_and_points_never_do(fields, options, dice):
    for action in (StatRoll(Stat.MIND), horror(1), TakeDamage(1)):
        asked = replay(action.run(soldier(**fields), table(**options))).awaiting
        assert (asked.count, asked.sides) == (dice, 6)


def test_four_wounds_put_a_character_down_but_not_out():
    down = soldier(wounds=4)
    assert not SYSTEM.is_lost(down)
    assert [each.kind for each in SYSTEM.afflictions(down, table()) if each.disabling] == ["down"]
    assert isinstance(StatRoll(Stat.BODY).hindrance(down, table()), refusals.IsDown)
    assert StatRoll(Stat.BODY).hindrance(soldier(wounds=3), table()) is None


def test_a_stat_roll_is_a_total_judged_by_any_difficulty():
    names = StatNames(mind="Wits")
    done = do(StatRoll(Stat.MIND, 10, extra=1), soldier(wounds=1), (2, 3, 5), stat_names=names)
    assert done.facts(Rolled) == [Rolled("Wits", 10, 10, success=True, dice_lost=1)]
    assert do(StatRoll(Stat.MIND), soldier(), (1, 1, 1)).facts(Rolled)[0].success is None
    with pytest.raises(refusals.StatNamesRepeat):
        StatNames(mind="will")


def test_a_stat_roll_shows_its_chance_once_there_is_a_difficulty():
    def chances(difficulty):
        return replay(StatRoll(Stat.MIND, difficulty).run(soldier(), table())).awaiting.chances()

    assert (chances(None), chances(11)) == ({}, {"success": pytest.approx(0.5)})


def test_extra_effort_is_paid_in_stress_or_in_damage():
    assert do(ExtraEffort(Payment.STRESS, 2), soldier(will=1), (2,)).result.stress == 2
    assert do(ExtraEffort(Payment.DAMAGE, 2), soldier(body=1), (1,)).result.wounds == 1


def test_a_point_can_be_compelled_only_in_later_sessions():
    playing = at(Moment.SESSION_START, soldier(points=1)).result
    playing = do(horror(9), playing, (1, 1, 1)).result
    assert (playing.points, playing.compels) == (2, 1)
    spent = do(Compel("Run"), playing).result
    with pytest.raises(refusals.NoCompelsLeft):
        do(Compel(), spent)
    assert at(Moment.SESSION_START, spent).result.compels == 2


def test_unused_compels_lapse():
    ended = at(Moment.SESSION_END, soldier(points=2, compels=2))
    assert (ended.result.compels, ended.facts(CompelsLapsed)) == (0, [CompelsLapsed(2)])
    assert at(Moment.SESSION_START, soldier(points=2, compels=2)).result.compels == 2
    assert at(Moment.STORY_END, soldier(points=2, compels=2)).result.compels == 2


def test_a_power_stresses_its_user_and_sometimes_its_target():
    psychic = soldier(powers=("Memory probe", "Far sight"))
    assert do(UsePower("Memory probe"), psychic, (1, 1, 1)).result.stress == 3
    assert UsePower("Memory probe").aimed(psychic, table()) == GainStress(4, "Memory probe")
    assert UsePower("Far sight").aimed(psychic, table()) is None


def test_a_power_costs_what_the_campaign_now_says_and_no_cost_brings_no_test():
    psychic = soldier(powers=("Far sight",), stress=15)
    assert do(UsePower("Far sight"), psychic, powers=(Power("Far sight", 0),)).result == psychic


def test_a_power_must_be_on_the_sheet_and_on_the_campaigns_list():
    with refused(refusals.PowerNotKnown("Terror")):
        do(UsePower("Terror"), soldier())
    with refused(NotOnList("Terror")):
        do(UsePower("Terror"), soldier(powers=("Terror",)), powers=())


def test_approval_needs_a_psychosis():
    with pytest.raises(refusals.NoPsychosis):
        replay(SYSTEM.approve(Sheet(), table()))


def test_a_stat_stops_at_five_dice_but_a_lowered_limit_takes_none_away():
    with refused(refusals.StatTooHigh(5)):
        replay(SYSTEM.settle(soldier(), soldier(will=6), table()))
    kept = replay(SYSTEM.settle(soldier(will=5), soldier(body=2, will=5), table(most_dice=3)))
    assert kept.result.stats.will == 5


def test_the_view_gives_the_next_tests_chance_but_not_to_those_who_may_not_know():
    view = SYSTEM.view(soldier(stress=7, points=1, compels=1), table())
    assert [view.stress.after(gain) for gain in (0, 4, 11, 12)] == [1, 0.5, 1 / 216, 0]
    hidden = disclose(view, Secret.MIND)
    assert {hidden.stress, hidden.sheet.stress, hidden.sheet.points, hidden.sheet.compels} == {None}
