"""A sheet with its derived figures, as pages show it."""

from dataclasses import dataclass, replace
from typing import Annotated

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
class Odds:
    """The test as it stands, from which the next one's chance follows."""

    test: Reaches
    limit: int  # the most that the dice can hold

    def after(self, gain: int) -> float:
        """The chance of passing after a gain. No gain brings no test."""
        test = replace(self.test, target=self.test.target + gain)
        return test.chances()["success"] if gain else 1.0


def _odds(sheet: Sheet, stat: Stat, held: int, options: Options) -> Odds:
    test = holding(sheet, stat, held, options)
    return Odds(test, test.count * test.die - (not options.ties_pass))


@dataclass(frozen=True, slots=True)
class View:
    sheet: Sheet
    stats: tuple[StatRow, ...]
    dice_left: int  # of those to start with; negative when overspent
    powers: tuple[Power, ...]
    will: Annotated[Odds, Secret.MIND]
    body: Odds
    down: bool
    lost: bool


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
        powers=sheet.known_powers(options),
        will=_odds(sheet, Stat.WILL, sheet.stress, options),
        body=_odds(sheet, Stat.BODY, sheet.damage, options),
        down=sheet.is_down(options),
        lost=sheet.is_lost,
    )
