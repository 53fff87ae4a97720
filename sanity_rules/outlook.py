"""The exact odds of a downtime plan, month by month, from the rules that will resolve it."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from sanity_rules.action import O, S, Table
from sanity_rules.calendar import Span
from sanity_rules.dice import merged
from sanity_rules.odds import branches
from sanity_rules.procedure import Procedure
from sanity_rules.recovery import Recovery
from sanity_rules.system import System

MOST_PATHS = 40_000  # through the rules, in one outlook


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


def chance_that(holds: Iterable[tuple[bool, float]]) -> float:
    """Exactly 1 only for a certainty, whatever the rounding."""
    chances = merged(holds)
    return min(chances.get(True, 0.0), 1 - 2**-53) if False in chances else 1.0


def prospects(
    system: System[S, O], sheet: S, options: O, months: Iterable[Recovery[S, O]]
) -> Iterator[Prospect]:
    """One prospect for each month, ending early if the paths pass `MOST_PATHS`."""
    essence = system.recovery.essence
    sheets, paths = {essence(sheet): 1.0}, 0
    for month in months:
        first, last = Table(options, month.span.start), Table(options, month.span.end)
        stages = [partial(_settled, system, stage, first) for stage in month.stages()]
        for stage in (*stages, partial(_ended, system, month.span, last)):
            reached: list[tuple[S, float]] = []
            for before, chance in sheets.items():
                if system.is_lost(before):
                    reached.append((before, chance))
                else:
                    ends = branches(partial(stage, before))
                    reached += [(essence(after), chance * share) for after, share in ends]
                if paths + len(reached) > MOST_PATHS:
                    return
            sheets, paths = merged(reached), paths + len(reached)
        yield _prospect(system, sheets, month.span, last)


def _settled(
    system: System[S, O], stage: Callable[..., Procedure[S]], table: Table[O], sheet: S
) -> Procedure[S]:
    after = yield from stage(sheet, table)
    return sheet if after is sheet else (yield from system.settle(sheet, after, table))


def _ended(system: System[S, O], span: Span, table: Table[O], sheet: S) -> Procedure[S]:
    return system.pass_days(sheet, span.start, table)


def _prospect(
    system: System[S, Any], sheets: dict[S, float], span: Span, table: Table[Any]
) -> Prospect:
    met = [(system.recovery.goals(sheet, table), chance) for sheet, chance in sheets.items()]
    gauge = merged((system.gauge(sheet, table).value, chance) for sheet, chance in sheets.items())
    return Prospect(
        span,
        gauge=dict(sorted(gauge.items())),
        goals={name: chance_that((g[name], chance) for g, chance in met) for name in met[0][0]},
        lost=chance_that((system.is_lost(sheet), chance) for sheet, chance in sheets.items()),
    )
