"""The Conscience roll, and what losing Humanity does to a mortal's Sanity."""

from dataclasses import dataclass, replace
from typing import Annotated

from sanity_rules.action import Action
from sanity_rules.dice import Step
from sanity_rules.procedure import Fact, Procedure
from sanity_rules.sanity.mind import Derangement, Source
from sanity_rules.sanity.options import Options
from sanity_rules.sanity.sheet import SanityTable, Sheet
from sanity_rules.secrecy import Secret
from sanity_rules.storyteller.kinds import CharacterKind
from sanity_rules.storyteller.person import Person
from sanity_rules.storyteller.pool import Attempt, Outcome, Passes, PoolWorking

CONSCIENCE = Step("sanity.conscience", PoolWorking)
REMORSE = Step("sanity.remorse", PoolWorking, secret=Secret.MIND)


def is_mortal(person: Person) -> bool:
    return person.kind in (CharacterKind.MORTAL, CharacterKind.GHOUL)


@dataclass(frozen=True, slots=True)
class Unbound(Fact):
    """Humanity no longer binds this Permanently Insane character, so there is no roll."""

    id = "sanity.unbound"


@dataclass(frozen=True, slots=True)
class ConscienceTested(Fact):
    id = "sanity.conscience_tested"

    passed: bool
    conscience_lost: bool
    humanity: int


@dataclass(frozen=True, slots=True)
class RemorseRolled(Fact):
    """What the loss of Humanity did to Sanity."""

    id = "sanity.humanity_told"

    hit_bottom: bool
    dots: Annotated[int | None, Secret.MIND]
    current: Annotated[int | None, Secret.MIND]
    ended: bool


@dataclass(frozen=True, slots=True)
class ConscienceRoll(Action[Sheet, Options]):
    """Conscience at difficulty 8. Failure costs Humanity, and a botch Conscience too."""

    id = "sanity.conscience_roll"
    topic = "conscience"

    def is_moot(self, sheet: Sheet, table: SanityTable) -> bool:
        return sheet.mind.is_lost and not sheet.mind.bound_by_humanity

    def run(self, sheet: Sheet, table: SanityTable) -> Procedure[Sheet]:
        if self.is_moot(sheet, table):
            yield Unbound()
            return sheet
        sheet = sheet.with_pending(replace(sheet.mind.pending, conscience=False))
        person = sheet.person
        conscience = person.virtues["Conscience"]
        outcome: Outcome = yield Attempt(CONSCIENCE, conscience, 8, table.options.edition)
        if outcome.successes:
            yield ConscienceTested(True, False, person.humanity)
            return sheet
        conscience_lost = outcome.botched and conscience > 1
        person = replace(
            person,
            humanity=max(person.humanity - 1, 0),
            virtues={**person.virtues, "Conscience": conscience - conscience_lost},
        )
        yield ConscienceTested(False, conscience_lost, person.humanity)
        sheet = replace(sheet, person=person)
        if not is_mortal(person) or sheet.mind.is_lost:
            return sheet
        return (yield from roll_remorse(sheet, table))


def roll_remorse(sheet: Sheet, table: SanityTable) -> Procedure[Sheet]:
    """Current at difficulty 10 less the new Humanity. A mortal never stays at Humanity 0."""
    person, mind = sheet.person, sheet.mind
    hit_bottom = person.humanity == 0
    held = yield Passes(REMORSE, mind.current, 10 - person.humanity)
    if hit_bottom:
        person = replace(person, humanity=1)
        mind = mind.with_derangement(Derangement(table.today))
    dots = min(hit_bottom + (not held), mind.max_loss(table.spares))
    mind = mind.lose(dots, Source("humanity"))
    yield RemorseRolled(hit_bottom, dots, mind.current, mind.is_lost)
    return Sheet(person, mind)
