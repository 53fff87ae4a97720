"""A sheet with its derived figures, as pages show it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from sanity_rules.bases import BaseView
from sanity_rules.secrecy import Secret
from sanity_rules.stress.damage import TYPES
from sanity_rules.stress.hero import CHA, Defence, Hero
from sanity_rules.stress.options import Entry
from sanity_rules.stress.sheet import Sheet, Track
from sanity_rules.stress.side import Side

POINT_COSTS = {8: 0, 9: 1, 10: 2, 11: 3, 12: 4, 13: 5, 14: 7, 15: 9}
POINTS_TO_SPEND = 27


class State(StrEnum):
    STEADY = "steady"
    STRAINED = "strained"  # half the Stress Points or fewer; it has no effect
    FUGUE = "fugue"
    UNCONSCIOUS = "unconscious"
    BREAKDOWN = "breakdown"
    DEAD = "dead"


@dataclass(frozen=True, slots=True)
class Meter:
    """A track beside its maximum and its dice."""

    side: Side
    track: Track
    maximum: int
    die: int
    modifier: int
    dice_left: int
    must_save: bool


@dataclass(frozen=True, slots=True)
class Figures:
    """What follows from a sheet's traits, worked out only when asked for."""

    hero: Hero

    @property
    def levels(self) -> list[tuple[int, int, int]]:
        """Each level with its d4 and the Stress Points that it gives."""
        dice = enumerate(self.hero.stress_dice, 1)
        return [(level, roll, self.hero.gain(roll, CHA)) for level, roll in dice]

    @property
    def defences(self) -> dict[Defence, list[str]]:
        """The types under each defence that the character has, a rage counted in."""
        found: dict[Defence, list[str]] = {}
        for name in TYPES:
            if (defence := self.hero.defence(name)) is not Defence.NONE:
                found.setdefault(defence, []).append(name)
        return found

    @property
    def points_left(self) -> int | None:
        """Of a point buy, or None for scores that it does not sell."""
        scores = self.hero.abilities.values()
        if not POINT_COSTS.keys() >= set(scores):
            return None
        return POINTS_TO_SPEND - sum(POINT_COSTS[score] for score in scores)


@dataclass(frozen=True, slots=True)
class View(BaseView):
    hero: Hero
    figures: Figures
    state: State
    body: Annotated[Meter | None, Secret.SHEET]
    mind: Annotated[Meter | None, Secret.MIND]
    temporary_hit_points: int
    breakdown: Entry | None


def state(sheet: Sheet) -> State:
    if sheet.is_lost:
        return State.DEAD if sheet.body.is_over else State.BREAKDOWN
    if not sheet.is_conscious:
        return State.UNCONSCIOUS
    if not sheet.mind.points:
        return State.FUGUE
    return State.STRAINED if sheet.mind.points <= sheet.missing(Side.MIND) else State.STEADY


def _meter(sheet: Sheet, side: Side) -> Meter:
    return Meter(
        side=side,
        track=sheet.track(side),
        maximum=sheet.maximum(side),
        die=sheet.die(side),
        modifier=sheet.modifier(side),
        dice_left=sheet.dice_left(side),
        must_save=sheet.must_save(side),
    )


def view(sheet: Sheet) -> View:
    return View(
        hero=sheet.hero,
        figures=Figures(sheet.hero),
        state=state(sheet),
        body=_meter(sheet, Side.BODY),
        mind=_meter(sheet, Side.MIND),
        temporary_hit_points=sheet.temporary_hit_points,
        breakdown=sheet.breakdown.entry if sheet.breakdown else None,
    )
