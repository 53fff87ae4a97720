from collections import Counter
from dataclasses import replace
from datetime import date
from random import Random

import icepool
import pytest

from sanity_rules.action import Table
from sanity_rules.calendar import Unit, spans
from sanity_rules.odds.downtime import downtime_odds, monthly_odds
from sanity_rules.odds.systems.sanity import SHORTCUTS
from sanity_rules.procedure import play, replay
from sanity_rules.recovery import Carer, CarriedOver
from sanity_rules.sanity.downtime import Activity, AtLimit, BaseOutOfReach, Limit, Month, Plan
from sanity_rules.sanity.gain import Gained
from sanity_rules.sanity.mind import Derangement, Episode, Mind
from sanity_rules.sanity.options import Options
from sanity_rules.sanity.passage import EpisodeEnded, PenaltyFaded
from sanity_rules.sanity.sheet import Sheet
from sanity_rules.sanity.system import SYSTEM
from sanity_rules.storyteller.healing import HealingDays
from sanity_rules.storyteller.person import Person, Wounds

START = date(1926, 3, 17)
YEAR = spans(START, 12, Unit.MONTHS)
(FORTNIGHT,) = spans(START, 2, Unit.WEEKS)
REST, THERAPY = Plan(), Plan(Activity.THERAPY)
TABLE = Table(Options(), START)


def sheet(base, current, episode=None, **person):
    derangements = {"1": Derangement(episode.start, "Phobia", episode)} if episode else {}
    return Sheet(
        Person(**{"willpower": base, **person}), Mind(base, current, derangements=derangements)
    )


def live(before, plan, *throws, span=YEAR[0], carer=None, **options):
    table = Table(Options(**options), span.start)
    return replay(SYSTEM.resolve(Month(span, plan, carer), before, table), *throws)


def test_therapy_comes_first_and_stops_at_base_then_rest_goes_past_it():
    month = live(sheet(4, 3, willpower=7), THERAPY, [6, 7, 8], [1, 1, 1], [4], carer=Carer(3))
    assert [(gain.occasion, gain.current) for gain in month.facts(Gained)] == [
        ("therapy", 4),
        ("rest", 5),
    ]


def test_advancement_comes_after_rest_so_a_raised_ceiling_waits_a_month():
    month = live(sheet(4, 4, experience=4), Plan(purchases=("Willpower",)))
    after = month.result
    assert (after.person.willpower, after.person.experience) == (5, 0)
    assert (after.mind.base, after.mind.current) == (4, 4)
    assert live(after, REST, [1], span=YEAR[1]).result.mind.current == 5


def test_the_fourth_dot_pays_three_dice_once():
    plan = Plan(Activity.STUDY, purchases=("Occult",))
    after = live(sheet(8, 5, abilities={"Occult": 3}, experience=12), plan, [1, 9, 6]).result
    assert after.mind.current == 7
    lowered = replace(after, person=after.person.with_ability("Occult", 3))
    again = live(lowered, plan)
    assert (again.throws, again.result.person.rating("Occult")) == ([], 4)


def test_two_fortnights_of_rest_are_a_month():
    first = live(sheet(5, 2), REST, span=FORTNIGHT)
    assert first.facts(CarriedOver) == [CarriedOver("rest", 14)]
    mind = live(first.result, THERAPY, [2], span=FORTNIGHT).result.mind
    assert (mind.current, mind.banked) == (3, {"therapy": 14})


def test_an_episode_runs_out_and_its_derangement_stays():
    month = live(sheet(5, 2, Episode(date(1926, 3, 10), 1, 3)), REST, [9])
    assert month.facts(EpisodeEnded) == [EpisodeEnded("Phobia", date(1926, 4, 10), 0)]
    assert month.result.mind.derangements["1"].worked_off is None


def test_an_episode_cut_back_to_the_start_of_the_month_is_reported_once():
    month = live(sheet(4, 4, Episode(START, 2, 2)), REST, [3], span=YEAR[1])
    assert month.facts(EpisodeEnded) == [EpisodeEnded("Phobia", date(1926, 4, 17), 0)]


def test_a_penalty_fades_a_die_a_month():
    before = sheet(5, 5, Episode(START, 1, 3, fades=True))
    months = [live(before, REST, span=span) for span in YEAR[:4]]
    left = [[fact.penalty for fact in m.facts((EpisodeEnded, PenaltyFaded))] for m in months]
    assert left == [[2], [1], [0], []]


def test_wounds_heal_at_the_house_rates_and_part_of_a_level_carries_over():
    rates = HealingDays(bashing=1, lethal=20, aggravated=0)
    hurt = sheet(5, 5, wounds=Wounds(2, 2, 1))
    first = live(hurt, REST, span=FORTNIGHT, healing_days=rates).result
    assert first.person.wounds == Wounds(0, 2, 1)
    second = live(first, REST, span=FORTNIGHT, healing_days=rates).result
    assert second.person.wounds == Wounds(0, 1, 1)


