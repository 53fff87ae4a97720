"""Winning Temporary Sanity back, by rest and by meditation."""

from dataclasses import dataclass, replace
from typing import Annotated

from sanity_rules.action import Action, Terms
from sanity_rules.bounds import Between
from sanity_rules.dice import Step
from sanity_rules.procedure import Fact, Procedure
from sanity_rules.secrecy import Secret
from sanity_rules.storyteller.pool import PoolWorking
from sanity_rules.virtue import refusals
from sanity_rules.virtue.check import collapse_if_empty, spend_willpower, willpower_offers
from sanity_rules.virtue.options import Options
from sanity_rules.virtue.sheet import Sheet, VirtueTable
from sanity_rules.virtue.trial import BOTCH, Trial

MEDITATION = Step("virtue.meditation", PoolWorking)
MEDITATION_DIFFICULTY = 8
BOTCH_COST = 2


@dataclass(frozen=True, slots=True)
class Rested(Fact):
    id = "virtue.rested"

    days: int
    points: Annotated[int | None, Secret.MIND]
    temporary: Annotated[int | None, Secret.MIND]


def rest(sheet: Sheet, days: int) -> Procedure[Sheet]:
    """One Temporary point a day."""
    mind = sheet.mind.with_temporary(sheet.mind.temporary + days)
    yield Rested(days, mind.temporary - sheet.mind.temporary, mind.temporary)
    return sheet.with_mind(mind)


@dataclass(frozen=True, slots=True)
class Rest(Action[Sheet, Options]):
    """Days of rest within a story. The date alone restores nothing: not every day is restful."""

    days: Annotated[int, Between(1, 31)] = 1

    id = "virtue.rest"
    topic = "gain"
    by_player = True
    needs_approval = True

    def terms(self, sheet: Sheet, table: VirtueTable) -> Terms:
        return Terms(amount=self.days)

    def run(self, sheet: Sheet, table: VirtueTable) -> Procedure[Sheet]:
        return rest(sheet, self.days)


@dataclass(frozen=True, slots=True)
class Meditated(Fact):
    id = "virtue.meditated"

    succeeded: bool
    botched: bool
    willpower: bool
    points: Annotated[int | None, Secret.MIND]  # regained or lost
    temporary: Annotated[int | None, Secret.MIND]


def meditation_roll(sheet: Sheet, options: Options, willpower: bool = False) -> Trial:
    dice, room = sheet.meditation_dice, max(sheet.mind.missing, 1)
    return Trial(MEDITATION, dice, MEDITATION_DIFFICULTY, options.edition, room, willpower)


def meditate(sheet: Sheet, table: VirtueTable, willpower: bool = False) -> Procedure[Sheet]:
    """Wits + Enigmas: a point for each success. A failure loses one, and a botch two."""
    before = sheet.mind.temporary
    grade = yield meditation_roll(sheet, table.options, willpower)
    change = -BOTCH_COST if grade == BOTCH else grade or -1
    sheet = sheet.with_mind(sheet.mind.with_temporary(before + change))
    after = sheet.mind.temporary
    yield Meditated(grade > 0, grade == BOTCH, willpower, abs(after - before), after)
    return (yield from collapse_if_empty(sheet, table))


@dataclass(frozen=True, slots=True)
class Meditate(Action[Sheet, Options]):
    willpower: bool = False

    id = "virtue.meditate"
    topic = "gain"
    by_player = True
    choices = ("willpower",)

    def offers(self, sheet: Sheet, table: VirtueTable) -> list[dict[str, object]]:
        return willpower_offers(sheet, table.options)

    def run(self, sheet: Sheet, table: VirtueTable) -> Procedure[Sheet]:
        if sheet.mind.meditated == table.today:
            raise refusals.AlreadyMeditated
        if not sheet.mind.missing:
            raise refusals.NothingToRegain
        if self.willpower:
            sheet = spend_willpower(sheet, table.options)
        sheet = sheet.with_mind(replace(sheet.mind, meditated=table.today))
        return (yield from meditate(sheet, table, self.willpower))
