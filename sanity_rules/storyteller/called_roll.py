"""A called roll in the base game, which alone has extended rolls and teamwork."""

from dataclasses import dataclass
from typing import Any, ClassVar

from sanity_rules import called_roll
from sanity_rules.action import Table
from sanity_rules.dice import Step
from sanity_rules.procedure import Fact, Procedure, last_of
from sanity_rules.refusals import PoolDifficulty
from sanity_rules.scores import Score, successes
from sanity_rules.secrecy import Secret
from sanity_rules.storyteller.actions import ORDINARY, Attempted, OrdinaryRoll
from sanity_rules.storyteller.pool import (
    MAX_DIFFICULTY,
    MIN_DIFFICULTY,
    USUAL_DIFFICULTY,
    Attempt,
    Difficulty,
    Outcome,
    PoolWorking,
)
from sanity_rules.storyteller.sheet import O, S

# Its dice would give away a foe's numbers.
RESISTANCE = Step(
    "storyteller.resistance",
    PoolWorking,
    by_storyteller=True,
    shared=True,
    secret=Secret.STORYTELLER,
)


@dataclass(frozen=True, slots=True)
class CalledRoll(called_roll.CalledRoll[S, O]):
    difficulty: Difficulty = USUAL_DIFFICULTY
    specialty: bool = False  # for a character who has one in either trait
    willpower: bool = False
    wounds: bool = True

    id = "storyteller.called_roll"
    choices: ClassVar[tuple[str, ...]] = ("specialty", "willpower")
    may_be_resisted = True
    counts_successes = True

    def has_specialty(self, sheet: S) -> bool:
        return any(sheet.person.specialties.get(trait) for trait in self.traits)

    def offers(self, sheet: S, table: Table[O]) -> list[dict[str, Any]]:
        offers: list[dict[str, Any]] = [{}]
        if self.has_specialty(sheet) and not self.specialty:
            offers.append({"specialty": True})
        if sheet.person.temporary_willpower:
            offers += [offer | {"willpower": True} for offer in offers]
        return offers

    def ordinary_fields(self, sheet: S) -> dict[str, Any]:
        return dict(
            zip(("attribute", "ability"), self.traits, strict=False),
            difficulty=self.difficulty,
            extra=self.extra,
            specialty=self.specialty and self.has_specialty(sheet),
            willpower=self.willpower,
            wounds=self.wounds,
        )

    def ordinary(self, sheet: S) -> OrdinaryRoll[S, O]:
        return OrdinaryRoll(**self.ordinary_fields(sheet))

    def score(self, facts: list[Fact]) -> Score:
        return last_of(Attempted, facts).score

    def resist(self, dice: int, options: O) -> Procedure[int]:
        outcome: Outcome = yield Attempt(RESISTANCE, dice, self.difficulty, options.edition)
        return outcome.successes

    @classmethod
    def pool_die(cls, options: O) -> int:
        return 10

    @classmethod
    def pool(cls, dice: int, difficulty: int | None, options: O) -> Procedure[Score]:
        difficulty = USUAL_DIFFICULTY if difficulty is None else difficulty
        if not MIN_DIFFICULTY <= difficulty <= MAX_DIFFICULTY:
            raise PoolDifficulty(MIN_DIFFICULTY, MAX_DIFFICULTY)
        outcome: Outcome = yield Attempt(ORDINARY, dice, difficulty, options.edition)
        return successes(outcome.successes, botched=outcome.botched)
