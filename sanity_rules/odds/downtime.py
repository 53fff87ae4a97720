"""The exact odds of a downtime plan, month by month, from the rules that will resolve it."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import Generic

from sanity_rules.action import O, S, Table
from sanity_rules.calendar import Span
from sanity_rules.chance import chance_that, uncertain
from sanity_rules.dice import merged
from sanity_rules.odds.numbering import Numbers
from sanity_rules.odds.progress import OnProgress, ignore_progress
from sanity_rules.odds.shortcuts import shortcuts_for
from sanity_rules.odds.walk import paths
from sanity_rules.procedure import Procedure
from sanity_rules.recovery import Recovery
from sanity_rules.system import System

# Through the rules: in one character's planner, and in a glance at each of a party.
MAX_PATHS = 40_000
MAX_PATHS_AT_A_GLANCE = 2_000


def is_likely(chance: float) -> bool:
    """Whether it is more likely than not. An even chance is not."""
    return chance > 0.5 + 1e-12


@dataclass(frozen=True, slots=True)
class MonthOdds:
    """Where a character may stand when a month ends."""

    span: Span
    gauge: dict[int, float]  # the chance of each value
    goals: dict[str, float]
    lost: float
    worked_off: dict[str, float]  # by the key of each affliction that a plan goes to

    @property
    def expected(self) -> float:
        return sum(value * chance for value, chance in self.gauge.items())

    @property
    def first_goal(self) -> float:
        return next(iter(self.goals.values()))

    @property
    def is_likely(self) -> bool:
        return is_likely(self.first_goal)


@dataclass(frozen=True, slots=True)
class DowntimeOdds:
    planned: tuple[MonthOdds, ...]
    beyond: tuple[MonthOdds, ...]  # were the last plan to go on, until what it aims at is likely
    months_to_likely: int | None  # 0 if the first goal is met already
    is_cut_short: bool  # there were too many paths to follow further


def downtime_odds(
    system: System[S, O],
    sheet: S,
    options: O,
    months: tuple[Recovery[S, O], ...],
    planned: int,
    in_full: bool = True,
    on_progress: OnProgress = ignore_progress,
) -> DowntimeOdds:
    """The odds of the first `planned` months, and of as many more as the first goal needs.

    It goes on, too, until the affliction that the last plan goes to is likely to be worked off.
    """
    goals = system.recovery.goals(sheet, Table(options, months[0].span.start))
    likely = 0 if next(iter(goals.values())) else None
    max_paths = MAX_PATHS if in_full else MAX_PATHS_AT_A_GLANCE
    last_treated = months[-1].plan.works_off
    found: list[MonthOdds] = []
    is_enough = False
    for month in monthly_odds(system, sheet, options, months, max_paths, on_progress):
        found.append(month)
        if likely is None and month.is_likely:
            likely = len(found)
        is_ending = is_likely(month.worked_off.get(last_treated, 1))
        if is_enough := likely is not None and is_ending and len(found) >= planned:
            break
    is_cut_short = not is_enough and len(found) < len(months)
    return DowntimeOdds(tuple(found[:planned]), tuple(found[planned:]), likely, is_cut_short)


def monthly_odds(
    system: System[S, O],
    sheet: S,
    options: O,
    months: Sequence[Recovery[S, O]],
    max_paths: int = MAX_PATHS,
    on_progress: OnProgress = ignore_progress,
) -> Iterator[MonthOdds]:
    """The odds after each month, ending early if the paths pass `max_paths`."""
    states = _States(system, sheet, options)
    carried = (
        each.key
        for each in system.afflictions(sheet, Table(options, months[0].span.start))
        if not each.end
    )
    planned = {month.plan.works_off for month in months}
    treated = [key for key in carried if key and key in planned]
    last = None

    def report(done: int) -> None:
        on_progress(max(done / len(months), states.paths / max_paths))

    for done, month in enumerate(months):
        if last and states.is_idle(month):
            yield replace(last, span=month.span)
            continue
        if not states.advance(month, max_paths, partial(report, done)):
            return
        table = Table(options, month.span.end)
        sheets = states.numbers.numbered
        last = _month_odds(system, sheets, states.chances, month.span, table, treated)
        yield last


# Where a stage leads a sheet: the chance of each sheet, by its number.
_Known = dict[Hashable, dict[int, float]]


class _States(Generic[S, O]):
    """The chance of each sheet, by its number, as the months go by."""

    def __init__(self, system: System[S, O], sheet: S, options: O) -> None:
        self.system, self.options = system, options
        self.shortcuts = shortcuts_for(system)
        self.numbers = Numbers[S]()
        self.chances = {self.numbers[self.shortcuts.downtime_state(sheet)]: 1.0}
        self.paths = 0
        # By plan: where each stage leads a sheet in any month, and the sheets that none changes.
        self.any_month: defaultdict[Hashable, _Known] = defaultdict(dict)
        self.idle: defaultdict[Hashable, set[int]] = defaultdict(set)

    def is_idle(self, month: Recovery[S, O]) -> bool:
        """Whether a month is known to change nothing."""
        sheets = self.numbers.numbered
        return self.idle[month.plan, month.carer].issuperset(self.chances) and all(
            self.shortcuts.ignores_dates(month, sheets[number]) for number in self.chances
        )

    def advance(self, month: Recovery[S, O], max_paths: int, report: Callable[[], None]) -> bool:
        """Go through one month, unless the paths pass their limit."""
        sheets = self.numbers.numbered
        ignores_dates = cache(lambda number: self.shortcuts.ignores_dates(month, sheets[number]))
        still = set(filter(ignores_dates, self.chances))
        any_month = self.any_month[month.plan, month.carer]
        this_month: _Known = {}
        key: Hashable
        for index, (stage, step) in enumerate(self.system.steps_of(month, self.options)):
            reached: dict[int, float] = {}
            for number, chance in self.chances.items():
                report()
                known, key = this_month, ("index", index, number)
                if ignores_dates(number):
                    known = any_month
                elif stage:
                    key = "stage", self.shortcuts.stage_key(stage, sheets[number]), number
                if key not in known:
                    known[key] = self._results(step, number)
                    if self.paths > max_paths:
                        return False
                for after, share in known[key].items():
                    if weight := chance * share:
                        reached[after] = reached.get(after, 0) + weight
                    if after != number:
                        still.discard(number)
            self.chances = reached
        self.idle[month.plan, month.carer] |= still
        return True

    def _results(self, step: Callable[[S], Procedure[S]], number: int) -> dict[int, float]:
        before, state_of = self.numbers.numbered[number], self.shortcuts.downtime_state
        if self.system.is_lost(before):
            return {number: 1.0}
        found = list(paths(partial(step, before)))
        self.paths += len(found)
        if len(found) == 1 and found[0].result is before:
            return {number: 1.0}
        return merged(
            (number if end is before else self.numbers[state_of(end)], share)
            for end, share, _ in found
        )


def _month_odds(
    system: System[S, O],
    sheets: list[S],
    chances: dict[int, float],
    span: Span,
    table: Table[O],
    treated: Sequence[str],
) -> MonthOdds:
    goals = {number: system.recovery.goals(sheets[number], table) for number in chances}
    values = merged((system.gauge(sheets[number], table).value, p) for number, p in chances.items())

    def chance_of(goal: str) -> float:
        return chance_that(lambda number: goals[number][goal], chances)

    def is_worked_off(key: str, number: int) -> bool:
        afflictions = system.afflictions(sheets[number], table)
        return any(each.key == key and each.end for each in afflictions)

    return MonthOdds(
        span,
        gauge={v: uncertain(values[v]) if len(values) > 1 else 1.0 for v in sorted(values)},
        goals={name: chance_of(name) for name in next(iter(goals.values()))},
        lost=chance_that(lambda number: system.is_lost(sheets[number]), chances),
        worked_off={key: chance_that(partial(is_worked_off, key), chances) for key in treated},
    )
