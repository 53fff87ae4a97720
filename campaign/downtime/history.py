"""A mind over game time, from the gauge that the ledger stores whenever it moves."""

from dataclasses import dataclass
from datetime import date
from itertools import accumulate, pairwise

from campaign.campaigns import stored
from campaign.campaigns.access import Seat
from campaign.characters import access
from campaign.characters.models import Character
from campaign.characters.projection import ShownEntry, for_showing, show_entry
from campaign.downtime.axis import Axis
from sanity_rules.system import Gauge

PAGE = 40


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


def history(seat: Seat, character: Character, before: int = 0) -> History:
    """The latest steps, or those before an entry. What was undone never happened."""
    steps = character.entries.filter(gauge__isnull=False, undone=False, reverses=None)
    steps = steps.filter(pk__lt=before) if before else steps
    rows = list(steps.order_by("-pk").values_list("pk", "date", "gauge")[: PAGE + 1])[::-1]
    gauges = [stored.load(Gauge, gauge) for _, _, gauge in rows]
    changes = [None, *(new.value - old.value for old, new in pairwise(gauges))]
    earlier = rows[1][0] if len(rows) > PAGE else None
    rows, gauges, changes = rows[-PAGE:], gauges[-PAGE:], changes[-PAGE:]

    visible = access.visible_entries(seat).filter(pk__in=[pk for pk, _, _ in rows])
    causes = {entry.pk: show_entry(seat, entry) for entry in for_showing(visible)}
    for cause in causes.values():
        cause.throws.clear()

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
