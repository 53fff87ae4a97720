"""The exact odds of a downtime plan, month by month, from the rules that will resolve it."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial

from sanity_rules.action import O, S, Table
from sanity_rules.calendar import Span
from sanity_rules.chance import chance_that, uncertain
from sanity_rules.dice import merged
from sanity_rules.numbering import Numbers
from sanity_rules.odds import branches
from sanity_rules.recovery import Recovery
from sanity_rules.system import System

# Through the rules: in one character's planner, and in a glance at each of a party.
MOST_PATHS = 40_000
MOST_PATHS_AT_A_GLANCE = 2_000


@dataclass(frozen=True, slots=True)
class Prospect:
    """Where a character may stand when a month ends."""

    span: Span
    gauge: dict[int, float]  # the chance of each value
    goals: dict[str, float]
    lost: float

    @property
    def expected(self) -> float:
        return sum(value * chance for value, chance in self.gauge.items())

    @property
    def is_likely(self) -> bool:
        """Whether the first goal is more likely than not. An even chance is not."""
        return next(iter(self.goals.values())) > 0.5 + 1e-12


@dataclass(frozen=True, slots=True)
class Outlook:
    planned: tuple[Prospect, ...]
    beyond: tuple[Prospect, ...]  # were the last plan to go on, until the first goal is likely
    months_to_likely: int | None  # 0 if the first goal is met already
    is_cut_short: bool  # there were too many paths to follow further


def outlook(
    system: System[S, O],
    sheet: S,
    options: O,
    months: tuple[Recovery[S, O], ...],
    planned: int,
    in_full: bool = True,
) -> Outlook:
    """The prospects of the first `planned` months, and of as many more as the first goal needs."""
    goals = system.recovery.goals(sheet, Table(options, months[0].span.start))
    likely = 0 if next(iter(goals.values())) else None
    most_paths = MOST_PATHS if in_full else MOST_PATHS_AT_A_GLANCE
    found: list[Prospect] = []
    for prospect in prospects(system, sheet, options, months, most_paths):
        found.append(prospect)
        if likely is None and prospect.is_likely:
            likely = len(found)
        if likely is not None and len(found) >= planned:
            break
    is_cut_short = len(found) < (len(months) if likely is None else planned)
    return Outlook(tuple(found[:planned]), tuple(found[planned:]), likely, is_cut_short)


def prospects(
    system: System[S, O],
    sheet: S,
    options: O,
    months: Iterable[Recovery[S, O]],
    most_paths: int = MOST_PATHS,
) -> Iterator[Prospect]:
    """One prospect for each month, ending early if the paths pass `most_paths`."""
    essence, numbers = system.recovery.essence, Numbers[S]()
    sheets, paths = numbers.numbered, 0
    chances = {numbers[essence(sheet)]: 1.0}
    timeless: defaultdict[Hashable, dict[int, dict[int, float]]] = defaultdict(dict)
    for month in months:
        is_timeless: dict[int, bool] = {}
        for place, step in enumerate(system.steps_of(month, options)):
            known = timeless[month.plan, month.carer, place]
            reached: list[tuple[int, float]] = []
            for number, chance in chances.items():
                before = sheets[number]
                if number not in is_timeless:
                    is_timeless[number] = month.is_timeless(before)
                ends = known.get(number) if is_timeless[number] else None
                if ends is None:
                    is_over = system.is_lost(before)
                    found = [(before, 1.0)] if is_over else list(branches(partial(step, before)))
                    if (paths := paths + len(found)) > most_paths:
                        return
                    ends = merged(
                        (number if end is before else numbers[essence(end)], share)
                        for end, share in found
                    )
                    if is_timeless[number]:
                        known[number] = ends
                reached += [(after, chance * share) for after, share in ends.items()]
            chances = merged(reached)
        yield _prospect(system, sheets, chances, month.span, Table(options, month.span.end))


def _prospect(
    system: System[S, O], sheets: list[S], chances: dict[int, float], span: Span, table: Table[O]
) -> Prospect:
    goals = {number: system.recovery.goals(sheets[number], table) for number in chances}
    values = merged((system.gauge(sheets[number], table).value, p) for number, p in chances.items())

    def chance_of(goal: str) -> float:
        return chance_that(lambda number: goals[number][goal], chances)

    return Prospect(
        span,
        gauge={v: uncertain(values[v]) if len(values) > 1 else 1.0 for v in sorted(values)},
        goals={name: chance_of(name) for name in next(iter(goals.values()))},
        lost=chance_that(lambda number: system.is_lost(sheets[number]), chances),
    )
