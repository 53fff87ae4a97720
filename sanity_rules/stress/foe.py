"""A fifth-edition foe: the few lines of a stat block that a fight needs."""

from dataclasses import dataclass, field, replace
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
from sanity_rules.stress import refusals
from sanity_rules.stress.damage import MAX_POINTS, TYPES, Damage
from sanity_rules.stress.hero import Defence
from sanity_rules.stress.options import Options

Bonus = Annotated[int, Between(-20, 30)]
Maximum = Annotated[int, Between(1, MAX_POINTS)]
Lost = Annotated[int, Between(0, MAX_POINTS)]


@dataclass(frozen=True, slots=True)
class NamedRoll:
    name: RollName
    bonus: Bonus


@dataclass(frozen=True, slots=True)
class FoeAttack:
    name: RollName
    bonus: Bonus
    damage: Damage


@dataclass(frozen=True, slots=True)
class Stats(BaseStats):
    rolls: Annotated[tuple[NamedRoll, ...], AtMost(MAX_ROLLS)] = ()
    attacks: Annotated[tuple[FoeAttack, ...], AtMost(MAX_ATTACKS)] = ()
    initiative: Bonus = 0  # the Dexterity modifier
    armor_class: Annotated[int, Between(0, 40)] = 10
    hit_points: Maximum = 9
    stress_points: Maximum = 7
    defences: dict[str, Defence] = field(default_factory=dict, hash=False)  # by damage type

    def __post_init__(self) -> None:
        if unknown := self.defences.keys() - TYPES:
            raise refusals.NoSuchDamageType(min(unknown)[:30], types=TYPES)


@dataclass(frozen=True, slots=True)
class Losses(BaseHarm):
    hit_points: Lost = 0
    stress_points: Lost = 0


class Foes(FoeRules[Stats, Losses, Options]):
    base_game = "stress"
    stats = Stats
    harm = Losses
    kinds = ("hit_points", "stress_points")

    def health(self, stats: Stats, harm: Losses) -> Health:
        return Health(max(stats.hit_points - harm.hit_points, 0), stats.hit_points)

    def hurt(self, stats: Stats, harm: Losses, kind: str, amount: int) -> Losses:
        lost = min(max(getattr(harm, kind) + amount, 0), getattr(stats, kind))
        return replace(harm, **{kind: lost})

    def rolls(self, stats: Stats, harm: Losses, options: Options) -> list[tuple[str, int]]:
        return [(roll.name, roll.bonus) for roll in stats.rolls]

    def condition(self, stats: Stats, harm: Losses) -> Condition:
        """With no Stress Points it is in a Fugue State, and so out of the fight."""
        if harm.stress_points >= stats.stress_points:
            return Condition.DOWN
        return super().condition(stats, harm)
