"""A month between adventures: any fight for life is settled, and every night is a long rest."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import partial
from typing import Self

from sanity_rules import recovery
from sanity_rules.bounds import Line
from sanity_rules.procedure import Fact, Procedure, unchanged
from sanity_rules.recovery import Recovery, Stage, bank
from sanity_rules.stress.brink import MAX_SAVES, pass_hours, save
from sanity_rules.stress.hero import TOP_LEVEL
from sanity_rules.stress.levels import AtTopLevel, LevelUp
from sanity_rules.stress.options import Options
from sanity_rules.stress.rest import sleep
from sanity_rules.stress.sheet import LONGEST_WAIT, Sheet, StressTable
from sanity_rules.stress.side import Side


class Activity(StrEnum):
    REST = "rest"
    TRAIN = "train"  # a month of it is a level
    WORK = "work"


@dataclass(frozen=True, slots=True)
class Plan(recovery.Plan):
    activity: Activity = Activity.REST
    subject: Line = ""  # of the work
    roll_hit_die: bool = False
    roll_stress_die: bool = False

    def continued(self) -> Self:
        """One plan gains one level."""
        return type(self)() if self.activity is Activity.TRAIN else self


@dataclass(frozen=True, slots=True)
class Spent(Fact):
    id = "stress.spent"

    activity: Activity
    subject: str


@dataclass(frozen=True, slots=True)
class SavesComeFirst(Fact):
    id = "stress.saves_come_first"

    side: Side


@dataclass(frozen=True, slots=True)
class NothingToRegain(Fact):
    id = "stress.nothing_to_regain"


def is_rested(sheet: Sheet) -> bool:
    return not any(sheet.missing(side) or sheet.track(side).dice_spent for side in Side)


def _save(side: Side, sheet: Sheet, table: StressTable) -> Procedure[Sheet]:
    return save(sheet, side) if sheet.must_save(side) else unchanged(sheet)


def _come_round(sheet: Sheet, table: StressTable) -> Procedure[Sheet]:
    return unchanged(pass_hours(sheet, LONGEST_WAIT))


@dataclass(frozen=True, slots=True)
class Month(Recovery[Sheet, Options]):
    plan: Plan

    def stages(self) -> Iterator[Stage[Sheet, Options]]:
        for side in Side:  # the body first, since Breakdown saves wait for it to wake
            yield from [partial(_save, side)] * MAX_SAVES
            yield _come_round
        yield self._nights
        if self.plan.activity is Activity.TRAIN:
            yield self._train

    def _nights(self, sheet: Sheet, table: StressTable) -> Procedure[Sheet]:
        yield Spent(self.plan.activity, self.plan.subject)
        return (yield from sleep(sheet, self.span.days))

    def _train(self, sheet: Sheet, table: StressTable) -> Procedure[Sheet]:
        done, banked = yield from bank(sheet.banked, "training", self.span)
        sheet = replace(sheet, banked=banked)
        if not done:
            return sheet
        level_up = LevelUp(self.plan.roll_hit_die, self.plan.roll_stress_die)
        return (yield from level_up.run(sheet, table))

    def advice(self, sheet: Sheet, table: StressTable) -> Iterator[Fact]:
        yield from (SavesComeFirst(side) for side in Side if sheet.track(side).is_slipping)
        if self.plan.activity is Activity.TRAIN and sheet.hero.level == TOP_LEVEL:
            yield AtTopLevel()
        if self.plan.activity is Activity.REST and is_rested(sheet):
            yield NothingToRegain()

    @classmethod
    def goals(cls, sheet: Sheet, table: StressTable) -> dict[str, bool]:
        return {"calm": not sheet.missing(Side.MIND), "rested": is_rested(sheet)}
