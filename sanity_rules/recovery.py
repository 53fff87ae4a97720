"""Downtime: what a system says about recovery between game sessions.

A system subclasses `Plan`, for what a player chooses, and `Recovery`, for one month spent on that
plan, and names the second as its `System.recovery`.
"""

from abc import abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Self

from sanity_rules.action import Action, Horror, O, S, Table
from sanity_rules.bases import BaseOptions, BaseSheet
from sanity_rules.bounds import AtMost, Between, Name
from sanity_rules.calendar import FOUR_WEEKS, Span
from sanity_rules.procedure import Fact, Procedure
from sanity_rules.secrecy import Secret

Stage = Callable[[S, Table[O]], Procedure[S]]

MAX_BANKED_DAYS = 365

# By activity, the days that have not yet come to anything. A sheet keeps them, so undo covers them.
Banked = Annotated[dict[Name, Annotated[int, Between(0, MAX_BANKED_DAYS)]], AtMost(20)]


@dataclass(frozen=True, slots=True)
class Plan:
    """What a character does with a month. With no arguments, it is rest."""

    @property
    def wants_carer(self) -> bool:
        """Whether another character could be the one who treats this one."""
        return False

    @property
    def outsider(self) -> str:
        """The name, if any, of whoever treats this character when no other character does."""
        return ""

    @property
    def wants_tome(self) -> bool:
        """Whether the month can be spent on a tome."""
        return False

    @property
    def works_off(self) -> str:
        """The key of the affliction, if any, that the month's care goes to."""
        return ""

    def under(self, options: BaseOptions) -> Self:
        """The plan, with what it took from the campaign's lists as those now stand."""
        return self

    def untreated(self) -> Self:
        """What a month comes to when its carer cannot treat: one that wants no carer."""
        return self

    def continued(self) -> Self:
        """The plan for the months after its first: without what is done once, like a purchase."""
        return self


@dataclass(frozen=True, slots=True)
class Carer:
    """All that a patient's month knows of the character who treats them."""

    dice: int
    penalty: int = 0  # further dice off, if the Storyteller rules that it applies
    presumed: bool = False  # it applies unless the Storyteller rules otherwise


@dataclass(frozen=True, slots=True)
class CarriedOver(Fact):
    id = "recovery.carried_over"

    activity: str
    days: int  # towards the next month of it


def bank(banked: Banked, activity: str, span: Span) -> Procedure[tuple[bool, Banked]]:
    """Whether this span completes a month of an activity, and the days that are then left over.

    Two fortnights of rest are a month of rest. A fortnight of rest and one of study are not.
    """
    if span.is_whole:
        return True, banked
    months, days = divmod(banked.get(activity, 0) + span.days, FOUR_WEEKS)
    others = {name: kept for name, kept in banked.items() if name != activity}
    if days:
        yield CarriedOver(activity, days)
    return bool(months), {**others, activity: days} if days else others


@dataclass(frozen=True, slots=True)
class Recovery(Action[S, O]):
    """One span of downtime for one character: a month, or less.

    `System.resolve` runs each stage with `table.today` at the span's start, settles the sheet after
    each, and then passes the days to the span's end. A stage raises no `RuleError`, since one
    character's plan must not stop everyone's month: what cannot be done yields a fact that says
    why.
    """

    span: Span
    plan: Plan  # each system declares it again, with its own plan
    carer: Annotated[Carer | None, Secret.STORYTELLER] = None  # if another character treats
    tome: Horror[Any] | None = None  # read this month; a system with study declares it again

    topic = "downtime"

    has_study: ClassVar[bool] = False  # some plan of this system wants a tome

    # Stands in for another player's character in the odds that a patient's player is shown.
    typical_carer: ClassVar[Carer | None] = None

    @abstractmethod
    def stages(self) -> Iterable[Stage[S, O]]:
        """The parts of the month, in order, each a rule from a sheet and the table to a sheet.

        The odds follow every path through one stage, and merge equal sheets before the next. So
        keep a stage to a few rolls: thirty days of meditation are thirty stages.
        """

    def run(self, sheet: S, table: Table[O]) -> Procedure[S]:
        for stage in self.stages():
            sheet = yield from stage(sheet, table)
        return sheet

    def advice(self, sheet: S, table: Table[O]) -> Iterable[Fact]:
        """What in this plan cannot help or cannot be done, known beforehand and with no dice.

        Mark what gives a secret away, as on any other fact.
        """
        return ()

    def foreseen(self, sheet: S, table: Table[O]) -> S:
        """The sheet with what this month is sure to do, such as its purchases and its healing.

        Advice on a later month starts from it, and so does the care that this character gives.
        """
        return sheet

    @classmethod
    @abstractmethod
    def goals(cls, sheet: S, table: Table[O]) -> dict[str, bool]:
        """Whether each thing that recovery aims at holds, under the same names for every sheet.

        The planner gives the chance of each after every month, and for the first, the number of
        months that make it more likely than not. It adds the gauge and the risk of being lost.
        """

    @classmethod
    def as_carer(cls, sheet: S, table: Table[O]) -> Carer | None:
        """What this character brings to treating another, or None if they cannot."""
        return None


AnyRecovery = Recovery[BaseSheet, BaseOptions]  # for code that serves every system
