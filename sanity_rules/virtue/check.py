"""The Sanity check, and the collapse that follows when Temporary Sanity runs out."""

from dataclasses import dataclass, replace
from typing import Annotated

from sanity_rules.action import Action, Encounter, Horror
from sanity_rules.bounds import Between
from sanity_rules.dice import Step
from sanity_rules.procedure import Fact, Procedure
from sanity_rules.secrecy import Secret
from sanity_rules.storyteller.pool import Passes, PoolWorking
from sanity_rules.virtue import refusals
from sanity_rules.virtue.derangement import brought_on_by
from sanity_rules.virtue.mind import Derangement
from sanity_rules.virtue.options import Options
from sanity_rules.virtue.rating import Rating
from sanity_rules.virtue.sheet import Sheet, VirtueTable
from sanity_rules.virtue.trial import BOTCH, Trial

CHECK = Step("virtue.check", PoolWorking, secret=Secret.MIND, secret_working=Secret.HORROR)
COLLAPSE = Step("virtue.collapse", PoolWorking, secret=Secret.MIND)


@dataclass(frozen=True, slots=True)
class Checked(Fact):
    id = "virtue.checked"

    passed: bool
    willpower: bool = False
    botched: bool = False
    points: Annotated[int | None, Secret.MIND] = (
        0  # those really lost, so never more than there were
    )
    temporary: Annotated[int | None, Secret.MIND] = 0


@dataclass(frozen=True, slots=True)
class CollapseFaced(Fact):
    id = "virtue.collapse_faced"

    held: bool
    permanent: Annotated[int | None, Secret.MIND]
    ended: bool
    spared: bool = False  # it failed, and the Storyteller left the last point


def collapse_roll(sheet: Sheet, options: Options) -> Passes:
    """As written the difficulty is temporary Willpower, so a stronger will makes it harder."""
    willpower = sheet.person.temporary_willpower
    difficulty = 11 - willpower if options.will_helps else willpower
    return Passes(COLLAPSE, sheet.mind.permanent, difficulty)


def collapse_if_empty(sheet: Sheet, table: VirtueTable) -> Procedure[Sheet]:
    """After a loss that leaves no Temporary Sanity, even if there was none before it."""
    mind = sheet.mind
    if mind.temporary or mind.is_lost:
        return sheet
    held = yield collapse_roll(sheet, table.options)
    spared = not held and table.spares and mind.permanent == 1
    if not (held or spared):
        mind = mind.lose_permanent(1, table.today)
    yield CollapseFaced(held, mind.permanent, mind.is_lost, spared)
    return sheet.with_mind(mind)


def spend_willpower(sheet: Sheet, options: Options) -> Sheet:
    if not options.willpower_on_sanity:
        raise refusals.WillpowerForbidden
    return replace(sheet, person=sheet.person.spend_willpower())


def willpower_offers(sheet: Sheet, options: Options) -> list[dict[str, object]]:
    may_spend = options.willpower_on_sanity and sheet.person.temporary_willpower
    return [{}, {"willpower": True}] if may_spend else [{}]


@dataclass(frozen=True, slots=True)
class SanityCheck(Encounter[Sheet, Options]):
    """Permanent Sanity at the horror's difficulty. A botch doubles the loss and deranges."""

    horror: Horror[Rating]
    willpower: bool = False

    id = "virtue.sanity_check"
    choices = ("willpower",)

    def offers(self, sheet: Sheet, table: VirtueTable) -> list[dict[str, object]]:
        return willpower_offers(sheet, table.options)

    def run(self, sheet: Sheet, table: VirtueTable) -> Procedure[Sheet]:
        mind = sheet.mind
        if mind.is_lost:
            return sheet
        if self.willpower:  # a success that nothing cancels, so no dice are needed
            sheet = spend_willpower(sheet, table.options)
            yield Checked(True, willpower=True, temporary=mind.temporary)
            return sheet
        grade = yield self.trial(sheet, table)
        after = yield from suffer(sheet, grade, self.points(sheet, grade), table)
        return brought_on_by(self.horror.key, sheet, after)

    def trial(self, sheet: Sheet, table: VirtueTable) -> Trial:
        difficulty = self.horror.rating.difficulty
        return Trial(CHECK, sheet.mind.permanent, difficulty, table.options.edition)

    def points(self, sheet: Sheet, grade: int) -> int:
        times = 0 if grade > 0 else 2 if grade == BOTCH else 1
        return min(self.horror.rating.loss * times, sheet.mind.temporary)


def suffer(sheet: Sheet, grade: int, points: int, table: VirtueTable) -> Procedure[Sheet]:
    """What follows a check, once its dice are read."""
    mind, botched = sheet.mind, grade == BOTCH
    if grade > 0:
        yield Checked(True, temporary=mind.temporary)
        return sheet
    mind = mind.with_temporary(mind.temporary - points)
    if botched:
        mind = mind.with_derangement(Derangement(table.today, scenes=1))
    yield Checked(False, botched=botched, points=points, temporary=mind.temporary)
    return (yield from collapse_if_empty(sheet.with_mind(mind), table))


@dataclass(frozen=True, slots=True)
class Drained(Fact):
    id = "virtue.drained"

    points: Annotated[int | None, Secret.MIND]
    temporary: Annotated[int | None, Secret.MIND]


@dataclass(frozen=True, slots=True)
class Drain(Action[Sheet, Options]):
    """A loss with no check, such as the price of a spell. It can still bring a collapse."""

    points: Annotated[int, Between(1, 20)] = 1

    id = "virtue.drain"
    topic = "horror"

    def run(self, sheet: Sheet, table: VirtueTable) -> Procedure[Sheet]:
        mind = sheet.mind.with_temporary(sheet.mind.temporary - self.points)
        yield Drained(sheet.mind.temporary - mind.temporary, mind.temporary)
        return (yield from collapse_if_empty(sheet.with_mind(mind), table))
