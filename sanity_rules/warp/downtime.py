"""A month of downtime. The source has no recovery, so care is a house rule, and off by default."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from sanity_rules import recovery
from sanity_rules.bounds import Line
from sanity_rules.procedure import Fact, Procedure, without_dice
from sanity_rules.recovery import Carer, Recovery, Stage, bank
from sanity_rules.secrecy import Secret
from sanity_rules.warp.cracks import mend
from sanity_rules.warp.options import Options
from sanity_rules.warp.sheet import CENTRAL, Sheet, WarpTable
from sanity_rules.warp.wounds import change_hit_points


class Activity(StrEnum):
    REST = "rest"
    # Care for one thing turns to the other when none of the first is left.
    MADNESS = "madness"
    CRACKS = "cracks"


@dataclass(frozen=True, slots=True)
class Plan(recovery.Plan):
    activity: Activity = Activity.REST
    trait: Line = ""  # the key of the Trait to mend first

    @property
    def wants_carer(self) -> bool:
        return self.activity is not Activity.REST

    def untreated(self) -> Self:
        return replace(self, activity=Activity.REST)


@dataclass(frozen=True, slots=True)
class Eased(Fact):
    id = "warp.eased"
    secret = Secret.MIND

    madness: int


class Reason(StrEnum):
    NO_RECOVERY = "no_recovery"
    NO_CARE = "no_care"
    WHOLE = "whole"


@dataclass(frozen=True, slots=True)
class Unmended(Fact):
    id = "warp.unmended"
    secret = Secret.MIND

    reason: Reason


@dataclass(frozen=True, slots=True)
class Month(Recovery[Sheet, Options]):
    plan: Plan

    typical_carer = Carer(0)

    def stages(self) -> Iterator[Stage[Sheet, Options]]:
        yield self._care
        yield self._heal

    def _obstacle(self, sheet: Sheet, table: WarpTable) -> Reason | None:
        if not (sheet.mind.madness or sheet.mind.cracks):
            return Reason.WHOLE
        if not table.options.care:
            return Reason.NO_RECOVERY
        return None if self.plan.wants_carer else Reason.NO_CARE

    def _care(self, sheet: Sheet, table: WarpTable) -> Procedure[Sheet]:
        """Once a month of care is complete, ease Madness or mend a crack."""
        if reason := self._obstacle(sheet, table):
            yield Unmended(reason)
            return sheet
        complete, banked = yield from bank(sheet.banked, "care", self.span)
        sheet, mind = replace(sheet, banked=banked), sheet.mind
        if not complete:
            return sheet
        if mind.madness and (self.plan.activity is Activity.MADNESS or not mind.cracks):
            yield Eased(mind.madness - 1)
            return sheet.with_mind(mind.madness - 1, mind.cracks)
        # Failing the Trait that the plan names, the one with the fewest sound dice.
        key = min(
            (key for key in (CENTRAL, *sheet.sides) if sheet.cracks_in(key)),
            key=lambda key: (key != self.plan.trait, sheet.sound_dice(key)),
        )
        return (yield from mend(sheet, sheet.cracks_in(key)[-1]))

    def _heal(self, sheet: Sheet, table: WarpTable) -> Procedure[Sheet]:
        points = min(sheet.person.damage, self.span.days * table.options.healing)
        return (yield from change_hit_points(sheet, points)) if points else sheet

    def advice(self, sheet: Sheet, table: WarpTable) -> Iterator[Fact]:
        if reason := self._obstacle(sheet, table):
            yield Unmended(reason)

    def foreseen(self, sheet: Sheet, table: WarpTable) -> Sheet:
        return without_dice(self._heal(sheet, table))

    @classmethod
    def goals(cls, sheet: Sheet, table: WarpTable) -> dict[str, bool]:
        return {"calm": not sheet.mind.madness, "mended": not sheet.mind.cracks}

    @classmethod
    def as_carer(cls, sheet: Sheet, table: WarpTable) -> Carer | None:
        """Care takes no roll, so anyone who is sane and on their feet can give it."""
        return None if sheet.is_lost or sheet.person.is_down else Carer(0)
