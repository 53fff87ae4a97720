"""Where a story may leave a character: the rules' own odds, chained over merged states.

A state is a sheet's `odds_state`, the worst outcome so far, and the history of each horror that
has been met and is still to recur. A step reads the sheet and one history at most, so the rule
is run once for each such pair, however many states hold it.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache, partial
from math import fsum
from typing import Generic

from sanity_rules.action import Action, Encounter, O, S, Table
from sanity_rules.chance import uncertain
from sanity_rules.odds.distribution import Distribution, any_of
from sanity_rules.odds.encounter import plainest, results_of
from sanity_rules.odds.numbering import Numbers
from sanity_rules.odds.progress import OnProgress, ignore_progress
from sanity_rules.odds.refusals import TooManyPaths, TooManyStates, TooManySteps
from sanity_rules.odds.shortcuts import FastOdds, TrackValues, shortcuts_for
from sanity_rules.system import System

MAX_STEPS = 100
# Both are for one character. Three recurring horrors come to 40,000 states at the very most.
MAX_STATES = 50_000  # after any one step
MAX_PATHS = 150_000  # through the rules, in the whole story

ANY_HORROR = "horror"


@dataclass(frozen=True, slots=True)
class StoryOdds:
    end: Distribution  # of the gauge, and of the worst outcome on the way
    risks: tuple[float, ...]  # of having been lost: at the start, and then after each step
    shares_rolls: bool  # so that it is not independent of the rest of the party's


# The part of a state that a step reads or changes: a sheet, the worst outcome and one history.
_Standing = tuple[int, int, int]
# Under each standing, the chance of each set of histories of the other horrors still to recur.
_States = dict[_Standing, dict[tuple[int, ...], float]]


class _Story(Generic[S, O]):
    def __init__(self, system: System[S, O], sheet: S, table: Table[O]) -> None:
        self.system, self.start, self.table = system, sheet, table
        self.shortcuts = shortcuts_for(system)
        self.sheets = sheets = Numbers[S]()
        self.histories = Numbers[Hashable]()
        self.no_history = self.histories[None]
        self.gauge = cache(lambda number: system.gauge(sheets.numbered[number], table).value)
        # Where a sheet and a history lead through each step.
        self.known: defaultdict[Hashable, dict[tuple[int, int], dict[_Standing, float]]]
        self.known = defaultdict(dict)
        # Sheets that differ only in track values share a group: the same values leave them alike.
        self.groups: dict[int, int] = {}
        self.left: defaultdict[Hashable, dict[TrackValues, tuple[int, int]]] = defaultdict(dict)
        self.paths = self.steps_followed = 0
        self.lost = len(system.outcomes) - 1
        worst = self.lost if system.is_lost(sheet) else 0
        first = sheets[self.shortcuts.odds_state(sheet)], worst, self.no_history
        self.states: _States = {first: {(): 1.0}}
        self.recurring: list[str] = []  # the horrors whose histories the states hold, in order

    def distribution(self) -> Distribution:
        endings: defaultdict[tuple[int, int], float] = defaultdict(float)
        for (sheet, worst, _), others in self.states.items():
            endings[worst, self.gauge(sheet)] += sum(others.values())
        return Distribution(self.system.outcomes, dict(endings))

    def risk(self) -> float:
        lost = [others[()] for (_, worst, _), others in self.states.items() if worst == self.lost]
        if len(lost) == len(self.states):
            return 1.0
        return uncertain(fsum(lost)) if lost else 0.0

    def take(self, action: Action[S, O], recurs: bool, report: Callable[[], None]) -> None:
        if all(worst == self.lost for _, worst, _ in self.states):
            return
        horror = _horror_of(action)
        history = None
        if horror is not None:
            history = self.shortcuts.horror_history(self.start, horror, self.table)
        recurs = recurs and history is not None
        self._turn_to(horror, self.histories[history])
        action = _anonymous(action)
        known, lost = self.known[action, recurs], self.lost
        fast_odds = self.shortcuts.fast_odds(action, self.table)
        after: _States = defaultdict(partial(defaultdict, float))
        for (sheet, worst, held), others in self.states.items():
            report()
            if worst == lost:
                after[sheet, lost, self.no_history][()] += others[()]
                continue
            if (sheet, held) not in known:
                known[sheet, held] = self._run(sheet, held, action, fast_odds, recurs)
            for (end, rank, kept), share in known[sheet, held].items():
                if rank == lost:  # nothing more is read of the lost
                    after[end, lost, self.no_history][()] += share * sum(others.values())
                    continue
                chances = after[end, rank if rank > worst else worst, kept]
                for rest, chance in others.items():
                    chances[rest] += chance * share
        if sum(map(len, after.values())) > MAX_STATES:
            raise TooManyStates(self.steps_followed, MAX_STATES, len(self.recurring) + recurs)
        self.states = after
        if horror is not None and recurs:
            self.recurring.append(horror)

    def _turn_to(self, horror: str | None, first_history: int) -> None:
        """Put the last horror's history away with the others, and take out this one's."""
        if not self.recurring and first_history == self.no_history:
            return
        index = self.recurring.index(horror) if horror in self.recurring else None
        states: _States = defaultdict(dict)
        for (sheet, worst, last), others in self.states.items():
            if last != self.no_history:
                others = {(*rest, last): chance for rest, chance in others.items()}
            if index is None or worst == self.lost:
                states[sheet, worst, first_history].update(others)
                continue
            for held, chance in others.items():
                states[sheet, worst, held[index]][held[:index] + held[index + 1 :]] = chance
        self.states = states
        if index is not None:
            del self.recurring[index]

    def _run(
        self,
        number: int,
        history: int,
        action: Action[S, O],
        fast_odds: FastOdds[S],
        recurs: bool,
    ) -> dict[_Standing, float]:
        system, table, sheet = self.system, self.table, self.sheets.numbered[number]
        if history != self.no_history:
            held = self.histories.numbered[history]
            sheet = self.shortcuts.with_horror_history(sheet, ANY_HORROR, held)
        found: defaultdict[_Standing, float] = defaultdict(float)
        if isinstance(action, Encounter) and (endings := fast_odds(sheet)):
            group = self.groups.get(number, number)
            left = self.left[(number, history, action.horror.kind) if recurs else group]
            for (rank, values), chance in endings.items():
                if values not in left:
                    after = self.shortcuts.sheet_at(values, action, sheet, table)
                    left[values] = self._kept(after, recurs)
                    self.groups.setdefault(left[values][0], group)
                end, kept = left[values]
                found[end, rank, kept] += chance
            self.paths += len(endings)
        else:
            for after, paths in results_of(system, plainest(action, sheet, table), sheet, table):
                rank = 0
                if isinstance(action, Encounter) or system.is_lost(after):
                    rank = system.outcomes.index(system.outcome(sheet, after))
                end, kept = self._kept(after, recurs)
                found[end, rank, kept] += sum(path.chance for path in paths)
                self.paths += 1
        if self.paths > MAX_PATHS:
            raise TooManyPaths(self.steps_followed, MAX_PATHS)
        return found

    def _kept(self, sheet: S, recurs: bool) -> tuple[int, int]:
        history = self.shortcuts.horror_history(sheet, ANY_HORROR, self.table) if recurs else None
        return self.sheets[self.shortcuts.odds_state(sheet)], self.histories[history]


@lru_cache(maxsize=256)
def _anonymous(action: Action[S, O]) -> Action[S, O]:
    """With its history held apart, one horror is like any other of the same rating."""
    if isinstance(action, Encounter):
        return replace(action, horror=replace(action.horror, key=ANY_HORROR))
    return action


def _horror_of(action: Action[S, O] | None) -> str | None:
    return action.horror.key if isinstance(action, Encounter) else None


def story_odds(
    system: System[S, O],
    sheet: S,
    steps: Sequence[Action[S, O] | None],
    table: Table[O],
    on_progress: OnProgress = ignore_progress,
) -> StoryOdds:
    """Take the steps in order, in one story and on one day, each in its plainest form.

    A step that is None is someone else's. It changes nothing, but has its place in `risks`.
    """
    if len(steps) > MAX_STEPS:
        raise TooManySteps(MAX_STEPS)
    found = shortcuts_for(system).follow_story(sheet, steps, table, on_progress)
    end, risks = found or _follow(_Story(system, sheet, table), steps, on_progress)
    meets_any = any(isinstance(each, Encounter) for each in steps) and not system.is_lost(sheet)
    return StoryOdds(end, risks, system.shares_rolls and meets_any)


def _follow(
    story: _Story[S, O], steps: Sequence[Action[S, O] | None], on_progress: OnProgress
) -> tuple[Distribution, tuple[float, ...]]:
    risks = [story.risk()]
    horrors = [_horror_of(action) for action in steps]
    for done, action in enumerate(steps, 1):
        if action is not None:
            recurs = horrors[done - 1] in horrors[done:]
            story.take(action, recurs, partial(on_progress, (done - 1) / len(steps)))
        story.steps_followed = done
        risks.append(story.risk())
    return story.distribution(), tuple(risks)


def anyone_lost(party: Sequence[StoryOdds]) -> list[float] | None:
    """At the start and after each step, the chance that at least one of a party has been lost.

    None where they share rolls, which ties their fates in a way that these odds do not hold.
    """
    if sum(each.shares_rolls for each in party) > 1:
        return None
    return [any_of(risks) for risks in zip(*(each.risks for each in party), strict=True)]
