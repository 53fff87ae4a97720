"""A World of Darkness foe: whole pools in place of a sheet's traits."""

from dataclasses import dataclass
from typing import Annotated

from sanity_rules.bounds import AtMost, Between
from sanity_rules.foes import MAX_ATTACKS, MAX_ROLLS, BaseStats, FoeRules, Health, RollName
from sanity_rules.storyteller.health import MAX_LEVELS, DamageKind, Track, Wounds, track_of
from sanity_rules.storyteller.pool import USUAL_DIFFICULTY, Difficulty
from sanity_rules.storyteller.sheet import O
from sanity_rules.storyteller.traits import HEALTH

MAX_POOL = 30

Dice = Annotated[int, Between(0, MAX_POOL)]


@dataclass(frozen=True, slots=True)
class NamedRoll:
    name: RollName
    dice: Dice


@dataclass(frozen=True, slots=True)
class FoeAttack:
    name: RollName
    dice: Dice
    damage: Dice  # with any Strength counted in
    kind: DamageKind = DamageKind.BASHING
    difficulty: Difficulty = USUAL_DIFFICULTY
    gun: bool = False  # its damage is not from Strength, so wounds take no dice from it


@dataclass(frozen=True, slots=True)
class Stats(BaseStats):
    rolls: Annotated[tuple[NamedRoll, ...], AtMost(MAX_ROLLS)] = ()
    attacks: Annotated[tuple[FoeAttack, ...], AtMost(MAX_ATTACKS)] = ()
    initiative: Dice = 4  # Dexterity + Wits
    dodge: Dice = 3
    soak: Dice = 2  # Stamina
    soaks: DamageKind = DamageKind.BASHING  # the worst kind that Stamina soaks
    armour: Dice = 0
    health: Annotated[int, Between(1, MAX_LEVELS)] = len(HEALTH)  # levels

    @property
    def track(self) -> Track:
        return track_of(self.health)


class Foes(FoeRules[Stats, Wounds, O]):
    base_game = "storyteller"
    stats = Stats
    harm = Wounds
    kinds = (DamageKind.LETHAL, DamageKind.BASHING, DamageKind.AGGRAVATED)

    def health(self, stats: Stats, harm: Wounds) -> Health:
        return Health(max(stats.health - harm.total, 0), stats.health)

    def hurt(self, stats: Stats, harm: Wounds, kind: str, amount: int) -> Wounds:
        return harm.plus(DamageKind(kind), amount, stats.track)

    def rolls(self, stats: Stats, harm: Wounds, options: O) -> list[tuple[str, int]]:
        penalty = harm.penalty(stats.track)
        return [
            (roll.name, 0 if penalty is None else max(roll.dice - penalty, 0))
            for roll in stats.rolls
        ]
