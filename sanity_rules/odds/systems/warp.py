"""The odds of a Madness roll, in which every pair of totals leads to one of two sheets."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import date
from functools import lru_cache, partial
from itertools import accumulate

from sanity_rules.action import Action
from sanity_rules.dice import merged
from sanity_rules.odds.shortcuts import Ending, Endings, FastOdds, Shortcuts, TrackValues
from sanity_rules.odds.walk import Path
from sanity_rules.totals import Total
from sanity_rules.warp.madness import MadnessRoll, cracked, fails, resisting, usable_traits
from sanity_rules.warp.options import Options
from sanity_rules.warp.outcome import outcome
from sanity_rules.warp.pool import Pool
from sanity_rules.warp.sheet import Crack, Sheet, WarpTable
from sanity_rules.warp.system import SYSTEM
from sanity_rules.warp.view import State

RANKS = {state: rank for rank, state in enumerate(State)}


@lru_cache(maxsize=64)
def _bare_crack(trait: str) -> Crack:
    return Crack(trait, date.min)


def _pool(sheet: Sheet, key: str) -> Pool:
    """Cracked dice count like any others."""
    return replace(resisting(sheet, key), cracked=0)


@lru_cache(maxsize=256)
def _ladder(pool: Pool) -> tuple[Sequence[int], list[float], list[float]]:
    """A pool's totals from the lowest, with the chance of each or less, and of each or more."""
    totals, shares = zip(*sorted(pool.totals().items()), strict=True)
    return totals, list(accumulate(shares)), list(accumulate(reversed(shares)))[::-1]


def _contests(pool: Pool, horror: Total) -> Iterator[tuple[int, bool, float]]:
    """The chance of each total of the horror's together with a failure, and with none."""
    totals, below, above = _ladder(pool)
    lower = 0  # how many of the totals fail, which grows with the horror's
    for against, chance in sorted(horror.readings().items()):
        while lower < len(totals) and fails(totals[lower], against):
            lower += 1
        if lower:
            yield against, True, chance * below[lower - 1]
        if lower < len(totals):
            yield against, False, chance * above[lower]


def _paths(roll: MadnessRoll, sheet: Sheet, table: WarpTable) -> Iterator[Path[Sheet]]:
    key, horror = roll.picked(sheet), roll.horror_dice
    failure = cracked(sheet, key, table.today, roll.horror.key)
    for against, failed, chance in _contests(_pool(sheet, key), horror):
        yield Path(failure if failed else sheet, chance, ((horror, against),))


@lru_cache(maxsize=1024)
def _failures(pool: Pool, horror: Total) -> dict[bool, float]:
    return merged((failed, chance) for _, failed, chance in _contests(pool, horror))


@lru_cache(maxsize=1024)
def _at_stake(sheet: Sheet) -> tuple[Pool, dict[bool, Ending]] | None:
    """The dice of the first Trait on offer, and how the roll ends if they fail or hold."""
    if sheet.is_lost:
        return None
    key, sound = usable_traits(sheet)[0], sum(sheet.sound.values())
    failure = RANKS[outcome(sheet, cracked(sheet, key))], (sound - 1,)
    return _pool(sheet, key), {True: failure, False: (RANKS[State.WHOLE], (sound,))}


def _endings(horror: Total, sheet: Sheet) -> Endings | None:
    if not (stakes := _at_stake(sheet)):
        return None
    pool, end_if = stakes
    return {end_if[failed]: chance for failed, chance in _failures(pool, horror).items()}


class WarpShortcuts(Shortcuts[Sheet, Options]):
    def paths(
        self, action: Action[Sheet, Options], sheet: Sheet, table: WarpTable
    ) -> Iterable[Path[Sheet]]:
        if isinstance(action, MadnessRoll) and not sheet.is_lost:
            return _paths(action, sheet, table)
        return super().paths(action, sheet, table)

    def fast_odds(self, action: Action[Sheet, Options], table: WarpTable) -> FastOdds[Sheet]:
        if isinstance(action, MadnessRoll) and not action.trait:
            return partial(_endings, action.horror_dice)
        return super().fast_odds(action, table)

    def sheet_at(
        self, values: TrackValues, action: Action[Sheet, Options], sheet: Sheet, table: WarpTable
    ) -> Sheet:
        """With no choice made, the Traits always crack in the same order."""
        has_held = values[0] == sum(sheet.sound.values())
        return sheet if has_held else cracked(sheet, usable_traits(sheet)[0])

    def odds_state(self, sheet: Sheet) -> Sheet:
        """Neither the order of the cracks nor what made them changes a roll."""
        keys = sorted(crack.trait for crack in sheet.mind.cracks)
        return sheet.with_mind(sheet.mind.madness, tuple(map(_bare_crack, keys)))


SHORTCUTS = WarpShortcuts(SYSTEM)
