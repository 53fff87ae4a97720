"""A Warhawks foe. It holds damage and takes Wounds as a character does."""

from dataclasses import dataclass, replace
from typing import Annotated

from sanity_rules.bounds import AtMost, Between
from sanity_rules.foes import (
    MAX_ATTACKS,
    MAX_ROLLS,
    BaseHarm,
    BaseStats,
    Condition,
    FoeRules,
    Health,
    RollName,
)
from sanity_rules.warhawks.options import MAX_WOUNDS, Options
from sanity_rules.warhawks.sheet import MAX_HELD

Dice = Annotated[int, Between(1, 20)]


@dataclass(frozen=True, slots=True)
class NamedRoll:
    name: RollName
    dice: Dice


@dataclass(frozen=True, slots=True)
class FoeAttack:
    name: RollName
    dice: Dice  # to hit
    damage_dice: Annotated[int, Between(1, 12)] = 1  # d6
    damage_bonus: Annotated[int, Between(0, 20)] = 0


@dataclass(frozen=True, slots=True)
class Stats(BaseStats):
    rolls: Annotated[tuple[NamedRoll, ...], AtMost(MAX_ROLLS)] = ()
    attacks: Annotated[tuple[FoeAttack, ...], AtMost(MAX_ATTACKS)] = ()
    reflexes: Dice = 2  # for turn order, and to dodge
    body: Dice = 2  # tested against the damage that it holds
    wounds: Annotated[int, Between(1, MAX_WOUNDS)] = 2  # that put it down


@dataclass(frozen=True, slots=True)
class Injuries(BaseHarm):
    wounds: Annotated[int, Between(0, MAX_WOUNDS)] = 0
    damage: Annotated[int, Between(0, MAX_HELD)] = 0

    def dice(self, dice: int, options: Options) -> int:
        """Wounds remove dice, but never the last."""
        return max(dice - self.wounds * options.dice_per_wound, 1)


class Foes(FoeRules[Stats, Injuries, Options]):
    base_game = "warhawks"
    stats = Stats
    harm = Injuries
    kinds = ("wounds", "damage")

    def health(self, stats: Stats, harm: Injuries) -> Health:
        return Health(max(stats.wounds - harm.wounds, 0), stats.wounds)

    def hurt(self, stats: Stats, harm: Injuries, kind: str, amount: int) -> Injuries:
        limit = stats.wounds if kind == "wounds" else MAX_HELD
        return replace(harm, **{kind: min(max(getattr(harm, kind) + amount, 0), limit)})

    def rolls(self, stats: Stats, harm: Injuries, options: Options) -> list[tuple[str, int]]:
        return [(roll.name, harm.dice(roll.dice, options)) for roll in stats.rolls]

    def condition(self, stats: Stats, harm: Injuries) -> Condition:
        by_wounds = super().condition(stats, harm)
        return Condition.HURT if harm.damage and by_wounds is Condition.UNHURT else by_wounds
