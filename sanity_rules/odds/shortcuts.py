"""Quicker ways to a system's odds than walking its rules in full. They change no result."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Generic

from sanity_rules.action import Action, O, S, Table
from sanity_rules.odds.distribution import Distribution
from sanity_rules.odds.progress import OnProgress
from sanity_rules.odds.walk import Path, paths
from sanity_rules.recovery import Recovery, Stage
from sanity_rules.system import System

# The few numbers that an encounter changes in a sheet's `odds_state`. The first is the gauge.
TrackValues = tuple[int, ...]
# How an encounter ends: the index of its outcome among the system's, and the values that it leaves.
Ending = tuple[int, TrackValues]
Endings = Mapping[Ending, float]
# One action's odds for any sheet, or None for a sheet whose paths have to be walked.
FastOdds = Callable[[S], Endings | None]


class Shortcuts(Generic[S, O]):
    """The defaults take no short cut. A system overrides those that it needs for speed."""

    def __init__(self, system: System[S, O]) -> None:
        self.system = system

    # Encounters and stories.

    def paths(self, action: Action[S, O], sheet: S, table: Table[O]) -> Iterable[Path[S]]:
        """Every way in which an action can go. A system whose paths are many may merge them."""
        return paths(lambda: self.system.resolve(action, sheet, table))

    def fast_odds(self, action: Action[S, O], table: Table[O]) -> FastOdds[S]:
        """An encounter's odds over track values, with no new sheet made for each path."""
        return lambda sheet: None

    def follow_story(
        self,
        sheet: S,
        steps: Sequence[Action[S, O] | None],
        table: Table[O],
        on_progress: OnProgress,
    ) -> tuple[Distribution, tuple[float, ...]] | None:
        """A story's end and its risks, in a system with too many states to follow one by one.

        Such a system has no use for `sheet_at` or `odds_state`.
        """
        return None

    def sheet_at(self, values: TrackValues, action: Action[S, O], sheet: S, table: Table[O]) -> S:
        """The sheet after an encounter that has `fast_odds`, given the values that it left.

        Only its `odds_state` and `horror_history` are read, and they may not depend on the
        horror's rating.
        """
        raise NotImplementedError

    def odds_state(self, sheet: S) -> S:
        """The sheet with only what encounters and awards read, so that a story's states merge.

        Its `horror_history` is left out too.
        """
        return sheet

    def horror_history(self, sheet: S, horror: str, table: Table[O]) -> Hashable:
        """What the sheet holds that only an encounter with this one horror reads or changes.

        None, in a system whose sheets never hold any such thing.
        """
        return None

    def with_horror_history(self, sheet: S, horror: str, history: Hashable) -> S:
        """An `odds_state`, with its history of one horror put back."""
        return sheet

    # Downtime.

    def downtime_state(self, sheet: S) -> S:
        """The sheet with only what can alter a downtime's odds, so that its states merge."""
        return sheet

    def ignores_dates(self, month: Recovery[S, O], sheet: S) -> bool:
        """Whether this month does to the sheet what any other would, whatever its dates or days.

        Each of its stages is then worked out once, and not again for every month. The sheet's
        gauge and goals may not depend on the date either.
        """
        return False

    def stage_key(self, stage: Stage[S, O], sheet: S) -> Hashable:
        """Equal for two stages of a month that would do the same to this `downtime_state`."""
        return stage


@cache
def shortcuts_for(system: System[S, O]) -> Shortcuts[S, O]:
    """The `SHORTCUTS` of the system's module in `odds.systems`, or else the defaults."""
    name = f"sanity_rules.odds.systems.{system.key}"
    found: Shortcuts[S, O] = import_module(name).SHORTCUTS if find_spec(name) else Shortcuts(system)
    return found
