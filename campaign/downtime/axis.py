"""A stretch of game time, laid along the width of a chart."""

from dataclasses import dataclass
from datetime import date
from math import ceil
from typing import NamedTuple

from campaign.words.dates import format_month
from sanity_rules.calendar import months_after

MAX_TICKS = 5  # as many as a phone has room to label
LAST_LABEL = 86  # in percent: one further along would run off the chart
MIN_BAR_WIDTH = 0.5


class Bar(NamedTuple):
    """In percent."""

    x: float
    width: float


@dataclass(frozen=True, slots=True)
class Axis:
    start: date
    end: date

    def at(self, day: date) -> float:
        """How far along a day is, in percent. One outside the stretch is held to its edge."""
        share = (day - self.start).days / max((self.end - self.start).days, 1)
        return round(100 * min(max(share, 0), 1), 2)

    def bar(self, start: date | None, end: date | None) -> Bar:
        """One with no start or no end runs to that edge."""
        left, right = self.at(start or self.start), self.at(end or self.end)
        return Bar(left, round(max(right - left, MIN_BAR_WIDTH), 2))

    @property
    def labelled_ticks(self) -> list[tuple[float, str]]:
        return [(x, label) for x, label in self.ticks if x < LAST_LABEL]

    @property
    def ticks(self) -> list[tuple[float, str]]:
        """The first days of evenly spaced months, each with its place and its label."""
        months = (self.end.year - self.start.year) * 12 + self.end.month - self.start.month
        needed = ceil(months / MAX_TICKS)
        step = next((n for n in (1, 2, 3, 4, 6) if n >= needed), 12 * ceil(needed / 12))
        january = self.start.replace(month=1, day=1)
        days = (months_after(january, n) for n in range(0, months + self.start.month, step))
        return [
            (self.at(day), format_month(day) if step < 12 else str(day.year))
            for day in days
            if day >= self.start
        ]
