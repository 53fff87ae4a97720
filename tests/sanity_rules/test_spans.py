from datetime import date, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sanity_rules.calendar import Span, Unit, spans
from sanity_rules.procedure import replay
from sanity_rules.recovery import bank
from sanity_rules.refusals import CalendarEnds

START = date(1926, 3, 17)


@pytest.mark.parametrize(
    ("start", "ends"),
    [
        (date(1926, 1, 31), [date(1926, 2, 28), date(1926, 3, 31), date(1926, 4, 30)]),
        (date(1928, 1, 30), [date(1928, 2, 29), date(1928, 3, 30), date(1928, 4, 30)]),
        (date(899, 12, 31), [date(900, 1, 31), date(900, 2, 28), date(900, 3, 31)]),
    ],
)
def test_months_keep_their_day_past_a_short_month(start, ends):
    months = spans(start, 3, Unit.MONTHS)
    assert [span.end for span in months] == ends
    assert all(span.is_whole for span in months)


def test_weeks_come_four_to_a_month():
    assert [span.days for span in spans(START, 10, Unit.WEEKS)] == [28, 28, 14]
    assert [span.days for span in spans(START, 28, Unit.DAYS)] == [28]


@pytest.mark.parametrize(("length", "unit"), [(2, Unit.MONTHS), (47, Unit.DAYS)])
def test_the_calendar_ends(length, unit):
    start = date(9999, 11, 15)
    assert spans(start, length - 1, unit)[-1].end.month == 12
    with pytest.raises(CalendarEnds):
        spans(start, length, unit)


@settings(derandomize=True, max_examples=50)
@given(st.lists(st.integers(1, 90), max_size=8))
def test_days_make_the_same_months_however_they_are_divided(lengths):
    months, banked = 0, {}
    for length in lengths:
        for span in spans(START, length, Unit.DAYS):
            complete, banked = replay(bank(banked, "rest", span)).result
            months += complete
    assert (months, banked.get("rest", 0)) == divmod(sum(lengths), 28)


def test_each_activity_is_banked_apart():
    fortnight = Span(START, START + timedelta(14))
    assert replay(bank({"rest": 14}, "therapy", fortnight)).result == (
        False,
        {"rest": 14, "therapy": 14},
    )
