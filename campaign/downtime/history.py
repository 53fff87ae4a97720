"""A chart of a character's gauge over game time, from the values that the ledger stores."""

from dataclasses import dataclass
from datetime import date
from itertools import accumulate, pairwise
from math import ceil

from django.db.models import Q

from campaign.campaigns import stored
from campaign.campaigns.access import Seat
from campaign.characters.models import Character, Entry
from campaign.characters.projection import ShownEntry, show_entry
from campaign.characters.reading import entries_of, newest_first
from campaign.downtime.axis import Axis
from campaign.words.dates import format_day
from sanity_rules.system import Gauge

PAGE = 40
MAX_GRID_LINES = 5  # above zero


@dataclass(frozen=True, slots=True)
class Point:
    day: date
    x: float  # in percent
    gauge: Gauge
    change: int | None
    cause: ShownEntry | None  # none where its entry is closed to this viewer


@dataclass(frozen=True, slots=True)
class History:
    points: list[Point]  # the oldest first
    end: Gauge  # where the lines stop
    axis: Axis
    top: int
    earlier: int | None  # the entry before which there is more

    @property
    def levels(self) -> range:
        """The values that have a grid line."""
        return range(0, self.top + 1, ceil(self.top / MAX_GRID_LINES))

    @property
    def ticks(self) -> list[tuple[float, str]]:
        """A chart that no month begins in is labelled with its first day."""
        return self.axis.labelled_ticks if self.axis.ticks else [(0, format_day(self.axis.start))]

    def height(self, value: int) -> float:
        """In percent, from the top."""
        return round(100 - 100 * value / self.top, 2)

    def line(self, mark: str = "") -> str:
        """An SVG path in steps, of the gauge's value or of one of its marks."""
        stops = [*((point.x, point.gauge) for point in self.points), (100, self.end)]
        levels = [(x, gauge.marks.get(mark, 0) if mark else gauge.value) for x, gauge in stops]
        steps = (
            f"H{x}V{self.height(new)}" for (_, old), (x, new) in pairwise(levels) if new != old
        )
        return f"M0 {self.height(levels[0][1])}{''.join(steps)}H100"


def show_history(seat: Seat, character: Character, before: int = 0) -> History:
    """The latest steps, or those before an entry. What was undone never happened."""
    steps = Entry.objects.filter(gauge__isnull=False, undone=False)
    steps = steps.filter(Q(reverses=None) | Q(alone=True))  # The latter kept the steps before it.
    steps = newest_first(steps, "character", character.pk)
    steps = steps.filter(pk__lt=before) if before else steps
    rows = list(steps.values_list("pk", "date", "gauge")[: PAGE + 1])[::-1]
    gauges = [stored.load(Gauge, gauge) for _, _, gauge in rows]
    changes = [None, *(new.value - old.value for old, new in pairwise(gauges))]
    earlier = rows[1][0] if len(rows) > PAGE else None
    rows, gauges, changes = rows[-PAGE:], gauges[-PAGE:], changes[-PAGE:]

    visible = entries_of(seat, character, [pk for pk, _, _ in rows])
    causes = {entry.pk: show_entry(seat, entry, with_dice=False) for entry in visible}

    # A late month, or a date set back, is drawn where it came in play, so the line never doubles.
    today = seat.campaign.today
    days = list(accumulate((min(day, today) for _, day, _ in rows), max))
    axis = Axis(days[0] if days else today, days[-1] if before and days else today)
    points = [
        Point(day, axis.at(drawn), gauge, change, causes.get(pk))
        for (pk, day, _), drawn, gauge, change in zip(rows, days, gauges, changes, strict=False)
    ]
    end = gauges[-1] if before and gauges else seat.system.gauge(character.sheet, seat.table)
    top = max(n for each in (*gauges, end) for n in (1, each.top, each.value, *each.marks.values()))
    return History(points, end, axis, top, earlier)
