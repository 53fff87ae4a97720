"""Psychic powers, which cost their user stress and may stress their target."""

from dataclasses import dataclass, replace
from typing import Any

from sanity_rules.action import Action
from sanity_rules.bounds import Name
from sanity_rules.errors import Illegal
from sanity_rules.procedure import Fact, Procedure
from sanity_rules.shelves import find
from sanity_rules.warhawks.options import Options, Power
from sanity_rules.warhawks.ordinary import must_stand
from sanity_rules.warhawks.sheet import MOST_POWERS, Sheet, WarhawksTable
from sanity_rules.warhawks.strain import GainStress, Ruling, Verdict, gain_stress


def _known(sheet: Sheet, name: str, options: Options) -> Power:
    for power in sheet.known_powers(options):
        if power.name == name:
            return power
    raise Illegal(f"“{name}” is not one of this character's powers.")


@dataclass(frozen=True, slots=True)
class PowerLearned(Fact):
    name: str


@dataclass(frozen=True, slots=True)
class LearnPower(Action[Sheet, Options]):
    name: Name

    by_player = True
    in_play = False

    def run(self, sheet: Sheet, table: WarhawksTable) -> Procedure[Sheet]:
        power = find(table.options, "powers", self.name)
        if any(known.name == power.name for known in sheet.powers):
            raise Illegal(f"{power.name} is already on the sheet.")
        if len(sheet.powers) >= MOST_POWERS:
            raise Illegal(f"A sheet holds at most {MOST_POWERS} powers.")
        yield PowerLearned(power.name)
        return replace(sheet, powers=(*sheet.powers, power))


@dataclass(frozen=True, slots=True)
class PowerForgotten(Fact):
    name: str


@dataclass(frozen=True, slots=True)
class ForgetPower(Action[Sheet, Options]):
    name: Name

    by_player = True
    in_play = False

    def run(self, sheet: Sheet, table: WarhawksTable) -> Procedure[Sheet]:
        yield PowerForgotten(_known(sheet, self.name, table.options).name)
        return replace(sheet, powers=tuple(p for p in sheet.powers if p.name != self.name))


@dataclass(frozen=True, slots=True)
class PowerUsed(Fact):
    name: str
    stress: int
    target_stress: int


@dataclass(frozen=True, slots=True)
class UsePower(Action[Sheet, Options]):
    """The power works whether or not its user then passes the test."""

    name: Name
    verdict: Ruling = Verdict.ROLL

    topic = "roll"
    by_player = True
    public = True

    def run(self, sheet: Sheet, table: WarhawksTable) -> Procedure[Sheet]:
        must_stand(sheet, table.options)
        power = _known(sheet, self.name, table.options)
        yield PowerUsed(power.name, power.stress, power.target_stress)
        return (yield from gain_stress(sheet, power.stress, self.verdict, table.options))

    def aimed(self, sheet: Sheet, table: WarhawksTable) -> Action[Any, Any] | None:
        power = _known(sheet, self.name, table.options)
        return GainStress(power.target_stress, power.name) if power.target_stress else None
