"""The exact odds of a downtime plan, month by month, from the rules that will resolve it."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial

from sanity_rules.action import O, S, Table
from sanity_rules.calendar import Span
from sanity_rules.chance import chance_that
from sanity_rules.dice import merged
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
    essence = system.recovery.essence
    sheets, paths = {essence(sheet): 1.0}, 0
    timeless: dict[Hashable, dict[S, dict[S, float]]] = {}
    for month in months:
        for place, step in enumerate(system.steps_of(month, options)):
            known = timeless.setdefault((month.plan, month.carer, place), {})
            reached: list[tuple[S, float]] = []
            for before, chance in sheets.items():
                is_timeless = month.is_timeless(before)
                ends = known.get(before) if is_timeless else None
                if ends is None:
                    found = [] if system.is_lost(before) else list(branches(partial(step, before)))
                    if (paths := paths + len(found)) > most_paths:
                        return
                    ends = merged((essence(end), share) for end, share in found) or {before: 1.0}
                    if is_timeless:
                        known[before] = ends
                reached += [(after, chance * share) for after, share in ends.items()]
            sheets = merged(reached)
        yield _prospect(system, sheets, month.span, Table(options, month.span.end))


def _prospect(
    system: System[S, O], sheets: dict[S, float], span: Span, table: Table[O]
) -> Prospect:
    goals = {sheet: system.recovery.goals(sheet, table) for sheet in sheets}
    values = {sheet: system.gauge(sheet, table).value for sheet in sheets}

    def chance_of(holds: Iterable[S]) -> float:
        return chance_that(set(holds).__contains__, sheets)

    return Prospect(
        span,
        gauge={
            value: chance_of(sheet for sheet in sheets if values[sheet] == value)
            for value in sorted(set(values.values()))
        },
        goals={
            name: chance_of(sheet for sheet in sheets if goals[sheet][name])
            for name in next(iter(goals.values()))
        },
        lost=chance_that(system.is_lost, sheets),
    )
