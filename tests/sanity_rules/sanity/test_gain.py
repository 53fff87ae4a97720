from dataclasses import replace
from datetime import date

import pytest

from sanity_rules.sanity.archetype import LiveByNature
from sanity_rules.sanity.gain import GainRoll, Occasion
from sanity_rules.sanity.refusals import NoArchetypeRoll
from tests.sanity_rules.sanity.minds import TODAY, insane, resolve, sheet, table


def gained(before, faces, occasion=Occasion.GIFT, **options):
    return resolve(GainRoll(len(faces), occasion), before, faces, **options).result.mind


def months(mind):
    return [each.episode.months for each in mind.derangements.values()]


def test_barney_recovers_past_base():
    assert gained(sheet(4, 3, willpower=7), [3, 1, 7]).current == 5


@pytest.mark.parametrize("faces", [[1, 2, 3, 9, 2, 8], [1, 2, 3, 1, 2, 3]])
def test_shiela_is_left_with_one_month_and_her_penalty(faces):
    mind = gained(sheet(3, 1, derangements=insane(3)), faces)
    assert (mind.current, months(mind), mind.insane_penalties(TODAY)) == (3, [1], {"1": 2})


def test_the_die_that_reaches_the_ceiling_cuts_nothing():
    assert months(gained(sheet(3, 2, derangements=insane(3)), [1])) == [3]


def test_each_cut_takes_from_the_episode_that_then_ends_last():
    assert months(gained(sheet(3, derangements=insane(3, 4)), [1, 1, 1])) == [2, 2]


def test_therapy_stops_at_base_cuts_nothing_there_and_lowers_nobody():
    at_base = gained(sheet(3, 2, willpower=5, derangements=insane(3)), [1, 1, 1], Occasion.THERAPY)
    assert (at_base.current, months(at_base)) == (3, [3])
    assert gained(sheet(3, 4, willpower=5), [1], Occasion.THERAPY).current == 4


def test_lore_lowers_the_ceiling_only_once_it_passes_willpower():
    assert gained(sheet(7, 5, lore=2), [1] * 5).current == 7
    assert gained(sheet(7, 5, lore=4), [1] * 5).current == 6


def test_kinder_gains_succeed_at_or_over():
    assert gained(sheet(7, 2), [1, 2, 10, 3], kinder_gains=True).current == 4


def test_nothing_is_rolled_at_zero():
    assert resolve(GainRoll(5), sheet(5, 0)).throws == []


@pytest.mark.parametrize(
    ("today", "penalty"), [((5, 16), 3), ((5, 17), 2), ((6, 17), 1), ((7, 17), 0)]
)
def test_a_fading_penalty(today, penalty):
    from_start = insane(2, penalty=3)["1"].episode
    fading = replace(from_start, fades=True)
    assert fading.penalty_on(date(1926, *today)) == penalty
    assert from_start.penalty_on(date(1926, *today)) == (3 if today < (5, 17) else 0)


@pytest.mark.parametrize(("faces", "current"), [([3, 2, 2], 4), ([2, 2, 2], 3), ([1, 2, 2], 2)])
def test_the_archetype_roll_gives_up_the_point(faces, current):
    before = sheet(5, 3, person={"willpower_spent": 2})
    after = resolve(LiveByNature(archetype=True), before, faces, archetype_roll=True).result
    assert (after.mind.current, after.person.temporary_willpower) == (current, 3)


def test_the_archetype_roll_is_not_offered_at_base_or_when_off():
    assert LiveByNature().offers(sheet(5, willpower=7), table(archetype_roll=True)) == [{}]
    with pytest.raises(NoArchetypeRoll):
        resolve(LiveByNature(archetype=True), sheet(5, 3))
