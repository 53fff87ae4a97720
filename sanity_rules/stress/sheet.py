"""Hit points and Stress Points, which run out and come back in the same way."""

from dataclasses import dataclass, field, replace
from datetime import date
from typing import Annotated, Self

from sanity_rules.action import Table
from sanity_rules.bases import BaseSheet
from sanity_rules.bounds import AtMost, Between
from sanity_rules.recovery import Banked
from sanity_rules.secrecy import Secret
from sanity_rules.stress.damage import MAX_POINTS
from sanity_rules.stress.hero import CHA, CON, STRESS_DIE, TOP_LEVEL, Hero
from sanity_rules.stress.options import Entry, Options
from sanity_rules.stress.side import Side

StressTable = Table[Options]
Points = Annotated[int, Between(0, MAX_POINTS)]

SAVES = 3  # successes to be stable, or failures to be lost
MAX_SAVES_DUE = 99
LONGEST_WAIT = 4  # the die for the hours until a stable character has a point back
MAX_REMEMBERED = 50  # cured Breakdowns


@dataclass(frozen=True, slots=True)
class Track:
    points: Points
    dice_spent: Annotated[int, Between(0, TOP_LEVEL)] = 0
    successes: Annotated[int, Between(0, SAVES)] = 0
    failures: Annotated[int, Between(0, SAVES)] = 0
    hours: Annotated[int, Between(0, LONGEST_WAIT)] = 0  # while stable, until a point returns
    emptied: date | None = None
    ended: date | None = None  # the day of the death or the Breakdown
    # One for each turn, less those rolled. None, in the turn of falling, allows one too.
    saves_due: Annotated[int, Between(0, MAX_SAVES_DUE)] | None = None

    @property
    def is_over(self) -> bool:
        return self.failures == SAVES

    @property
    def is_slipping(self) -> bool:
        """At 0, and neither stable nor lost."""
        return not (self.points or self.hours or self.is_over)

    def fail(self, times: int) -> Self:
        return replace(self, failures=min(self.failures + times, SAVES), hours=0)

    def lose(self, points: int, *, critical: bool) -> Self:
        """A loss at 0 is a failure, or two from a critical hit, and ends stability."""
        if not points:
            return self
        if self.points:
            return replace(self, points=max(self.points - points, 0))
        return self.fail(1 + critical)


@dataclass(frozen=True, slots=True)
class Breakdown:
    """It keeps its own copy of its entry, so editing the table changes nobody."""

    entry: Entry
    start: date
    end: date | None = None


@dataclass(frozen=True, slots=True)
class Sheet(BaseSheet):
    hero: Hero = field(default_factory=Hero, hash=False)
    body: Annotated[Track, Secret.SHEET] = Track(8)
    mind: Annotated[Track, Secret.MIND] = Track(4)
    temporary_hit_points: Points = 0
    breakdown: Breakdown | None = None
    cured: Annotated[tuple[Breakdown, ...], AtMost(MAX_REMEMBERED)] = ()
    banked: Banked = field(default_factory=dict, hash=False)

    def track(self, side: Side) -> Track:
        return self.body if side is Side.BODY else self.mind

    def with_track(self, side: Side, track: Track) -> Self:
        if track == self.track(side):
            return self
        return replace(self, body=track) if side is Side.BODY else replace(self, mind=track)

    def maximum(self, side: Side) -> int:
        return self.hero.most_hit_points if side is Side.BODY else self.hero.max_stress_points

    def missing(self, side: Side) -> int:
        return self.maximum(side) - self.track(side).points

    def die(self, side: Side) -> int:
        return self.hero.hit_die if side is Side.BODY else STRESS_DIE

    def modifier(self, side: Side) -> int:
        return self.hero.modifier(CON if side is Side.BODY else CHA)

    def dice_left(self, side: Side) -> int:
        return self.hero.level - self.track(side).dice_spent

    def regain(self, side: Side, points: int) -> Self:
        track = self.track(side)
        points = min(track.points + points, self.maximum(side))
        return self.with_track(side, replace(track, points=points))

    def calmed(self) -> Self:
        """The sheet with any rage ended."""
        return replace(self, hero=replace(self.hero, raging=False)) if self.hero.raging else self

    @property
    def is_conscious(self) -> bool:
        return self.body.points > 0

    @property
    def is_lost(self) -> bool:
        return self.body.is_over or self.mind.is_over

    def must_save(self, side: Side) -> bool:
        """Breakdown saves pause while the character is unconscious."""
        return self.track(side).is_slipping and (side is Side.BODY or self.is_conscious)
