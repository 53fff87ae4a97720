"""A weapon, a spell or any other attack that a sheet lists."""

from dataclasses import dataclass
from typing import Annotated

from sanity_rules.bounds import Between, Line
from sanity_rules.stress.damage import Damage
from sanity_rules.weapons import BaseWeapon


@dataclass(frozen=True, slots=True)
class Weapon(BaseWeapon):
    ability: Line = ""  # whose modifier the attack adds, with proficiency
    bonus: Annotated[int, Between(-20, 30)] | None = None  # with no ability, the whole modifier
    damage: Line = ""  # as it was written
    notes: Line = ""

    def __post_init__(self) -> None:
        if self.damage:
            Damage.parse(self.damage)
