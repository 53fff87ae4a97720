"""A weapon on a World of Darkness sheet."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from sanity_rules.bounds import Between, Line
from sanity_rules.storyteller.health import DamageKind
from sanity_rules.storyteller.pool import USUAL_DIFFICULTY, Difficulty
from sanity_rules.weapons import BaseWeapon

MAX_DAMAGE_DICE = 20


class AttackAbility(StrEnum):
    """What is added to Dexterity."""

    BRAWL = "Brawl"
    MELEE = "Melee"
    FIREARMS = "Firearms"
    ATHLETICS = "Athletics"  # for what is thrown


@dataclass(frozen=True, slots=True)
class Weapon(BaseWeapon):
    ability: AttackAbility = AttackAbility.MELEE
    damage: Annotated[int, Between(0, MAX_DAMAGE_DICE)] = 0  # dice
    adds_strength: bool = True
    kind: DamageKind = DamageKind.LETHAL
    difficulty: Difficulty = USUAL_DIFFICULTY
    notes: Line = ""


FIST = Weapon("", ability=AttackAbility.BRAWL, kind=DamageKind.BASHING)  # everyone has one
