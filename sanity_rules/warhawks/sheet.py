from dataclasses import dataclass, field
from datetime import date
from typing import Annotated

from sanity_rules.action import Table
from sanity_rules.bases import BaseSheet
from sanity_rules.bounds import AtMost, Between, Line, Name, Prose
from sanity_rules.recovery import Banked
from sanity_rules.references import RefersTo
from sanity_rules.secrecy import Secret
from sanity_rules.warhawks.guns import Carried
from sanity_rules.warhawks.options import MAX_STAT, MAX_WOUNDS, Options, Stat

POINTS_TO_LEAVE_PLAY = 4
MAX_HELD = 999
MAX_GUNS = 12
MAX_POWERS = 30

WarhawksTable = Table[Options]
Months = Annotated[int, Between(0, 120)]
Dates = Annotated[tuple[date, ...], AtMost(MAX_WOUNDS)]
PowerKey = Annotated[Name, RefersTo("powers")]
Dice = Annotated[int, Between(1, MAX_STAT)]


@dataclass(frozen=True, slots=True)
class Stats:
    body: Dice = 1
    reflexes: Dice = 1
    mind: Dice = 1
    will: Dice = 1

    def of(self, stat: Stat) -> int:
        return int(getattr(self, stat))


@dataclass(frozen=True, slots=True)
class Sheet(BaseSheet):
    concept: Line = ""
    psychosis: Line = ""
    stats: Stats = Stats()
    stress: Annotated[int, Between(0, MAX_HELD), Secret.MIND] = 0
    points: Annotated[int, Between(0, POINTS_TO_LEAVE_PLAY), Secret.MIND] = 0
    compels: Annotated[int, Between(0, POINTS_TO_LEAVE_PLAY), Secret.MIND] = 0  # left this session
    acting_out: bool = False  # from a new point or a compel, to the end of the scene
    damage: Annotated[int, Between(0, MAX_HELD)] = 0
    wounds: Annotated[int, Between(0, MAX_WOUNDS)] = 0
    # When each was taken, oldest first. No rule reads them, so they do not tell sheets apart.
    point_dates: Annotated[Dates, Secret.MIND] = field(default=(), compare=False)
    wound_dates: Dates = field(default=(), compare=False)
    banked: Banked = field(default_factory=dict, hash=False)
    months_to_point: Annotated[Months, Secret.MIND] = 0  # of rest, where one takes several
    months_to_wound: Months = 0
    guns: Annotated[dict[str, Carried], AtMost(MAX_GUNS)] = field(default_factory=dict, hash=False)
    powers: Annotated[tuple[PowerKey, ...], AtMost(MAX_POWERS)] = ()  # on the campaign's list
    gear: Prose = ""
    notes: Prose = ""

    @property
    def is_lost(self) -> bool:
        return self.points >= POINTS_TO_LEAVE_PLAY

    def is_down(self, options: Options) -> bool:
        return self.wounds >= options.wounds_to_fall

    def dice(self, stat: Stat, options: Options, extra: int = 0) -> int:
        """Wounds remove dice, but never the last. Insanity Points remove none."""
        return max(self.stats.of(stat) + extra - self.wounds * options.dice_per_wound, 1)
