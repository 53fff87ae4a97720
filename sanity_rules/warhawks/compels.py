"""Compels: once a session for each Insanity Point held when that session began."""

from dataclasses import dataclass, replace
from typing import Annotated

from sanity_rules.action import Action
from sanity_rules.bounds import Line
from sanity_rules.procedure import Fact, Procedure
from sanity_rules.secrecy import Secret
from sanity_rules.system import Moment
from sanity_rules.warhawks.options import Options
from sanity_rules.warhawks.refusals import NoCompelsLeft
from sanity_rules.warhawks.sheet import Sheet, WarhawksTable


@dataclass(frozen=True, slots=True)
class Compelled(Fact):
    id = "warhawks.compelled"

    psychosis: str
    demand: str
    left: Annotated[int | None, Secret.MIND]


@dataclass(frozen=True, slots=True)
class Compel(Action[Sheet, Options]):
    demand: Line = ""

    id = "warhawks.compel"
    topic = "compel"

    def run(self, sheet: Sheet, table: WarhawksTable) -> Procedure[Sheet]:
        if not sheet.compels:
            raise NoCompelsLeft
        yield Compelled(sheet.psychosis, self.demand, sheet.compels - 1)
        return replace(sheet, compels=sheet.compels - 1, acting_out=True)


@dataclass(frozen=True, slots=True)
class CompelsAllowed(Fact):
    id = "warhawks.compels_allowed"
    secret = Secret.MIND

    compels: int


@dataclass(frozen=True, slots=True)
class CompelsLapsed(Fact):
    id = "warhawks.compels_lapsed"
    secret = Secret.MIND

    compels: int


@dataclass(frozen=True, slots=True)
class SettledDown(Fact):
    """No longer acting on the psychosis."""

    id = "warhawks.settled_down"


def settle_down(sheet: Sheet) -> Procedure[Sheet]:
    if not sheet.acting_out:
        return sheet
    if not sheet.is_lost:
        yield SettledDown()
    return replace(sheet, acting_out=False)


def mark(sheet: Sheet, moment: Moment) -> Procedure[Sheet]:
    """Acting out lasts for the scene, which may run on from one game session into the next."""
    if moment in (Moment.SCENE_END, Moment.STORY_END):
        return (yield from settle_down(sheet))
    if moment is Moment.TURN:
        return sheet
    if sheet.compels:
        yield CompelsLapsed(sheet.compels)
    allowed = sheet.points if moment is Moment.SESSION_START and not sheet.is_lost else 0
    if allowed:
        yield CompelsAllowed(allowed)
    return replace(sheet, compels=allowed)
