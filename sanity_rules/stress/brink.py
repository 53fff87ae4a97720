"""At 0 points: Breakdown saves, death saves, and the ways back."""

from dataclasses import dataclass, replace
from typing import Annotated, ClassVar

from sanity_rules.action import Action
from sanity_rules.bounds import Between
from sanity_rules.dice import Step
from sanity_rules.procedure import Fact, Procedure, unchanged
from sanity_rules.stress import refusals
from sanity_rules.stress.d20 import EDGES, D20Working, Edge, LastSave, Luck
from sanity_rules.stress.options import Options
from sanity_rules.stress.sheet import MAX_SAVES_DUE, SAVES, Sheet, StressTable
from sanity_rules.stress.side import Side

STEPS = {
    Side.BODY: Step("stress.death_save", D20Working),
    Side.MIND: Step("stress.breakdown_save", D20Working),
}

MAX_SAVES = 2 * SAVES - 1  # before one count or the other is full


@dataclass(frozen=True, slots=True)
class HeldOn(Fact):
    """A death save or a Breakdown save, and the counts after it."""

    id = "stress.held_on"

    side: Side
    luck: Luck
    successes: int
    failures: int


@dataclass(frozen=True, slots=True)
class NoSaveDue(Fact):
    """Help came between the call for a save and its roll, or the character fell unconscious."""

    id = "stress.no_save_due"

    side: Side
    paused: bool


def save(sheet: Sheet, side: Side, edge: Edge = Edge.NONE, bonus: int = 0) -> Procedure[Sheet]:
    luck = yield LastSave(STEPS[side], edge.dice, edge, bonus)
    track = sheet.track(side)
    if luck is Luck.RALLY:
        track = replace(track, points=1)
    elif luck is Luck.SUCCESS:
        track = replace(track, successes=track.successes + 1)
    else:
        track = track.fail(2 if luck is Luck.TWO_FAILURES else 1)
    yield HeldOn(side, luck, track.successes, track.failures)
    return sheet.with_track(side, track)


@dataclass(frozen=True, slots=True)
class HoldOn(Action[Sheet, Options]):
    """Roll this turn's save, on a side that has no points left."""

    edge: Edge = Edge.NONE
    bonus: Annotated[int, Between(-20, 20)] = 0

    side: ClassVar[Side]
    id = "stress.hold_on"
    topic = "brink"
    by_player = True
    in_play = False  # a character in a Breakdown can be dying too
    answers_call = True
    choices = ("edge",)

    def offers(self, sheet: Sheet, table: StressTable) -> list[dict[str, object]]:
        return EDGES if sheet.must_save(self.side) else [{}]

    def hindrance(self, sheet: Sheet, table: StressTable) -> refusals.SaveAlreadyRolled | None:
        is_spent = sheet.must_save(self.side) and sheet.track(self.side).saves_due == 0
        return refusals.SaveAlreadyRolled() if is_spent else None

    def run(self, sheet: Sheet, table: StressTable) -> Procedure[Sheet]:
        if not sheet.must_save(self.side):
            yield NoSaveDue(self.side, paused=sheet.track(self.side).is_slipping)
            return sheet
        track = sheet.track(self.side)
        left = max((track.saves_due or 0) - 1, 0)
        sheet = sheet.with_track(self.side, replace(track, saves_due=left))
        return (yield from save(sheet, self.side, self.edge, self.bonus))


@dataclass(frozen=True, slots=True)
class BreakdownSave(HoldOn):
    id = "stress.breakdown_save"
    side = Side.MIND


@dataclass(frozen=True, slots=True)
class DeathSave(HoldOn):
    id = "stress.death_save"
    side = Side.BODY


def next_turn(sheet: Sheet) -> Sheet:
    """Each side that is slipping is due one more save."""
    for side in filter(sheet.must_save, Side):
        track = sheet.track(side)
        due = min((track.saves_due or 0) + 1, MAX_SAVES_DUE)
        sheet = sheet.with_track(side, replace(track, saves_due=due))
    return sheet


def after_the_scene(sheet: Sheet) -> Sheet:
    """A rage ends, and anyone who has rolled their turn's save may roll again."""
    for side in Side:
        if (track := sheet.track(side)).saves_due == 0:
            sheet = sheet.with_track(side, replace(track, saves_due=None))
    return sheet.calmed()


def pass_hours(sheet: Sheet, hours: int) -> Sheet:
    """A stable character has a point back when their 1d4 hours are up."""
    if sheet.body.is_over:
        return sheet
    for side in Side:
        if (track := sheet.track(side)).hours:
            left = max(track.hours - hours, 0)
            sheet = sheet.with_track(side, replace(track, hours=left, points=int(not left)))
    return sheet


@dataclass(frozen=True, slots=True)
class Waited(Fact):
    id = "stress.waited"

    hours: int


@dataclass(frozen=True, slots=True)
class Wait(Action[Sheet, Options]):
    hours: Annotated[int, Between(1, 24)] = 1

    id = "stress.wait"
    topic = "rest"
    in_play = False

    def run(self, sheet: Sheet, table: StressTable) -> Procedure[Sheet]:
        yield Waited(self.hours)
        return pass_hours(sheet, self.hours)


@dataclass(frozen=True, slots=True)
class Stabilise(Action[Sheet, Options]):
    """Make the character stable, as three successes would, by first aid or a friend's voice."""

    side: Side = Side.MIND

    id = "stress.stabilise"
    topic = "rest"
    in_play = False

    def run(self, sheet: Sheet, table: StressTable) -> Procedure[Sheet]:
        track = sheet.track(self.side)
        if not track.is_slipping:
            raise refusals.NothingToStabilise(self.side)
        return unchanged(sheet.with_track(self.side, replace(track, successes=SAVES)))


@dataclass(frozen=True, slots=True)
class Restore(Action[Sheet, Options]):
    """Magic on the level of resurrection ends a Breakdown, or death, and leaves 1 point."""

    side: Side = Side.MIND

    id = "stress.restore"
    topic = "rest"
    in_play = False

    def run(self, sheet: Sheet, table: StressTable) -> Procedure[Sheet]:
        if not sheet.track(self.side).is_over:
            raise refusals.NothingToRestore(self.side)
        return unchanged(sheet.regain(self.side, 1))


def spare(sheet: Sheet) -> Sheet:
    """Take back the last failed save, and with it the death or the Breakdown."""
    for side in Side:
        if (track := sheet.track(side)).is_over:
            sheet = sheet.with_track(side, replace(track, failures=SAVES - 1, ended=None))
    return replace(sheet, breakdown=None)
