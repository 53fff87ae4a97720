"""A sheet's words and figures, ready to lay out."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from markupsafe import Markup

from campaign.presenters.dice import dice_to_place
from campaign.presenters.health import Health
from campaign.presenters.protocol import Stamp, Strain, Viewed, strain_of
from campaign.presenters.warhawks.amounts import notation, power_cost
from campaign.presenters.warhawks.cards import psychosis_title
from campaign.presenters.warhawks.guns import CarriedDisplay, GunDisplay
from campaign.presenters.warhawks.labels import stat_label
from campaign.words.joining import listed
from campaign.words.translation import Text, gettext, pgettext, say, say_plural
from sanity_rules.warhawks.guns import Gun
from sanity_rules.warhawks.options import Options, Power, Stat
from sanity_rules.warhawks.sheet import POINTS_TO_LEAVE_PLAY
from sanity_rules.warhawks.view import Load, StatRow, View

GAINS_SHOWN = (2, 5, 10)
# The slope's drawing, in its own units.
COLUMN_WIDTH, SLOPE_HEIGHT, SHORTEST_COLUMN = 10, 100, 18


class Column(NamedTuple):
    x: int
    y: int
    height: int


@lru_cache(maxsize=128)
def _columns(curve: tuple[float, ...]) -> tuple[Column, ...]:
    tops = (round(chance * (SLOPE_HEIGHT - SHORTEST_COLUMN)) for chance in curve)
    return tuple(
        Column(n * COLUMN_WIDTH + 1, top, SLOPE_HEIGHT - top) for n, top in enumerate(tops)
    )


@dataclass(frozen=True)
class Slope:
    """Stress or damage: a column for each amount, rising with the chance of failing there."""

    load: Load
    reading: Markup  # "Stress 4"

    @property
    def limit(self) -> int:
        """The most that the dice can hold."""
        return len(self.load.curve)

    @property
    def limit_words(self) -> Markup:
        return say("The dice can hold %(limit)s at most.", limit=self.limit)

    @property
    def view_box(self) -> str:
        return f"0 0 {self.limit * COLUMN_WIDTH} {SLOPE_HEIGHT}"

    @property
    def columns(self) -> tuple[Column, ...]:
        return _columns(self.load.curve)

    @property
    def chances(self) -> list[tuple[int, float]]:
        """A few gains, each with the chance of holding after it."""
        return [(gain, self.load.after(gain)) for gain in GAINS_SHOWN]


class StatLine(NamedTuple):
    stat: Stat
    name: Text
    rating: int
    top: int  # how many dots to draw
    wounded: Markup  # its dice, if Wounds have taken any


class PowerLine(NamedTuple):
    power: Power
    cost: Markup
    is_known: bool


class SheetDisplay:
    max_points = POINTS_TO_LEAVE_PLAY

    def __init__(self, viewed: Viewed[View, Options]) -> None:
        self.view, self.sheet, self.options = viewed.view, viewed.view.sheet, viewed.options
        self.is_lost = viewed.is_lost

    @property
    def strain(self) -> Strain:
        return strain_of(self.max_points - self.sheet.points, frayed=2)

    @property
    def stamp(self) -> Stamp:
        if self.is_lost:
            return Stamp(gettext("Out of play"), "dire")
        if self.view.is_down:
            return Stamp(pgettext("from Wounds", "Down"), "dire")
        if self.sheet.acting_out:
            return Stamp(gettext("Acting out"), "warning")
        return Stamp(gettext("Holding"))

    @property
    def psychosis(self) -> Text:
        return psychosis_title(self.sheet.psychosis)

    @property
    def will(self) -> Text:
        return stat_label(self.options.stat_names.will)

    @property
    def standing(self) -> Markup:
        dice = notation(self.stress.load.dice, self.options.die)
        will = say("%(stat)s %(dice)s", stat=self.will, dice=dice)
        points = say_plural("%(num)s point", "%(num)s points", self.sheet.points)
        return listed((will, self.stress.reading, points), " · ")

    @cached_property
    def stress(self) -> Slope:
        load = self.view.stress
        assert load, "Warhawks hides no mind from someone who may read the sheet."
        return Slope(load, say("Stress %(held)s", held=load.held))

    @cached_property
    def damage(self) -> Slope:
        return Slope(self.view.damage, say("Damage %(held)s", held=self.view.damage.held))

    @property
    def compels_left(self) -> Markup:
        return say_plural("%(num)s compel left", "%(num)s compels left", self.sheet.compels)

    @property
    def wounds(self) -> Markup:
        return say_plural("%(num)s Wound", "%(num)s Wounds", self.sheet.wounds)

    @property
    def health(self) -> Health:
        wounds, marks = self.sheet.wounds, self.wound_marks
        reading = listed([self.damage.reading, wounds and self.wounds], " · ")
        boxes = ["lethal"] * wounds + [""] * (marks - wounds)
        return Health(reading, marks - wounds, marks, boxes, is_grave=wounds > 0)

    @property
    def wound_marks(self) -> int:
        """How many a printed sheet draws."""
        return max(self.options.wounds_to_fall, self.sheet.wounds)

    @property
    def stats(self) -> list[StatLine]:
        return [
            StatLine(
                row.stat,
                stat_label(row.name),
                row.rating,
                max(self.options.most_dice, row.rating),
                self._wounded(row),
            )
            for row in self.view.stats
        ]

    def _wounded(self, row: StatRow) -> Markup:
        if row.dice == row.rating:
            return Markup()
        return say("%(dice)s with Wounds", dice=notation(row.dice, self.options.die))

    @property
    def dice_to_place(self) -> Markup:
        return dice_to_place(self.view.dice_left)

    @cached_property
    def guns(self) -> list[CarriedDisplay]:
        carried = self.sheet.guns
        return [CarriedDisplay(key, carried[key], carried) for key in sorted(carried)]

    @property
    def armoury(self) -> dict[str, Text]:
        """The guns to take, as the choices of a select."""
        guns = map(GunDisplay, self.options.armoury)
        return {each.gun.name: listed((each.name, each.damage)) for each in guns}

    def copies_of(self, gun: Gun) -> int:
        return sum(carried.gun.id == gun.id for carried in self.sheet.guns.values())

    @property
    def powers(self) -> list[PowerLine]:
        return self._power_lines(self.view.powers)

    @property
    def powers_to_pick(self) -> list[PowerLine]:
        return self._power_lines(self.options.powers)

    def _power_lines(self, powers: Iterable[Power]) -> list[PowerLine]:
        known = self.sheet.powers
        return [PowerLine(power, power_cost(power), power.id in known) for power in powers]

    @property
    def unlisted_powers(self) -> list[str]:
        """Those on the sheet that the campaign's list no longer has."""
        on_list = {power.id for power in self.view.powers}
        return [name for name in self.sheet.powers if name not in on_list]

    def targets(self, others: Iterable[tuple[int, str]]) -> dict[int | str, str]:
        """Whom a power can be aimed at, as the choices of a select."""
        return dict([("", gettext("Someone else")), *others])
