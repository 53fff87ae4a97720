"""A roll of any trait that the Storyteller calls for, in terms that every system shares.

Each system's subclass makes its own ordinary roll, and reads a score from it. Scores can then be
compared and added up without knowing the system: see `scores.py`.
"""

from abc import abstractmethod
from dataclasses import dataclass, replace
from typing import Annotated, ClassVar

from sanity_rules.action import Action, O, S, Table
from sanity_rules.bases import BaseOptions, BaseSheet
from sanity_rules.bounds import AtMost, Between, Name
from sanity_rules.errors import Hindrance
from sanity_rules.procedure import Fact, Procedure, with_facts
from sanity_rules.refusals import NoPools
from sanity_rules.scores import MAX_ROUNDS, Score, Verdict

MAX_POOL = 40


@dataclass(frozen=True, slots=True)
class Scored(Fact):
    """One character's part in a called roll. The facts before it have said what happened."""

    id = "play.scored"

    score: Score
    against: int | None = None  # what the Storyteller's dice scored
    round: Annotated[int, Between(1, MAX_ROUNDS)] = 1
    opposing: bool = False


@dataclass(frozen=True, slots=True)
class Resisted(Fact):
    id = "play.resisted"

    lead: int  # the character's score, less the other side's


@dataclass(frozen=True, slots=True)
class CalledRoll(Action[S, O]):
    traits: Annotated[tuple[Name, ...], AtMost(2)] = ()
    difficulty: int | None = None  # each system declares it again, with its own limits
    extra: Annotated[int, Between(-10, 10)] = 0  # dice, or a bonus where dice are not added
    against_dice: Annotated[int, Between(0, MAX_POOL)] | None = None  # rolled once for the call
    opposing: bool = False  # this character is the one who resists the others
    teamwork: bool = False
    round: Annotated[int, Between(1, MAX_ROUNDS)] = 1  # of an extended roll

    topic = "roll"
    public = True

    may_be_resisted: ClassVar[bool] = False
    counts_successes: ClassVar[bool] = False  # so they add up, over a team or over several rolls

    @abstractmethod
    def ordinary(self, sheet: S) -> Action[S, O]:
        """The same roll, as the character would make it from the sheet."""

    @abstractmethod
    def score(self, facts: list[Fact]) -> Score:
        """What that roll came to."""

    def resist(self, dice: int, options: O) -> Procedure[int]:
        """The score of the Storyteller's dice, where the roll `may_be_resisted`."""
        raise NoPools

    @classmethod
    def pool_die(cls, options: O) -> int:
        """The die that is meant by a bare number of dice."""
        raise NoPools

    @classmethod
    def pool(cls, dice: int, difficulty: int | None, options: O) -> Procedure[Score]:
        """Loose dice, where the system `counts_successes`."""
        raise NoPools

    @classmethod
    def judge(cls, total: int, difficulty: int, options: O) -> Verdict:
        """Whether a sum of dice is enough."""
        return Verdict.SUCCESS if total >= difficulty else Verdict.FAILURE

    def hindrance(self, sheet: S, table: Table[O]) -> Hindrance | None:
        return self.ordinary(sheet).hindrance(sheet, table)

    def attempt(self, sheet: S, table: Table[O]) -> Procedure[tuple[S, Score]]:
        """The character's own half of the roll."""
        sheet, facts = yield from with_facts(self.ordinary(sheet).run(sheet, table))
        return sheet, self.score(facts)

    def run(self, sheet: S, table: Table[O]) -> Procedure[S]:
        against = None
        if self.against_dice is not None:
            against = yield from self.resist(self.against_dice, table.options)
        sheet, score = yield from self.attempt(sheet, table)
        if against is not None and not self.teamwork:
            yield Resisted(score.points - against)
        yield Scored(score, against, self.round, self.opposing)
        return sheet

    def picked(self, trait: str) -> "CalledRoll[S, O]":
        """The same roll with one of a character's own traits, where the call leaves that open."""
        return self

    def as_opponent(self, traits: tuple[str, ...]) -> "CalledRoll[S, O]":
        """The roll of the character who resists this one."""
        return replace(self, traits=traits, extra=0, opposing=True, teamwork=False)


AnyCalledRoll = CalledRoll[BaseSheet, BaseOptions]
