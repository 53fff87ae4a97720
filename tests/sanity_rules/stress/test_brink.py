from datetime import timedelta

import pytest

from sanity_rules.action import Table
from sanity_rules.procedure import replay
from sanity_rules.stress import refusals
from sanity_rules.stress.aftermath import BrokeDown, CameRound, Died, Emptied
from sanity_rules.stress.brink import BreakdownSave, DeathSave, NoSaveDue, Restore, Stabilise, Wait
from sanity_rules.stress.checks import Check
from sanity_rules.stress.damage import Amount
from sanity_rules.stress.options import BREAKDOWNS, Entry, Options
from sanity_rules.stress.rest import Heal, LongRest, ShortRest
from sanity_rules.stress.sheet import Track
from sanity_rules.stress.side import Side
from sanity_rules.stress.system import SYSTEM
from sanity_rules.stress.view import State, state
from sanity_rules.system import Affliction, Moment
from tests.sanity_rules.stress.cast import (
    TODAY,
    after,
    counted,
    edited,
    hero,
    points,
    run,
    table,
    take,
)

FUGUE = hero(sp=0)
STABLE = after(BreakdownSave(), counted(FUGUE, successes=2, failures=2), (10,), (3,))
BERSERK = after(BreakdownSave(), counted(FUGUE, failures=2), (9,), (1,))


def counts(track):
    return track.successes, track.failures


def test_at_zero_the_character_is_incapacitated_and_not_unconscious():
    struck = run(take("9"), hero(sp=4))
    assert struck.facts(Emptied) == [Emptied(Side.MIND)]
    assert (state(struck.result), counts(struck.result.mind)) == (State.FUGUE, (0, 0))
    assert run(Check("Dexterity save"), struck.result).awaiting
    hindrance = Check("Strength attack").hindrance(struck.result, table())
    assert isinstance(hindrance, refusals.Incapacitated)


@pytest.mark.parametrize(("save", "sheet"), [(BreakdownSave(), FUGUE), (DeathSave(), hero(hp=0))])
@pytest.mark.parametrize(
    ("face", "tally"), [(1, (0, 2)), (2, (0, 1)), (9, (0, 1)), (10, (1, 0)), (19, (1, 0))]
)
def test_a_save_succeeds_on_ten_and_a_one_is_two_failures(save, sheet, face, tally):
    assert counts(after(save, sheet, (face,)).track(save.side)) == tally


def test_a_twenty_restores_a_point_and_resets_the_counts():
    rally = run(BreakdownSave(), counted(FUGUE, successes=1, failures=2), (20,))
    assert rally.result.mind == Track(1)
    assert rally.facts(CameRound)


def test_any_stress_healing_ends_the_fugue_and_resets_the_counts():
    healed = after(Heal(Amount.parse("1"), Side.MIND), counted(FUGUE, failures=2))
    assert healed.mind == Track(1)


@pytest.mark.parametrize(("critical", "failures"), [(False, 1), (True, 2)])
def test_stress_at_zero_is_a_failure_and_ends_stability(critical, failures):
    struck = after(take("5", critical=critical), STABLE)
    assert (struck.mind.failures, struck.mind.hours) == (failures, 0)
    assert struck.must_save(Side.MIND)


def test_damage_that_deals_no_stress_leaves_a_fugue_as_it_was():
    assert after(take("5"), STABLE, damage_deals_stress=False).mind == STABLE.mind


def test_three_successes_are_stable_and_a_point_returns_after_the_hours_rolled():
    assert (state(STABLE), counts(STABLE.mind), STABLE.mind.hours) == (State.FUGUE, (0, 0), 3)
    assert run(BreakdownSave(), STABLE).trace == (NoSaveDue(Side.MIND, paused=False),)
    later = after(Wait(2), STABLE)
    assert (later.mind.points, later.mind.hours) == (0, 1)
    assert after(Wait(1), later).mind == Track(1)


def test_a_new_day_brings_the_stable_round_but_an_earlier_one_does_not():
    def moved(days):
        then = Table(Options(), TODAY + timedelta(days))
        return replay(SYSTEM.pass_days(STABLE, TODAY, then)).result

    assert (moved(1).mind, moved(-1)) == (Track(1), STABLE)


def test_the_storyteller_can_stabilise():
    assert after(Stabilise(), counted(FUGUE, failures=2), (3,)) == STABLE
    with pytest.raises(refusals.NothingToStabilise) as refused:
        run(Stabilise(Side.BODY), FUGUE)
    assert refused.value == refusals.NothingToStabilise(Side.BODY)