def test_dice_that_can_change_nothing_are_spared_unless_that_would_reveal_hidden_sanity():
    assert live(sheet(5, 5), THERAPY).result == sheet(5, 5)
    assert live(sheet(5, 5), THERAPY, hidden_sanity=True).awaiting.step.id == "sanity.analysis"


@pytest.mark.parametrize(
    ("before", "advice"),
    [
        (sheet(5, 4), []),
        (sheet(4, 4, willpower=5), [AtLimit(Activity.THERAPY, Limit.BASE)]),
        (sheet(9, 3, abilities={"Mythos Lore": 3}), [BaseOutOfReach(7)]),
        (
            sheet(4, 4, Episode(START, 2, 2)),
            [
                AtLimit(Activity.THERAPY, Limit.BASE, cuts_months=True),
                AtLimit(Activity.REST, Limit.CEILING, cuts_months=True),
            ],
        ),
    ],
)
def test_advice_names_what_cannot_help(before, advice):
    assert list(Month(YEAR[0], THERAPY).advice(before, TABLE)) == advice


def test_an_analyst_uses_the_better_ability_less_wounds():
    abilities = {"Psychoanalysis": 2, "Medicine": 3}
    cora = sheet(5, 2, Episode(START, 1, 3), abilities=abilities, wounds=Wounds(lethal=2))
    assert Month.as_carer(cora, TABLE) == Carer(dice=1 + 3 - 1, penalty=3)
    assert Month.as_carer(sheet(5, 0), TABLE) is None


def odds(before, plan, months):
    return list(monthly_odds(SYSTEM, before, Options(), [Month(s, plan) for s in YEAR[:months]]))


def test_nine_gain_dice_leave_current_1_unchanged_39_percent_of_the_time():
    assert odds(sheet(7, 1), REST, 9)[-1].gauge[1] == pytest.approx(0.9**9)


@pytest.mark.parametrize(("base", "ceiling", "current"), [(7, 7, 1), (4, 8, 2), (8, 6, 3)])
@pytest.mark.parametrize("analyst", [1, 6])
def test_the_odds_of_therapy_agree_with_icepool(base, ceiling, current, analyst):
    def die(now, limit):
        return icepool.d10.map(lambda face: now + (face <= now < limit))

    def month(now):
        net = analyst @ icepool.d10.map(lambda face: (face >= 6) - (face == 1))
        start = icepool.Die([now])
        treated = net.map(
            lambda dice: start.map(lambda at: die(at, min(base, ceiling)), repeat=max(dice, 0))
        )
        return treated.map(lambda at: die(at, ceiling))

    model = icepool.Die([current])
    plan = Plan(Activity.THERAPY, analyst_dice=analyst)
    for found in odds(sheet(base, current, willpower=ceiling), plan, 3):
        model = model.map(month)
        expected = {value: float(model.probability(value)) for value in model}
        assert found.gauge == pytest.approx(expected, abs=1e-9)
        reached = float(model.probability(">=", min(base, ceiling)))
        assert found.goals["base"] == pytest.approx(reached, abs=1e-9)


def test_the_odds_of_a_cure_agree_with_seeded_play():
    before, source, seen = sheet(4, 2, Episode(START, 6, 2)), Random(4), Counter()
    for _ in range(1500):
        after = before
        for span in YEAR[:3]:
            after = play(SYSTEM.resolve(Month(span, THERAPY), after, TABLE), source).result
        seen.update(Month.goals(after, Table(Options(), YEAR[2].end)))
    played = {goal: times / 1500 for goal, times in seen.items()}
    assert odds(before, THERAPY, 3)[-1].goals == pytest.approx(played, abs=0.04)


@pytest.mark.parametrize("episode", [None, Episode(START, 4, 2)])
def test_reusing_months_that_ignore_dates_changes_no_odds(monkeypatch, episode):
    before = sheet(4, 3, episode, wounds=Wounds(aggravated=2), experience=4)
    plans = [THERAPY] * 3 + [Plan(purchases=("Willpower",)), REST, THERAPY]
    months = [Month(s, p) for s, p in zip(spans(START, 22, Unit.WEEKS), plans, strict=True)]
    reused = list(monthly_odds(SYSTEM, before, Options(), months))
    monkeypatch.setattr(SHORTCUTS, "ignores_dates", lambda month, sheet: False)
    assert reused == list(monthly_odds(SYSTEM, before, Options(), months))


def test_the_odds_end_early_rather_than_run_on():
    months = [Month(span, THERAPY) for span in YEAR]
    assert 0 < len(list(monthly_odds(SYSTEM, sheet(7, 1), Options(), months, max_paths=100))) < 12


@pytest.mark.parametrize(("current", "months"), [(3, 0), (2, 4), (1, None)])
def test_the_months_that_make_base_more_likely_than_not(current, months):
    # From 2, each month of rest fails 8 times in 10: 0.8 ** 3 is over a half, and 0.8 ** 4 is not.
    year = tuple(Month(span, REST) for span in YEAR[:10])
    found = downtime_odds(SYSTEM, sheet(3, current), Options(), year, planned=2)
    assert (found.months_to_likely, len(found.planned), found.is_cut_short) == (months, 2, False)
