"""A stretch of game time, laid along the width of a chart."""

from dataclasses import dataclass
from datetime import date
from math import ceil

from campaign.words.dates import format_month
from sanity_rules.calendar import months_after

MAX_TICKS = 5  # as many as a phone has room to label


@dataclass(frozen=True, slots=True)
class Axis:
    start: date
    end: date

    def at(self, day: date) -> float:
        """How far along a day is, in percent. One outside the stretch is held to its edge."""
        share = (day - self.start).days / max((self.end - self.start).days, 1)
        return round(100 * min(max(share, 0), 1), 2)

    @property
    def ticks(self) -> list[tuple[float, str]]:
        """The first days of evenly spaced months, each with its place and its label."""
        months = (self.end.year - self.start.year) * 12 + self.end.month - self.start.month
        needed = ceil(months / MAX_TICKS)
        step = next((n for n in (1, 2, 3, 4, 6) if n >= needed), 12 * ceil(needed / 12))
        january = self.start.replace(month=1, day=1)
        days = (months_after(january, n) for n in range(0, months + self.start.month, step))
        return [
            (
                self.at(day),
                format_month(day) if step < 12 else f"{day.year}",
            )
            for day in days
            if day >= self.start
        ]
