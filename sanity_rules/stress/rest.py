"""Healing and rest. Stress Points come back as hit points do."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from math import ceil
from typing import Annotated

from sanity_rules.action import Action
from sanity_rules.bounds import Between
from sanity_rules.dice import Faces, Step, merged
from sanity_rules.procedure import Fact, Procedure
from sanity_rules.stress import refusals
from sanity_rules.stress.brink import pass_hours
from sanity_rules.stress.damage import Amount
from sanity_rules.stress.harm import total
from sanity_rules.stress.hero import TOP_LEVEL
from sanity_rules.stress.options import Options
from sanity_rules.stress.sheet import Sheet, StressTable
from sanity_rules.stress.side import Side
from sanity_rules.totals import Summed, SumWorking

HEALING = Step("stress.healing", SumWorking)
SPENT = {
    Side.BODY: Step("stress.hit_dice", SumWorking),
    Side.MIND: Step("stress.stress_dice", SumWorking),
}

SHORT_REST_HOURS = 1
LONG_REST_HOURS = 8

Dice = Annotated[int, Between(0, TOP_LEVEL)]


@dataclass(frozen=True, slots=True)
class Regained(Fact):
    id = "stress.regained"

    side: Side
    points: int
    now: int
    dice: int = 0  # spent in a short rest


def regain(sheet: Sheet, side: Side, points: int, dice: int = 0) -> Procedure[Sheet]:
    after = sheet.regain(side, points)
    now = after.track(side).points
    yield Regained(side, now - sheet.track(side).points, now, dice)
    return after


@dataclass(frozen=True, slots=True)
class Heal(Action[Sheet, Options]):
    amount: Amount
    side: Side = Side.BODY

    id = "stress.heal"
    topic = "rest"
    by_player = True
    in_play = False  # a character in a Breakdown can still have wounds healed

    def run(self, sheet: Sheet, table: StressTable) -> Procedure[Sheet]:
        if sheet.body.is_over:
            raise refusals.HealingTheDead
        if sheet.track(self.side).is_over:
            raise refusals.HealingABreakdown
        return (yield from regain(sheet, self.side, (yield from total(self.amount, HEALING))))


@dataclass(frozen=True, slots=True)
class Spending(Summed[int]):
    """Hit dice or stress dice. Each adds `each` to its face, and gives no less than 0."""

    each: int
    room: int  # more than this is wasted

    def total(self, faces: Faces) -> int:
        return sum(max(face + self.each, 0) for face in faces)

    def read(self, faces: Faces) -> int:
        return min(self.total(faces), self.room)

    def readings(self) -> Mapping[int, float]:
        one = [self.total((face,)) for face in range(1, self.die + 1)]
        sums = {0: 1.0}
        for _ in range(self.count):
            sums = merged(
                (min(so_far + points, self.room), chance / self.die)
                for so_far, chance in sums.items()
                for points in one
            )
        return sums

    def working(self, faces: Faces | None) -> SumWorking:
        total = None if faces is None else self.total(faces)
        return SumWorking(self.each * self.count, total=total)


def spending(sheet: Sheet, side: Side, dice: int, room: int) -> Spending:
    return Spending(SPENT[side], dice, sheet.modifier(side), room, die=sheet.die(side))


@dataclass(frozen=True, slots=True)
class Rested(Fact):
    id = "stress.rested"

    long: bool


@dataclass(frozen=True, slots=True)
class NoRelief(Fact):
    """The rest does nothing for this side of the sheet."""

    id = "stress.no_relief"

    side: Side
    long: bool
    over: bool


def can_spend(sheet: Sheet, side: Side) -> bool:
    track = sheet.track(side)
    return not (sheet.body.is_over or track.is_over or track.is_slipping)


def dice_to_fill(sheet: Sheet, side: Side) -> int:
    """How many of the dice left would, on average, bring back all that is missing."""
    faces = range(1, sheet.die(side) + 1)
    each = sum(max(face + sheet.modifier(side), 0) for face in faces) / len(faces)
    if not each or not can_spend(sheet, side):
        return 0
    return min(ceil(sheet.missing(side) / each), sheet.dice_left(side))


@dataclass(frozen=True, slots=True)
class ShortRest(Action[Sheet, Options]):
    """An hour, and up to this many dice. None is spent on a side that is full."""

    hit_dice: Dice = 0
    stress_dice: Dice = 0

    id = "stress.short_rest"
    topic = "rest"
    by_player = True
    choices = ("hit_dice", "stress_dice")

    def offers(self, sheet: Sheet, table: StressTable) -> list[dict[str, object]]:
        body, mind = dice_to_fill(sheet, Side.BODY), dice_to_fill(sheet, Side.MIND)
        pairs = dict.fromkeys([(body, mind), (0, mind), (body, 0), (0, 0)])
        return [{"hit_dice": hit, "stress_dice": stress} for hit, stress in pairs]

    def run(self, sheet: Sheet, table: StressTable) -> Procedure[Sheet]:
        yield Rested(long=False)
        sheet = pass_hours(sheet.calmed(), SHORT_REST_HOURS)
        for side, wanted in ((Side.BODY, self.hit_dice), (Side.MIND, self.stress_dice)):
            track, dice = sheet.track(side), min(wanted, sheet.dice_left(side))
            if not can_spend(sheet, side):
                yield NoRelief(side, False, track.is_over)
            elif dice and (room := sheet.missing(side)):
                points = yield spending(sheet, side, dice, room)
                sheet = sheet.with_track(side, replace(track, dice_spent=track.dice_spent + dice))
                sheet = yield from regain(sheet, side, points, dice)
        return sheet


@dataclass(frozen=True, slots=True)
class DiceRegained(Fact):
    id = "stress.dice_regained"

    side: Side
    dice: int


def sleep(sheet: Sheet, nights: int = 1) -> Procedure[Sheet]:
    """Long rests. Each restores all the points and half the dice of a side that had a point."""
    for side in Side:
        track = sheet.track(side)
        if not track.points or sheet.body.is_over:
            yield NoRelief(side, True, track.is_over)
            continue
        if sheet.missing(side):
            sheet = yield from regain(sheet, side, sheet.missing(side))
        if dice := min(max(sheet.hero.level // 2, 1) * nights, track.dice_spent):
            yield DiceRegained(side, dice)
            track = replace(sheet.track(side), dice_spent=track.dice_spent - dice)
            sheet = sheet.with_track(side, track)
    return replace(pass_hours(sheet.calmed(), LONG_REST_HOURS), temporary_hit_points=0)


@dataclass(frozen=True, slots=True)
class LongRest(Action[Sheet, Options]):
    id = "stress.long_rest"
    topic = "rest"
    by_player = True
    needs_approval = True

    def run(self, sheet: Sheet, table: StressTable) -> Procedure[Sheet]:
        yield Rested(long=True)
        return (yield from sleep(sheet))
