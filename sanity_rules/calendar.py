"""The game calendar: Gregorian, from year 1 to 9999."""

from calendar import monthrange
from dataclasses import dataclass
from datetime import date, timedelta
from enum import StrEnum
from functools import lru_cache
from itertools import pairwise

from sanity_rules.refusals import CalendarEnds

FOUR_WEEKS = 28


@lru_cache(maxsize=1024)  # the odds ask when one episode ends thousands of times
def months_after(day: date, months: int) -> date:
    """The same day of another month, or that month's last, held to the calendar's two ends."""
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    if year > date.max.year:
        return date.max
    if year < date.min.year:
        return date.min
    return date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))


class Unit(StrEnum):
    DAYS = "days"
    WEEKS = "weeks"
    MONTHS = "months"

    @property
    def in_a_month(self) -> int:
        return {Unit.DAYS: FOUR_WEEKS, Unit.WEEKS: 4, Unit.MONTHS: 1}[self]


@dataclass(frozen=True, slots=True)
class Span:
    """One month of a downtime, or the part of a month with which it ends."""

    start: date
    end: date

    @property
    def days(self) -> int:
        return (self.end - self.start).days

    @property
    def is_whole(self) -> bool:
        return self.days >= FOUR_WEEKS


def whole_months(start: date, count: int) -> tuple[Span, ...]:
    """As many of the next months as the calendar has room for."""
    count = min(count, (date.max.year - start.year) * 12 + 12 - start.month)
    ends = (months_after(start, months) for months in range(count + 1))
    return tuple(Span(*pair) for pair in pairwise(ends))


def following(last: Span, unit: Unit, count: int) -> tuple[Span, ...]:
    """What would come after a downtime's last month, were it longer: first the rest of that one."""
    if unit is Unit.MONTHS:
        return whole_months(last.end, count)
    first, room = FOUR_WEEKS - last.days % FOUR_WEEKS, (date.max - last.end).days
    days = (0, *range(first, room + 1, FOUR_WEEKS)[:count])
    return tuple(Span(*pair) for pair in pairwise(last.end + timedelta(day) for day in days))


def spans(start: date, length: int, unit: Unit) -> tuple[Span, ...]:
    """A stretch of time, month by month.

    Counted in days or weeks, four weeks make a month, so that it comes to the same however it is
    divided. Counted in months, 31 January leads to 28 February and then to 31 March.
    """
    days = length * FOUR_WEEKS // unit.in_a_month
    if unit is Unit.MONTHS:
        if len(months := whole_months(start, length)) == length:
            return months
    elif days <= (date.max - start).days:
        ends = (start + timedelta(day) for day in (*range(0, days, FOUR_WEEKS), days))
        return tuple(Span(*pair) for pair in pairwise(ends))
    raise CalendarEnds
