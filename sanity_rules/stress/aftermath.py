"""What follows from the points and the counts on a sheet, however they came to be there."""

from dataclasses import dataclass, replace

from sanity_rules.dice import Step
from sanity_rules.procedure import Fact, Procedure
from sanity_rules.stress import refusals
from sanity_rules.stress.hero import settled
from sanity_rules.stress.options import Entry
from sanity_rules.stress.sheet import (
    LONGEST_WAIT,
    MAX_REMEMBERED,
    SAVES,
    Breakdown,
    Sheet,
    StressTable,
    Track,
)
from sanity_rules.stress.side import Side
from sanity_rules.totals import SumWorking, Total

HOURS = Step("stress.hours", SumWorking, topic="brink")
BREAKDOWN = Step("stress.breakdown", SumWorking, by_storyteller=True, topic="brink")


@dataclass(frozen=True, slots=True)
class Emptied(Fact):
    """Unconscious, or in a Fugue State."""

    id = "stress.emptied"

    side: Side


@dataclass(frozen=True, slots=True)
class CameRound(Fact):
    id = "stress.came_round"

    side: Side


@dataclass(frozen=True, slots=True)
class Stabilised(Fact):
    id = "stress.stabilised"

    side: Side
    hours: int


@dataclass(frozen=True, slots=True)
class Died(Fact):
    id = "stress.died"


@dataclass(frozen=True, slots=True)
class BrokeDown(Fact):
    id = "stress.broke_down"

    name: str
    effect: str


@dataclass(frozen=True, slots=True)
class Returned(Fact):
    """From death, or from a Breakdown."""

    id = "stress.returned"

    side: Side


def settle(before: Sheet, after: Sheet, table: StressTable) -> Procedure[Sheet]:
    if after.hero is not before.hero:
        after = replace(after, hero=settled(before.hero, after.hero))
    for side in Side:
        after = _within_maximum(before, after, side)
    return (yield from follow(after, table))


def _within_maximum(before: Sheet, after: Sheet, side: Side) -> Sheet:
    """Points move with their maximum, but that alone never takes them to 0 or from it."""
    track, was, maximum = after.track(side), before.track(side).points, after.maximum(side)
    points = track.points
    if points > max(was, maximum):
        raise refusals.OverMaximum(side, maximum)
    if points and was and track != before.track(side) and _has_counts(track):
        raise refusals.SavesAboveZero(side)
    if points == was > 0 and after.hero is not before.hero:
        points = max(points + maximum - before.maximum(side), 1)
    points, spent = min(points, maximum), min(track.dice_spent, after.hero.level)
    if (points, spent) == (track.points, track.dice_spent):
        return after
    return after.with_track(side, replace(track, points=points, dice_spent=spent))


def _has_counts(track: Track) -> bool:
    return bool(track.successes or track.failures or track.hours)


def follow(sheet: Sheet, table: StressTable) -> Procedure[Sheet]:
    """Begin and end the states that the numbers call for. A second run finds nothing to do."""
    for side in Side:
        sheet = sheet.with_track(side, (yield from _follow_track(sheet.track(side), side, table)))
    if sheet.mind.is_over and not sheet.breakdown:
        entry = yield from _roll_on(table.options.breakdowns)
        yield BrokeDown(entry.name, entry.effect)
        sheet = replace(sheet, breakdown=Breakdown(entry, table.today))
    elif sheet.breakdown and not sheet.mind.is_over:
        cured = (*sheet.cured, replace(sheet.breakdown, end=table.today))
        sheet = replace(sheet, breakdown=None, cured=cured[-MAX_REMEMBERED:])
    return sheet if sheet.is_conscious else sheet.calmed()


def _follow_track(track: Track, side: Side, table: StressTable) -> Procedure[Track]:
    if track.ended and (track.points or not track.is_over):
        yield Returned(side)
    elif track.points and track.emptied:
        yield CameRound(side)
    if track.points:
        return Track(track.points, track.dice_spent)
    if track.is_over:
        if side is Side.BODY and not track.ended:
            yield Died()
        dates = track.emptied or table.today, track.ended or table.today
        return Track(0, track.dice_spent, 0, SAVES, 0, *dates)
    if not track.emptied:
        yield Emptied(side)
    if track.successes == SAVES:
        hours = yield Total(HOURS, 1, die=LONGEST_WAIT)
        yield Stabilised(side, hours)
        track = Track(0, track.dice_spent, hours=hours, emptied=track.emptied)
    hours = 0 if track.successes or track.failures else track.hours
    return replace(track, hours=hours, emptied=track.emptied or table.today, ended=None)


def _roll_on(entries: tuple[Entry, ...]) -> Procedure[Entry]:
    line: int = (yield Total(BREAKDOWN, 1, die=len(entries))) if len(entries) > 1 else 1
    return entries[line - 1]