def test_the_counts_are_apart_from_death_saves_and_pause_while_unconscious():
    both = counted(hero(hp=0, sp=0), successes=1, failures=1)
    assert run(BreakdownSave(), both).trace == (NoSaveDue(Side.MIND, paused=True),)
    both = after(take("3"), after(DeathSave(), both, (15,)))
    assert (counts(both.body), counts(both.mind)) == ((1, 1), (1, 1))
    woken = after(Heal(Amount.parse("4")), both)
    assert (counts(woken.body), counts(woken.mind)) == ((0, 0), (1, 1))
    assert woken.must_save(Side.MIND)


def test_each_turn_calls_for_the_save_that_is_due():
    assert SYSTEM.calls(FUGUE, Moment.TURN) == [BreakdownSave()]
    assert SYSTEM.calls(hero(hp=0, sp=0), Moment.TURN) == [DeathSave()]
    assert SYSTEM.calls(STABLE, Moment.TURN) == SYSTEM.calls(FUGUE, Moment.SCENE_END) == []


@pytest.mark.parametrize("face", range(1, 7))
def test_three_failures_roll_on_the_table(face):
    broken = run(BreakdownSave(), counted(FUGUE, failures=1), (1,), (face,))
    assert [fact.name for fact in broken.facts(BrokeDown)] == [BREAKDOWNS[face - 1].name]
    assert state(broken.result) is State.BREAKDOWN
    assert SYSTEM.is_lost(broken.result)


def test_the_table_is_the_campaign_s_and_editing_it_changes_nobody():
    own = (Entry("Weeping", "Cannot see."),)
    assert after(take("1"), counted(FUGUE, failures=2), breakdowns=own).breakdown.entry == own[0]
    assert after(Wait(), BERSERK, breakdowns=own).breakdown.entry.name == "Berserk"


def test_a_breakdown_replaces_the_fugue_so_the_character_can_attack():
    assert run(Check("Strength attack"), BERSERK).awaiting
    assert SYSTEM.afflictions(BERSERK, table()) == (
        Affliction("breakdown", "Berserk", TODAY, None, True),
    )


def test_only_a_great_cure_ends_a_breakdown_and_it_leaves_one_point():
    for action in (LongRest(), ShortRest(stress_dice=3), Wait(24), take("3")):
        assert after(action, BERSERK).breakdown == BERSERK.breakdown
    with pytest.raises(refusals.HealingABreakdown):
        run(Heal(Amount.parse("9"), Side.MIND), BERSERK)
    cured = after(Restore(), BERSERK)
    assert (cured.mind, cured.breakdown, cured.cured[0].end) == (Track(1), None, TODAY)
    with pytest.raises(refusals.NothingToRestore) as refused:
        run(Restore(), cured)
    assert refused.value == refusals.NothingToRestore(Side.MIND)


def test_three_failed_death_saves_are_death_until_the_dead_are_raised():
    dying = run(DeathSave(), counted(hero(hp=0), "body", failures=2), (9,))
    assert dying.facts(Died)
    with pytest.raises(refusals.HealingTheDead):
        run(Heal(Amount.parse("9")), dying.result)
    assert points(after(Restore(Side.BODY), dying.result)) == (1, 25)


def test_the_dead_have_no_breakdown():
    dead = after(take("200"), counted(FUGUE, failures=2))
    assert (state(dead), dead.breakdown) == (State.DEAD, None)


def test_the_spared_are_one_failure_from_the_end():
    assert SYSTEM.spare(BERSERK, table()) == counted(FUGUE, failures=2)


def test_counts_set_by_hand_have_their_consequences():
    assert edited(FUGUE, (1,), mind=counted(FUGUE, failures=3).mind) == BERSERK
    assert edited(BERSERK, mind=counted(BERSERK, points=5).mind).mind == Track(5)
    with pytest.raises(refusals.SavesAboveZero) as refused:
        edited(hero(), mind=Track(25, failures=3))
    assert refused.value == refusals.SavesAboveZero(Side.MIND)
    with pytest.raises(refusals.OverMaximum) as refused:
        edited(hero(), mind=Track(26))
    assert refused.value == refusals.OverMaximum(Side.MIND, 25)


def test_a_rage_ends_with_the_scene_or_with_consciousness():
    raging = hero(raging=True, hp=2)
    assert not replay(SYSTEM.mark(raging, Moment.SCENE_END, table())).result.hero.raging
    assert not after(take("2"), raging).hero.raging
    assert after(take("1"), raging).hero.raging
