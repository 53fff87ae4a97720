from datetime import timedelta

import pytest

from sanity_rules.action import Table
from sanity_rules.procedure import replay
from sanity_rules.storyteller.pool import Edition
from sanity_rules.system import Moment
from sanity_rules.virtue import refusals
from sanity_rules.virtue.calm import Meditate, Rest
from sanity_rules.virtue.check import Checked, Drain
from sanity_rules.virtue.derangement import Derange, Lift
from sanity_rules.virtue.mind import Derangement
from sanity_rules.virtue.options import Options
from sanity_rules.virtue.rating import Rating
from sanity_rules.virtue.system import SYSTEM
from tests.sanity_rules.virtue.cast import TABLE, TODAY, check, do, points, sheet


def test_a_horror_is_difficulty_6_and_loss_1_unless_rated_otherwise():
    assert Rating() == Rating(difficulty=6, loss=1)


def test_the_check_rolls_permanent_and_not_temporary_at_the_horrors_difficulty():
    roll = do(check(difficulty=8), sheet(6, 2)).awaiting
    assert (roll.count, roll.target) == (6, 8)


@pytest.mark.parametrize(
    ("faces", "temporary", "outcome"),
    [
        ([6, 2, 2, 2, 2, 2, 2], 7, "steady"),
        ([5, 2, 2, 2, 2, 2, 2], 4, "worn"),
        ([6, 1, 1, 2, 2, 2, 2], 4, "worn"),
        ([5, 1, 2, 2, 2, 2, 2], 1, "deranged"),
    ],
)
def test_a_failure_takes_the_loss_and_a_botch_twice_that(faces, temporary, outcome):
    after = do(check(loss=3), sheet(7), faces).result
    assert points(after) == (7, temporary)
    assert SYSTEM.outcome(sheet(7), after) == outcome


def test_second_edition_botches_on_more_ones_than_successes():
    resolution = do(check(), sheet(4), [6, 1, 1, 2], edition=Edition.SECOND)
    assert resolution.facts(Checked)[0].botched
    assert points(resolution.result) == (4, 2)


def test_willpower_passes_without_dice_where_the_campaign_allows_it():
    after = do(check(willpower=True), sheet(4)).result
    assert (points(after), after.person.temporary_willpower) == ((4, 4), 4)
    assert check().offers(sheet(4), Table(Options(willpower_on_sanity=False), TODAY)) == [{}]
    assert check().offers(sheet(4, willpower_spent=5), TABLE) == [{}]
    with pytest.raises(refusals.WillpowerForbidden):
        do(check(willpower=True), sheet(4), willpower_on_sanity=False)


@pytest.mark.parametrize(
    ("willpower", "spent", "will_helps", "difficulty"),
    [(8, 0, False, 8), (8, 3, False, 5), (8, 0, True, 3), (8, 8, False, 2), (8, 8, True, 10)],
)
def test_a_collapse_is_permanent_against_temporary_willpower(
    willpower, spent, will_helps, difficulty
):
    before = sheet(3, 1, willpower=willpower, willpower_spent=spent)
    roll = do(check(), before, [2, 2, 2], will_helps=will_helps).awaiting
    assert (roll.step.id, roll.count, roll.target) == ("virtue.collapse", 3, difficulty)


def test_a_failed_collapse_costs_one_permanent_point_however_great_the_loss():
    after = do(check(loss=10), sheet(3), [2, 2, 2], [1, 1, 1]).result
    assert points(after) == (2, 0)
    assert list(after.mind.derangements.values()) == [Derangement(TODAY)]
    assert SYSTEM.outcome(sheet(3), after) == "collapsed"


def test_at_temporary_0_each_loss_calls_for_another_collapse_and_a_pass_for_none():
    assert points(do(check(), sheet(2, 0), [2, 2], [5, 2]).result) == (2, 0)
    assert points(do(check(), sheet(2, 0), [2, 2], [4, 2]).result) == (1, 0)
    assert points(do(Drain(), sheet(2, 0), [4, 2]).result) == (1, 0)
    assert do(check(), sheet(2, 0), [6, 2]).result == sheet(2, 0)


def test_permanent_0_is_the_end_and_sparing_takes_back_the_point_and_its_derangement():
    before = sheet(1, 0, {"9": Derangement(TODAY, "Phobia")})
    lost = do(check(), before, [2], [2]).result
    assert SYSTEM.is_lost(lost)
    assert do(check(), lost).trace == ()
    assert SYSTEM.spare(lost, TABLE) == before


def test_a_botchs_derangement_lasts_one_scene():
    deranged = do(check(), sheet(3), [1, 2, 2]).result
    for moment in (Moment.TURN, Moment.SESSION_END):
        assert replay(SYSTEM.mark(deranged, moment, TABLE)).result == deranged
    assert replay(SYSTEM.mark(deranged, Moment.SCENE_END, TABLE)).result == sheet(3, 1)


def test_each_new_day_ends_a_scene_and_no_permanent_derangement():
    deranged = do(Derange("Mania", 3), do(Derange("Phobia"), sheet(3)).result).result

    def after(days):
        table = Table(Options(), TODAY + timedelta(days))
        mind = replay(SYSTEM.pass_days(deranged, TODAY, table)).result.mind
        return {each.name: each.scenes for each in mind.carried.values()}

    assert after(-4) == {"Phobia": 0, "Mania": 3}
    assert after(2) == {"Phobia": 0, "Mania": 1}
    assert after(3) == {"Phobia": 0}


def test_a_lifted_permanent_derangement_stays_in_the_history():
    after = do(Lift("1"), do(Derange("Phobia"), sheet(3)).result).result
    assert not after.mind.carried
    assert [(a.name, a.end) for a in SYSTEM.afflictions(after, TABLE)] == [("Phobia", TODAY)]
    with pytest.raises(refusals.NoSuchDerangement):
        do(Lift("1"), after)


def test_rest_restores_a_point_a_day_up_to_permanent():
    assert points(do(Rest(3), sheet(7, 2)).result) == (7, 5)
    assert points(do(Rest(30), sheet(7, 2)).result) == (7, 7)


@pytest.mark.parametrize(
    ("faces", "temporary"),
    [
        ([8, 9, 2, 2], 5),
        ([8, 9, 10, 8], 6),
        ([7, 7, 7, 7], 2),
        ([8, 1, 2, 2], 2),
        ([1, 2, 2, 2], 1),
    ],
)
def test_meditation_is_wits_and_enigmas_at_difficulty_8(faces, temporary):
    assert points(do(Meditate(), sheet(6, 3, enigmas=1), faces).result) == (6, temporary)


def test_willpower_adds_a_success_to_meditation():
    assert points(do(Meditate(willpower=True), sheet(6, 3), [1, 2, 2]).result) == (6, 4)


def test_meditation_can_bring_a_collapse():
    assert points(do(Meditate(), sheet(2, 1), [2, 2, 2], [2, 2]).result) == (1, 0)


def test_meditation_works_once_a_day_and_on_top_of_rest():
    after = do(Rest(), do(Meditate(), sheet(6, 1), [8, 2, 2]).result).result
    assert points(after) == (6, 3)
    with pytest.raises(refusals.AlreadyMeditated):
        do(Meditate(), after)
    assert points(do(Meditate(), after, [8, 2, 2], today=TODAY + timedelta(1)).result) == (6, 4)


def test_a_full_mind_is_not_let_gamble_on_meditation():
    with pytest.raises(refusals.NothingToRegain):
        do(Meditate(), sheet(6))
