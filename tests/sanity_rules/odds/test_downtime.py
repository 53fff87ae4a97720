"""The short cuts through a downtime change none of its odds."""

from dataclasses import replace
from datetime import date

import pytest

from sanity_rules import registry
from sanity_rules.calendar import Span, Unit, spans
from sanity_rules.odds.downtime import monthly_odds
from sanity_rules.odds.shortcuts import shortcuts_for
from sanity_rules.storyteller.person import Wounds
from sanity_rules.stress import downtime as stress
from sanity_rules.virtue import downtime as virtue
from tests.sanity_rules.stress.cast import hero
from tests.sanity_rules.virtue.cast import sheet

# Whole months of several lengths, then a few days, then whole months again.
SPANS = (
    *spans(date(1926, 1, 1), 4, Unit.MONTHS),
    Span(date(1926, 5, 1), date(1926, 5, 4)),
    *spans(date(1926, 5, 4), 3, Unit.MONTHS),
)
DAILY = virtue.Plan(virtue.Meditation.DAILY)
REST = stress.Plan()
TRAIN = stress.Plan(stress.Activity.TRAIN, roll_stress_die=True)
MENDING = sheet(5, 1, wounds=Wounds(aggravated=2), experience=60)
DRAINED = sheet(9, 0)
MEDITATED = DRAINED.with_mind(replace(DRAINED.mind, meditated=date(1926, 1, 3)))
VIRTUE_PLANS = [DAILY, DAILY, DAILY, virtue.Plan(buy_sanity=True), *[DAILY] * 4]
STRESS_PLANS = [REST, REST, TRAIN, REST, TRAIN, TRAIN, REST, REST]


@pytest.mark.parametrize(
    ("key", "before", "plans"),
    [
        ("virtue", MENDING, VIRTUE_PLANS),
        ("virtue", MEDITATED, VIRTUE_PLANS),
        ("virtue", sheet(5, experience=60), VIRTUE_PLANS),
        ("stress", hero(hp=0, sp=0), STRESS_PLANS),
        ("stress", hero(temporary=5, raging=True), STRESS_PLANS),
    ],
)
def test_passing_over_unchanging_months_and_like_stages_changes_no_odds(
    monkeypatch, key, before, plans
):
    system = registry.system(key)
    months = [system.recovery(span, plan) for span, plan in zip(SPANS, plans, strict=True)]
    quick = list(monthly_odds(system, before, system.options(), months))
    monkeypatch.setattr(shortcuts_for(system), "ignores_dates", lambda month, sheet: False)
    monkeypatch.setattr(shortcuts_for(system), "stage_key", lambda stage, sheet: object())
    slow = list(monthly_odds(system, before, system.options(), months))
    assert len(slow) == len(SPANS)
    assert quick == slow
