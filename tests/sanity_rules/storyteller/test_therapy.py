"""Working off a Derangement, in both systems."""

from collections import Counter
from dataclasses import replace
from datetime import date
from functools import partial
from math import comb

import pytest

from sanity_rules.action import Table
from sanity_rules.calendar import Unit, spans
from sanity_rules.odds.downtime import downtime_odds
from sanity_rules.odds.walk import branches
from sanity_rules.procedure import replay
from sanity_rules.sanity import downtime as sanity
from sanity_rules.sanity.mind import Derangement, Episode
from sanity_rules.sanity.options import Options
from sanity_rules.sanity.system import SYSTEM as SANITY
from sanity_rules.storyteller.therapy import NothingToTreat, Treated
from sanity_rules.virtue import downtime as virtue
from sanity_rules.virtue.mind import Derangement as VirtueDerangement
from sanity_rules.virtue.system import SYSTEM as VIRTUE
from tests.sanity_rules.sanity.minds import TODAY, sheet
from tests.sanity_rules.virtue import cast

YEAR = spans(TODAY, 12, Unit.MONTHS)
THERAPY = sanity.Plan(sanity.Activity.THERAPY, analyst_dice=3, derangement="1")
BOTH = pytest.mark.parametrize("system", [SANITY, VIRTUE], ids=lambda system: system.key)


def patient(system, **derangement):
    """With nothing to regain, so that only the analyst rolls."""
    if system is SANITY:
        return sheet(5, derangements={"1": Derangement(TODAY, "Prey", **derangement)}), THERAPY
    carried = {"1": VirtueDerangement(TODAY, "Prey", **derangement)}
    return cast.sheet(5, derangements=carried), virtue.Plan(analyst_dice=3, derangement="1")


def live(system, before, plan, *throws, span=YEAR[0], **options):
    table = Table(system.options(**options), span.start)
    resolution = replay(system.resolve(system.recovery(span, plan), before, table), *throws)
    assert resolution.awaiting is None
    return resolution


@BOTH
@pytest.mark.parametrize(
    ("had", "options", "faces", "progress", "is_over"),
    [
        ({}, {}, [6, 10, 5], 2, False),
        ({"progress": 4}, {}, [1, 1, 9], 4, False),
        ({"progress": 8}, {}, [6, 6, 6], 10, True),
        ({}, {"therapy_target": 2}, [6, 6, 2], 2, True),
        ({"target": 3}, {"therapy_target": 2}, [6, 6, 2], 2, False),
        ({"progress": 6, "target": 4}, {}, [2, 2, 2], 4, True),
    ],
)
def test_successes_add_up_to_the_target(system, had, options, faces, progress, is_over):
    after = live(system, *patient(system, **had), faces, **options).result.mind.derangements["1"]
    assert (after.progress, after.worked_off) == (progress, YEAR[0].end if is_over else None)


@BOTH
def test_two_fortnights_are_one_month(system):
    before, plan = patient(system)
    [first], [second] = spans(TODAY, 2, Unit.WEEKS), spans(date(1926, 4, 1), 2, Unit.WEEKS)
    halfway = live(system, before, plan, span=first).result
    assert live(system, halfway, plan, [7, 7, 7], span=second).facts(Treated)[0].progress == 3


def test_it_takes_the_place_of_gain_dice_but_not_of_rest():
    before = sheet(5, 2, derangements={"1": Derangement(TODAY)})
    assert live(SANITY, before, THERAPY, [9, 9, 9], [1]).result.mind.current == 3


def test_it_takes_the_place_of_meditation():
    before = cast.sheet(5, 1, {"1": VirtueDerangement(TODAY)})
    plan = virtue.Plan(virtue.Meditation.DAILY, analyst_dice=3, derangement="1")
    assert len(live(VIRTUE, before, plan, [9, 9, 9]).throws) == 1


@pytest.mark.parametrize(
    ("derangements", "why"),
    [
        ({}, NothingToTreat),
        ({"1": Derangement(TODAY, worked_off=TODAY)}, NothingToTreat),
        ({"1": Derangement(TODAY, episode=Episode(TODAY, 1, 2))}, sanity.StillInsane),
    ],
)
def test_therapy_with_no_lasting_derangement_goes_to_sanity(derangements, why):
    month = live(SANITY, sheet(5, 2, derangements=derangements), THERAPY, [9, 2, 2], [1], [9])
    assert month.facts(why)
    assert (month.result.mind.current, month.result.mind.derangements) == (3, derangements)


def test_a_passing_derangement_is_not_treated():
    before, plan = patient(VIRTUE, scenes=2)
    assert live(VIRTUE, before, plan).facts(NothingToTreat)


def test_a_fading_penalty_goes_with_its_derangement():
    before, plan = patient(SANITY, progress=9, episode=Episode(date(1926, 2, 1), 1, 6, fades=True))
    assert before.mind.insane_penalties(YEAR[0].end)
    assert not live(SANITY, before, plan, [7, 2, 2]).result.mind.insane_penalties(YEAR[0].end)


@BOTH
def test_the_odds_run_on_until_the_end_is_likely(system):
    """One die gains a success half of the time, and three are needed."""
    before, plan = patient(system, target=3)
    months = tuple(system.recovery(span, replace(plan, analyst_dice=1)) for span in YEAR)
    odds = downtime_odds(system, before, system.options(), months, planned=2)
    at_least_three = [sum(comb(n, k) for k in range(3, n + 1)) / 2**n for n in range(1, 7)]
    assert [m.worked_off["1"] for m in odds.planned + odds.beyond] == pytest.approx(at_least_three)
    assert not odds.is_cut_short


def test_the_odds_of_an_episode_and_then_two_derangements_are_those_of_every_path():
    first = Derangement(TODAY, episode=Episode(TODAY, 2, 2))
    before = sheet(3, 2, derangements={"1": first, "2": Derangement(TODAY, progress=1)})
    plans = [THERAPY] * 4 + [replace(THERAPY, derangement="2")]
    months, options = tuple(map(sanity.Month, YEAR, plans)), Options(therapy_target=3)
    chances = {before: 1.0}
    for month, odds in zip(
        months, downtime_odds(SANITY, before, options, months, 5).planned, strict=True
    ):
        reached = Counter()
        for each, chance in chances.items():
            for after, share in branches(
                partial(SANITY.resolve, month, each, Table(options, TODAY))
            ):
                reached[after] += chance * share
        chances = reached
        assert odds.worked_off == pytest.approx(
            {
                key: sum(p for s, p in chances.items() if s.mind.derangements[key].worked_off)
                for key in "12"
            }
        )
    assert 0 < odds.worked_off["2"] < odds.worked_off["1"] < 1
