"""A WaRP foe: dice to attack and to defend, and hit points."""

from dataclasses import dataclass
from typing import Annotated

from sanity_rules.bounds import AtMost, Between
from sanity_rules.foes import (
    MAX_ATTACKS,
    MAX_ROLLS,
    BaseHarm,
    BaseStats,
    FoeRules,
    Health,
    RollName,
)
from sanity_rules.warp.options import Options
from sanity_rules.warp.sheet import Factor

MAX_HIT_POINTS = 999

Dice = Annotated[int, Between(1, 12)]


@dataclass(frozen=True, slots=True)
class NamedRoll:
    name: RollName
    dice: Dice


@dataclass(frozen=True, slots=True)
class FoeAttack:
    name: RollName
    dice: Dice
    factor: Factor = 1  # the damage for each point by which it beats the defence


@dataclass(frozen=True, slots=True)
class Stats(BaseStats):
    rolls: Annotated[tuple[NamedRoll, ...], AtMost(MAX_ROLLS)] = ()
    attacks: Annotated[tuple[FoeAttack, ...], AtMost(MAX_ATTACKS)] = ()
    initiative: Dice = 2
    defence: Dice = 2
    hit_points: Annotated[int, Between(1, MAX_HIT_POINTS)] = 14


@dataclass(frozen=True, slots=True)
class Losses(BaseHarm):
    hit_points: Annotated[int, Between(0, MAX_HIT_POINTS)] = 0


class Foes(FoeRules[Stats, Losses, Options]):
    base_game = "warp"
    stats = Stats
    harm = Losses
    kinds = ("hit_points",)

    def health(self, stats: Stats, harm: Losses) -> Health:
        return Health(max(stats.hit_points - harm.hit_points, 0), stats.hit_points)

    def hurt(self, stats: Stats, harm: Losses, kind: str, amount: int) -> Losses:
        return Losses(min(max(harm.hit_points + amount, 0), stats.hit_points))

    def rolls(self, stats: Stats, harm: Losses, options: Options) -> list[tuple[str, int]]:
        return [(roll.name, roll.dice) for roll in stats.rolls]
