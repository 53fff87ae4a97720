"""A weapon, a spell or any other attack that a sheet lists."""

from dataclasses import dataclass
from typing import Annotated

from sanity_rules.bounds import Between, Line, Name
from sanity_rules.stress.damage import Damage

MAX_WEAPONS = 30

WeaponId = Annotated[int, Between(0, 1_000_000)]


@dataclass(frozen=True, slots=True)
class Weapon:
    name: Name
    id: WeaponId = 0  # 0 until it is on a sheet
    ability: Line = ""  # whose modifier the attack adds, with proficiency
    bonus: Annotated[int, Between(-20, 30)] | None = None  # with no ability, the whole modifier
    damage: Line = ""  # as it was written
    notes: Line = ""

    def __post_init__(self) -> None:
        if self.damage:
            Damage.parse(self.damage)
