"""Where a story may leave a character: the rules' own odds, chained over merged states.

A state is the `essence` of a sheet, the worst outcome so far, and a `memory` of each horror that
has been met and is still to recur. A step reads the essence and one memory at most, so the rule
is run once for each such pair, however many states hold it.
"""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, NamedTuple, TypeVar

from sanity_rules.action import Action, Encounter, O, S, Table
from sanity_rules.errors import RuleError
from sanity_rules.prospect import Spread, any_of, plainest, ways
from sanity_rules.system import System

T = TypeVar("T")

MOST_STEPS = 100
# Both are for one character. Three recurring horrors come to 40,000 states at the very most.
MOST_STATES = 50_000  # after any one step
MOST_PATHS = 150_000  # through the rules, in the whole story

ANY_HORROR = "horror"


class TooIntricate(RuleError):
    """A story whose exact odds would take too long to work out."""


@dataclass(frozen=True, slots=True)
class Forecast:
    """The gauge and the worst outcome so far: at the start, and then after each step."""

    stages: tuple[Spread, ...]
    shares_rolls: bool  # so that it is not independent of the rest of the party's

    @property
    def end(self) -> Spread:
        return self.stages[-1]


class _Numbers(dict[T, int]):
    """Gives each value a number, which is far quicker to hash than a sheet."""

    def __init__(self) -> None:
        self.numbered: list[T] = []

    def __missing__(self, value: T) -> int:
        self[value] = len(self.numbered)
        self.numbered.append(value)
        return len(self.numbered) - 1


class _Standing(NamedTuple):
    """The part of a state that a step reads or changes."""

    sheet: int
    worst: int
    memory: int | None


# Under each standing, the chance of each set of memories of the other horrors still to recur.
_States = dict[_Standing, defaultdict[tuple[int, ...], float]]


