"""A sheet with its derived figures, as pages show it."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Annotated

from sanity_rules.bases import BaseView
from sanity_rules.secrecy import Secret
from sanity_rules.totals import Reaches
from sanity_rules.warhawks.options import Options, Power, Stat
from sanity_rules.warhawks.sheet import Sheet, WarhawksTable
from sanity_rules.warhawks.strain import holding


@dataclass(frozen=True, slots=True)
class StatRow:
    stat: Stat
    name: str
    rating: int
    dice: int  # after Wounds


@dataclass(frozen=True, slots=True)
class Load:
    """The stress or damage held, and the dice that are tested against it."""

    held: int
    dice: int
    curve: tuple[float, ...]  # the chance of holding 1, 2 and so on, for as long as there is one

    def after(self, gain: int) -> float:
        """The chance of passing after a gain. No gain brings no test."""
        if not gain:
            return 1.0
        return self.curve[self.held + gain - 1] if self.held + gain <= len(self.curve) else 0.0


@lru_cache(maxsize=128)
def _curve(first: Reaches) -> tuple[float, ...]:
    targets = range(first.target, first.count * first.die + 1)
    return tuple(replace(first, target=target).chances()["success"] for target in targets)


def _load(sheet: Sheet, stat: Stat, held: int, options: Options) -> Load:
    first = holding(sheet, stat, 1, options)
    return Load(held, first.count, _curve(first))


@dataclass(frozen=True, slots=True)
class View(BaseView):
    sheet: Sheet
    stats: tuple[StatRow, ...]
    dice_left: int  # of those to start with; negative when overspent
    powers: tuple[Power, ...]
    stress: Annotated[Load | None, Secret.MIND]
    damage: Load
    is_down: bool


def view(sheet: Sheet, table: WarhawksTable) -> View:
    options = table.options
    stats = tuple(
        StatRow(stat, options.stat_names.of(stat), sheet.stats.of(stat), sheet.dice(stat, options))
        for stat in Stat
    )
    return View(
        sheet=sheet,
        stats=stats,
        dice_left=options.starting_dice - sum(row.rating for row in stats),
        powers=tuple(power for power in options.powers if power.id in sheet.powers),
        stress=_load(sheet, Stat.WILL, sheet.stress, options),
        damage=_load(sheet, Stat.BODY, sheet.damage, options),
        is_down=sheet.is_down(options),
    )
