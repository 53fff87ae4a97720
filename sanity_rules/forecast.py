"""Where a story may leave a character: the rules' own odds, chained over merged states.

A state is the `essence` of a sheet, the worst outcome so far, and a `memory` of each horror that
has been met and is still to recur. A step reads the essence and one memory at most, so the rule
is run once for each such pair, however many states hold it.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache, partial
from math import fsum
from typing import Any, Generic

from sanity_rules.action import Action, Encounter, O, S, Table
from sanity_rules.chance import uncertain
from sanity_rules.errors import RuleError
from sanity_rules.numbering import Numbers
from sanity_rules.prospect import Spread, any_of, plainest, ways
from sanity_rules.system import Ends, System, Wear

MAX_STEPS = 100
# Both are for one character. Three recurring horrors come to 40,000 states at the very most.
MAX_STATES = 50_000  # after any one step
MAX_PATHS = 150_000  # through the rules, in the whole story

ANY_HORROR = "horror"


class TooIntricate(RuleError):
    """A story whose exact odds would take too long to work out."""


@dataclass(frozen=True, slots=True)
class Forecast:
    end: Spread  # of the gauge, and of the worst outcome on the way
    risks: tuple[float, ...]  # of having been lost: at the start, and then after each step
    shares_rolls: bool  # so that it is not independent of the rest of the party's


# The part of a state that a step reads or changes: a sheet, the worst outcome and one memory.
_Standing = tuple[int, int, int]
# Under each standing, the chance of each set of memories of the other horrors still to recur.
_States = dict[_Standing, dict[tuple[int, ...], float]]


class _Story(Generic[S, O]):
    def __init__(self, system: System[S, O], sheet: S, table: Table[O]) -> None:
        self.system, self.start, self.table = system, sheet, table
        self.sheets = sheets = Numbers[S]()
        self.memories = Numbers[Hashable]()
        self.no_memory = self.memories[None]
        self.gauge = cache(lambda number: system.gauge(sheets.numbered[number], table).value)
        # Where a sheet and a memory lead through each step.
        self.known: defaultdict[Hashable, dict[tuple[int, int], dict[_Standing, float]]]
        self.known = defaultdict(dict)
        # Sheets that differ only in their wear are kin: the same wear leaves each of them alike.
        self.kin: dict[int, int] = {}
        self.left: defaultdict[Hashable, dict[Wear, tuple[int, int]]] = defaultdict(dict)
        self.paths = 0
        self.lost = len(system.outcomes) - 1
        worst = self.lost if system.is_lost(sheet) else 0
        first = sheets[system.essence(sheet)], worst, self.no_memory
        self.states: _States = {first: {(): 1.0}}
        self.recurring: list[str] = []  # the horrors whose memories the states hold, in order

    def spread(self) -> Spread:
        ends: defaultdict[tuple[int, int], float] = defaultdict(float)
        for (sheet, worst, _), others in self.states.items():
            ends[worst, self.gauge(sheet)] += sum(others.values())
        return Spread(self.system.outcomes, dict(ends))

    def risk(self) -> float:
        lost = [others[()] for (_, worst, _), others in self.states.items() if worst == self.lost]
        if len(lost) == len(self.states):
            return 1.0
        return uncertain(fsum(lost)) if lost else 0.0

    def take(self, action: Action[S, O], recurs: bool) -> None:
        if all(worst == self.lost for _, worst, _ in self.states):
            return
        horror = _horror_of(action)
        memory = None if horror is None else self.system.memory(self.start, horror, self.table)
        recurs = recurs and memory is not None
        self._turn_to(horror, self.memories[memory])
        action = _anonymous(action)
        known, lost = self.known[action, recurs], self.lost
        ends_of = self.system.ends(action, self.table)
        after: _States = defaultdict(partial(defaultdict, float))
        for (sheet, worst, held), others in self.states.items():
            if worst == lost:
                after[sheet, lost, self.no_memory][()] += others[()]
                continue
            if (sheet, held) not in known:
                known[sheet, held] = self._run(sheet, held, action, ends_of, recurs)
            for (end, rank, kept), share in known[sheet, held].items():
                if rank == lost:  # nothing more is read of the lost
                    after[end, lost, self.no_memory][()] += share * sum(others.values())
                    continue
                chances = after[end, rank if rank > worst else worst, kept]
                for rest, chance in others.items():
                    chances[rest] += chance * share
        if sum(map(len, after.values())) > MAX_STATES:
            raise TooIntricate(_too_many_states(len(self.recurring) + recurs))
        self.states = after
        if horror is not None and recurs:
            self.recurring.append(horror)

    def _turn_to(self, horror: str | None, first_memory: int) -> None:
        """Put the last horror's memory away with the others, and take out this one's."""
        if not self.recurring and first_memory == self.no_memory:
            return
        place = self.recurring.index(horror) if horror in self.recurring else None
        states: _States = defaultdict(dict)
        for (sheet, worst, last), others in self.states.items():
            if last != self.no_memory:
                others = {(*rest, last): chance for rest, chance in others.items()}
            if place is None or worst == self.lost:
                states[sheet, worst, first_memory].update(others)
                continue
            for held, chance in others.items():
                states[sheet, worst, held[place]][held[:place] + held[place + 1 :]] = chance
        self.states = states
        if place is not None:
            del self.recurring[place]

    def _run(
        self,
        number: int,
        memory: int,
        action: Action[S, O],
        ends_of: Callable[[S], Ends | None],
        recurs: bool,
    ) -> dict[_Standing, float]:
        system, table, sheet = self.system, self.table, self.sheets.numbered[number]
        if memory != self.no_memory:
            sheet = system.remind(sheet, ANY_HORROR, self.memories.numbered[memory])
        found: defaultdict[_Standing, float] = defaultdict(float)
        if isinstance(action, Encounter) and (ends := ends_of(sheet)):
            kin = self.kin.get(number, number)
            left = self.left[(number, memory, action.horror.kind) if recurs else kin]
            for (rank, wear), chance in ends.items():
                if wear not in left:
                    left[wear] = self._kept(system.left_at(wear, action, sheet, table), recurs)
                    self.kin.setdefault(left[wear][0], kin)
                end, kept = left[wear]
                found[end, rank, kept] += chance
            self.paths += len(ends)
        else:
            for after, paths in ways(system, plainest(action, sheet, table), sheet, table):
                rank = 0
                if isinstance(action, Encounter) or system.is_lost(after):
                    rank = system.outcomes.index(system.outcome(sheet, after))
                end, kept = self._kept(after, recurs)
                found[end, rank, kept] += sum(path.chance for path in paths)
                self.paths += 1
        if self.paths > MAX_PATHS:
            raise TooIntricate(
                f"This story has more than {MAX_PATHS:,} turns of the dice to follow for one "
                "character. Split it into shorter stories."
            )
        return found

    def _kept(self, sheet: S, recurs: bool) -> tuple[int, int]:
        memory = self.system.memory(sheet, ANY_HORROR, self.table) if recurs else None
        return self.sheets[self.system.essence(sheet)], self.memories[memory]


@lru_cache(maxsize=256)
def _anonymous(action: Action[S, O]) -> Action[S, O]:
    """With its memory held apart, one horror is like any other of the same rating."""
    if isinstance(action, Encounter):
        return replace(action, horror=replace(action.horror, key=ANY_HORROR))
    return action


def _horror_of(action: Action[Any, Any]) -> str | None:
    return action.horror.key if isinstance(action, Encounter) else None


def _too_many_states(recurring: int) -> str:
    return (
        f"With {recurring} horrors met and still to recur, a character could be in more than "
        f"{MAX_STATES:,} states. Bring each horror's encounters closer together, so that no more "
        "than three are waiting to recur at once, or split the story."
    )


def forecast(
    system: System[S, O], sheet: S, steps: Sequence[Action[S, O]], table: Table[O]
) -> Forecast:
    """Take the steps in order, in one story and on one day, each in its plainest form."""
    if len(steps) > MAX_STEPS:
        raise TooIntricate(f"A story can have {MAX_STEPS} steps at most. Split it in two.")
    story = _Story(system, sheet, table)
    risks = [story.risk()]
    horrors = [_horror_of(action) for action in steps]
    for done, action in enumerate(steps, 1):
        try:
            story.take(action, recurs=horrors[done - 1] in horrors[done:])
        except TooIntricate as limit:
            raise TooIntricate(
                f"The odds cannot be followed past step {done - 1}. {limit}"
            ) from None
        risks.append(story.risk())
    meets_any = any(horror is not None for horror in horrors) and not system.is_lost(sheet)
    return Forecast(story.spread(), tuple(risks), system.shares_rolls and meets_any)


def anyone_lost(party: Sequence[Forecast]) -> list[float] | None:
    """At the start and after each step, the chance that at least one of a party has been lost.

    None where they share rolls: their fates are then tied, in a way that no one forecast holds.
    """
    if sum(each.shares_rolls for each in party) > 1:
        return None
    return [any_of(risks) for risks in zip(*(each.risks for each in party), strict=True)]