class _Story(Generic[S, O]):
    def __init__(self, system: System[S, O], sheet: S, table: Table[O]) -> None:
        self.system, self.start, self.table = system, sheet, table
        self.sheets: _Numbers[S] = _Numbers()
        self.memories: _Numbers[Hashable] = _Numbers()
        self.known: dict[Hashable, dict[_Standing, float]] = {}
        self.paths = 0
        self.shares_rolls = False
        self.lost = len(system.outcomes) - 1
        worst = self.lost if system.is_lost(sheet) else 0
        first = _Standing(self.sheets[system.essence(sheet)], worst, None)
        self.states: _States = {first: defaultdict(float, {(): 1.0})}
        self.recurring: list[str] = []  # the horrors whose memories the states hold, in order

    def spread(self) -> Spread:
        ends: defaultdict[tuple[int, int], float] = defaultdict(float)
        for standing, others in self.states.items():
            gauge = self.system.gauge(self.sheets.numbered[standing.sheet], self.table)
            ends[standing.worst, gauge.value] += sum(others.values())
        return Spread(self.system.outcomes, dict(ends))

    def take(self, action: Action[S, O], later: Sequence[Action[S, O]]) -> None:
        horror = _horror_of(action)
        memory = None if horror is None else self.system.memory(self.start, horror, self.table)
        recurs = memory is not None and horror in map(_horror_of, later)
        self._turn_to(horror, None if memory is None else self.memories[memory])
        if isinstance(action, Encounter) and memory is not None:
            # With its memory held apart, one horror is like any other of the same rating.
            action = replace(action, horror=replace(action.horror, key=ANY_HORROR))
        after: _States = defaultdict(lambda: defaultdict(float))
        for standing, others in self.states.items():
            for end, share in self._ends(standing, action, recurs, not later).items():
                chances = after[end]
                if end.worst == self.lost:  # nothing more is read of the lost
                    chances[()] += share * sum(others.values())
                    continue
                for rest, chance in others.items():
                    chances[rest] += chance * share
        if sum(map(len, after.values())) > MOST_STATES:
            raise TooIntricate(_too_many_states(len(self.recurring) + recurs))
        self.states = after
        if horror is not None and recurs:
            self.recurring.append(horror)

    def _turn_to(self, horror: str | None, first_memory: int | None) -> None:
        """Put the last horror's memory away with the others, and take out this one's."""
        place = self.recurring.index(horror) if horror in self.recurring else None
        states: _States = defaultdict(lambda: defaultdict(float))
        for (sheet, worst, last), others in self.states.items():
            if worst == self.lost:
                states[_Standing(sheet, worst, None)][()] += others[()]
                continue
            put_away = () if last is None else (last,)
            by_memory: defaultdict[int | None, dict[tuple[int, ...], float]] = defaultdict(dict)
            for rest, chance in others.items():
                held = rest + put_away
                if place is None:
                    by_memory[first_memory][held] = chance
                else:
                    by_memory[held[place]][held[:place] + held[place + 1 :]] = chance
            for memory, chances in by_memory.items():
                states[_Standing(sheet, worst, memory)].update(chances)
        self.states = states
        if place is not None:
            del self.recurring[place]

    def _ends(
        self, standing: _Standing, action: Action[S, O], recurs: bool, last: bool
    ) -> dict[_Standing, float]:
        if standing.worst == self.lost:
            return {standing: 1.0}
        key = (standing.sheet, standing.memory, action)
        if key not in self.known:
            self.known[key] = self._run(standing, action, last)
        ends: defaultdict[_Standing, float] = defaultdict(float)
        for (sheet, rank, memory), chance in self.known[key].items():
            ends[_Standing(sheet, max(rank, standing.worst), memory if recurs else None)] += chance
        return ends

    def _run(self, standing: _Standing, action: Action[S, O], last: bool) -> dict[_Standing, float]:
        system, table = self.system, self.table
        sheet = self.sheets.numbered[standing.sheet]
        if standing.memory is not None:
            sheet = system.remind(sheet, ANY_HORROR, self.memories.numbered[standing.memory])
        ends: defaultdict[_Standing, float] = defaultdict(float)
        for after, paths in ways(system, plainest(action, sheet, table), sheet, table, last=last):
            self.paths += 1
            self.shares_rolls |= any(path.shared for path in paths)
            chance = sum(path.chance for path in paths)
            rank, memory = 0, None
            if isinstance(action, Encounter) or system.is_lost(after):
                rank = system.outcomes.index(system.outcome(sheet, after))
            if standing.memory is not None:
                memory = self.memories[system.memory(after, ANY_HORROR, table)]
            ends[_Standing(self.sheets[system.essence(after)], rank, memory)] += chance
        if self.paths > MOST_PATHS:
            raise TooIntricate(
                f"This story has more than {MOST_PATHS:,} turns of the dice to follow for one "
                "character. Split it into shorter stories."
            )
        return ends


def _horror_of(action: Action[Any, Any]) -> str | None:
    return action.horror.key if isinstance(action, Encounter) else None


def _too_many_states(recurring: int) -> str:
    return (
        f"With {recurring} horrors met and still to recur, a character could be in more than "
        f"{MOST_STATES:,} states. Bring each horror's encounters closer together, so that no more "
        "than three are waiting to recur at once, or split the story."
    )


def forecast(
    system: System[S, O], sheet: S, steps: Sequence[Action[S, O]], table: Table[O]
) -> Forecast:
    """Take the steps in order, in one story and on one day, each in its plainest form."""
    if len(steps) > MOST_STEPS:
        raise TooIntricate(f"A story can have {MOST_STEPS} steps at most. Split it in two.")
    story = _Story(system, sheet, table)
    stages = [story.spread()]
    for done, action in enumerate(steps, 1):
        try:
            story.take(action, steps[done:])
        except TooIntricate as limit:
            raise TooIntricate(
                f"The odds cannot be followed past step {done - 1}. {limit}"
            ) from None
        stages.append(story.spread())
    return Forecast(tuple(stages), story.shares_rolls)


def anyone_lost(party: Sequence[Forecast]) -> list[float] | None:
    """At each stage, the chance that at least one of a party has been lost.

    None where they share rolls: their fates are then tied, in a way that no one forecast holds.
    """
    if sum(each.shares_rolls for each in party) > 1:
        return None
    stages = zip(*(each.stages for each in party), strict=True)
    return [any_of(spread.lost for spread in spreads) for spreads in stages]
