"""A night's rest for stress and damage; months of it for Insanity Points and Wounds."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Annotated

from sanity_rules import recovery
from sanity_rules.action import Action
from sanity_rules.bounds import Between
from sanity_rules.procedure import Fact, Procedure
from sanity_rules.recovery import Recovery, Stage, bank
from sanity_rules.secrecy import Secret
from sanity_rules.warhawks.options import MAX_GAIN, MAX_WOUNDS, Options
from sanity_rules.warhawks.refusals import NothingToPatch
from sanity_rules.warhawks.sheet import Sheet, WarhawksTable


@dataclass(frozen=True, slots=True)
class Rested(Fact):
    id = "warhawks.rested"

    stress: Annotated[int | None, Secret.MIND]  # cleared
    damage: int


def sleep(sheet: Sheet, nights: int, options: Options) -> Procedure[Sheet]:
    stress, damage = sheet.stress, sheet.damage
    if options.rest_clears is not None:
        limit = options.rest_clears * nights
        stress, damage = min(stress, limit), min(damage, limit)
    yield Rested(stress, damage)
    return replace(
        sheet, stress=sheet.stress - stress, damage=sheet.damage - damage, acting_out=False
    )


@dataclass(frozen=True, slots=True)
class NightsRest(Action[Sheet, Options]):
    id = "warhawks.nights_rest"
    topic = "award"

    def run(self, sheet: Sheet, table: WarhawksTable) -> Procedure[Sheet]:
        return sleep(sheet, 1, table.options)


@dataclass(frozen=True, slots=True)
class Plan(recovery.Plan):
    on_duty: bool = False  # the nights still count, but the month is not one of downtime


@dataclass(frozen=True, slots=True)
class PointShed(Fact):
    id = "warhawks.point_shed"
    secret = Secret.MIND

    points: int  # left


@dataclass(frozen=True, slots=True)
class WoundHealed(Fact):
    id = "warhawks.wound_healed"

    wounds: int  # left


@dataclass(frozen=True, slots=True)
class DamageCleared(Fact):
    id = "warhawks.damage_cleared"

    damage: int


@dataclass(frozen=True, slots=True)
class PatchUp(Action[Sheet, Options]):
    """A medic or a drug does at once what rest would, as far as the Storyteller says (house)."""

    damage: Annotated[int, Between(0, MAX_GAIN)] = 0
    wounds: Annotated[int, Between(0, MAX_WOUNDS)] = 0

    id = "warhawks.patch_up"
    topic = "damage"

    def run(self, sheet: Sheet, table: WarhawksTable) -> Procedure[Sheet]:
        damage, wounds = min(self.damage, sheet.damage), min(self.wounds, sheet.wounds)
        if not (damage or wounds):
            raise NothingToPatch
        if damage:
            yield DamageCleared(damage)
        for healed in range(1, wounds + 1):
            yield WoundHealed(sheet.wounds - healed)
        return replace(sheet, damage=sheet.damage - damage, wounds=sheet.wounds - wounds)


@dataclass(frozen=True, slots=True)
class Mending(Fact):
    """A month of rest that is not yet enough."""

    id = "warhawks.mending"
    secret = Secret.MIND

    wound: bool
    months_left: int


@dataclass(frozen=True, slots=True)
class OnDuty(Fact):
    """No Insanity Point or Wound will go."""

    id = "warhawks.on_duty"


def _rest_mind(sheet: Sheet, options: Options) -> Procedure[Sheet]:
    months = sheet.months_to_point + 1
    if months < options.months_per_point:
        yield Mending(wound=False, months_left=options.months_per_point - months)
        return replace(sheet, months_to_point=months)
    yield PointShed(sheet.points - 1)
    return replace(sheet, months_to_point=0, points=sheet.points - 1)


def _rest_body(sheet: Sheet, options: Options) -> Procedure[Sheet]:
    months = sheet.months_to_wound + 1
    if months < options.months_per_wound:
        yield Mending(wound=True, months_left=options.months_per_wound - months)
        return replace(sheet, months_to_wound=months)
    yield WoundHealed(sheet.wounds - 1)
    return replace(sheet, months_to_wound=0, wounds=sheet.wounds - 1)


@dataclass(frozen=True, slots=True)
class Month(Recovery[Sheet, Options]):
    plan: Plan

    def stages(self) -> Iterator[Stage[Sheet, Options]]:
        yield self._nights
        yield self._month

    def _nights(self, sheet: Sheet, table: WarhawksTable) -> Procedure[Sheet]:
        if sheet.stress or sheet.damage:
            sheet = yield from sleep(sheet, self.span.days, table.options)
        return sheet

    def _month(self, sheet: Sheet, table: WarhawksTable) -> Procedure[Sheet]:
        if sheet.is_lost or not (sheet.points or sheet.wounds):
            return sheet
        if self.plan.on_duty:
            yield OnDuty()
            return sheet
        done, banked = yield from bank(sheet.banked, "rest", self.span)
        sheet = replace(sheet, banked=banked)
        if done and sheet.points:
            sheet = yield from _rest_mind(sheet, table.options)
        if done and sheet.wounds:
            sheet = yield from _rest_body(sheet, table.options)
        return sheet

    def advice(self, sheet: Sheet, table: WarhawksTable) -> Iterator[Fact]:
        if self.plan.on_duty and (sheet.points or sheet.wounds):
            yield OnDuty()

    @classmethod
    def goals(cls, sheet: Sheet, table: WarhawksTable) -> dict[str, bool]:
        return {"clear": not sheet.points, "healed": not sheet.wounds}
