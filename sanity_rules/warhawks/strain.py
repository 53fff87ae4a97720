"""Stress and damage. Each gain of either is followed by a test against all that is held."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Annotated

from sanity_rules.action import Action, Encounter, Horror
from sanity_rules.bases import BaseRating
from sanity_rules.bounds import Between, Line
from sanity_rules.dice import Step
from sanity_rules.procedure import Fact, Procedure
from sanity_rules.secrecy import Secret
from sanity_rules.totals import Reaches, SumWorking
from sanity_rules.warhawks.options import MAX_GAIN, MAX_WOUNDS, Options, Stat
from sanity_rules.warhawks.refusals import TooMuchHeld
from sanity_rules.warhawks.sheet import MAX_HELD, Sheet, WarhawksTable

WILL_TEST = Step("warhawks.will_test", SumWorking, secret=Secret.MIND, secret_working=Secret.HORROR)
BODY_TEST = Step("warhawks.body_test", SumWorking, secret=Secret.SHEET)


class Verdict(StrEnum):
    ROLL = "roll"
    PASS = "pass"
    FAIL = "fail"


Ruling = Annotated[Verdict, Secret.STORYTELLER]  # the Storyteller's word in place of the dice
RULINGS = {"pass": {"verdict": Verdict.PASS}, "fail": {"verdict": Verdict.FAIL}}
Gain = Annotated[int, Between(1, MAX_GAIN)]


@dataclass(frozen=True, slots=True)
class Rating(BaseRating):
    stress: Gain


def holding(sheet: Sheet, stat: Stat, held: int, options: Options) -> Reaches:
    """The test of Will against stress, or of Body against damage."""
    step = WILL_TEST if stat is Stat.WILL else BODY_TEST
    return Reaches(step, sheet.dice(stat, options), options.to_beat(held), die=options.die)


def _holds(
    sheet: Sheet, stat: Stat, held: int, verdict: Verdict, options: Options
) -> Procedure[bool]:
    if verdict is Verdict.ROLL:
        return bool((yield holding(sheet, stat, held, options)))
    if verdict is Verdict.PASS and held > MAX_HELD:
        raise TooMuchHeld(held, MAX_HELD)
    return verdict is Verdict.PASS


@dataclass(frozen=True, slots=True)
class Stressed(Fact):
    id = "warhawks.stressed"

    gained: Annotated[int | None, Secret.MIND, Secret.HORROR]
    held: Annotated[int | None, Secret.MIND, Secret.HORROR]  # what the test was against
    passed: bool
    ruled: bool


@dataclass(frozen=True, slots=True)
class Snapped(Fact):
    """A new Insanity Point, acted on at once."""

    id = "warhawks.snapped"

    psychosis: str
    points: Annotated[int | None, Secret.MIND]
    out: bool


def after_test(held: int, points: int, passed: bool) -> tuple[int, int]:
    """Stress is kept on a pass. A failure turns all of it into one Insanity Point."""
    return (held, points) if passed else (0, points + 1)


def gain_stress(sheet: Sheet, amount: int, verdict: Verdict, options: Options) -> Procedure[Sheet]:
    if not amount or sheet.is_lost:
        return sheet
    held = sheet.stress + amount
    passed = yield from _holds(sheet, Stat.WILL, held, verdict, options)
    yield Stressed(amount, held, passed, verdict is not Verdict.ROLL)
    stress, points = after_test(held, sheet.points, passed)
    sheet = replace(sheet, stress=stress, points=points, acting_out=sheet.acting_out or not passed)
    if not passed:
        yield Snapped(sheet.psychosis, sheet.points, sheet.is_lost)
    return sheet


@dataclass(frozen=True, slots=True)
class Damaged(Fact):
    id = "warhawks.damaged"

    gained: int
    held: Annotated[int | None, Secret.SHEET]
    passed: bool
    ruled: bool


@dataclass(frozen=True, slots=True)
class Wounded(Fact):
    id = "warhawks.wounded"

    wounds: Annotated[int | None, Secret.SHEET]
    dice: Annotated[int | None, Secret.SHEET]  # that they remove in all
    down: bool


def take_damage(sheet: Sheet, amount: int, verdict: Verdict, options: Options) -> Procedure[Sheet]:
    held = sheet.damage + amount
    passed = yield from _holds(sheet, Stat.BODY, held, verdict, options)
    yield Damaged(amount, held, passed, verdict is not Verdict.ROLL)
    if passed:
        return replace(sheet, damage=held)
    sheet = replace(sheet, damage=0, wounds=min(sheet.wounds + 1, MAX_WOUNDS))
    yield Wounded(sheet.wounds, sheet.wounds * options.dice_per_wound, sheet.is_down(options))
    return sheet


@dataclass(frozen=True, slots=True)
class FaceHorror(Encounter[Sheet, Options]):
    horror: Horror[Rating]
    verdict: Ruling = Verdict.ROLL

    id = "warhawks.face_horror"
    rulings = RULINGS

    def run(self, sheet: Sheet, table: WarhawksTable) -> Procedure[Sheet]:
        return gain_stress(sheet, self.horror.rating.stress, self.verdict, table.options)


@dataclass(frozen=True, slots=True)
class Caused(Fact):
    id = "warhawks.caused"

    cause: str


@dataclass(frozen=True, slots=True)
class GainStress(Action[Sheet, Options]):
    """Stress from anything that is not in the bestiary."""

    amount: Gain = 1
    cause: Line = ""
    verdict: Ruling = Verdict.ROLL

    id = "warhawks.gain_stress"
    topic = "horror"
    rulings = RULINGS

    def heading(self) -> str:
        return self.cause

    def run(self, sheet: Sheet, table: WarhawksTable) -> Procedure[Sheet]:
        if self.cause:
            yield Caused(self.cause)
        return (yield from gain_stress(sheet, self.amount, self.verdict, table.options))


@dataclass(frozen=True, slots=True)
class TakeDamage(Action[Sheet, Options]):
    amount: Gain = 1
    verdict: Ruling = Verdict.ROLL

    id = "warhawks.take_damage"
    topic = "damage"
    by_player = True
    public = True
    rulings = RULINGS

    def run(self, sheet: Sheet, table: WarhawksTable) -> Procedure[Sheet]:
        return take_damage(sheet, self.amount, self.verdict, table.options)
