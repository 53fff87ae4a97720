"""How a horror is rated: by the damage that it deals, and the save against it."""

from dataclasses import dataclass
from typing import Annotated

from sanity_rules.bases import BaseRating
from sanity_rules.bounds import Between, Line
from sanity_rules.stress import refusals
from sanity_rules.stress.damage import Damage
from sanity_rules.stress.hero import ABILITIES

_SPELLINGS = {short.lower(): name for name in ABILITIES for short in (name, name[:3])}


@dataclass(frozen=True, slots=True)
class Rating(BaseRating):
    damage: Damage
    save_ability: Line = ""  # a successful save halves the damage
    save_dc: Annotated[int, Between(1, 30)] | None = None

    def __post_init__(self) -> None:
        if self.save_ability:
            ability = _SPELLINGS.get(self.save_ability.strip(" .").lower())
            if not ability:
                raise refusals.NoSuchSaveAbility(self.save_ability[:30])
            object.__setattr__(self, "save_ability", ability)
        if bool(self.save_ability) != (self.save_dc is not None):
            raise refusals.IncompleteSave
