"""A Merit, a Flaw or a power on a World of Darkness sheet."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from sanity_rules.bounds import Between, Characters, Line, Name
from sanity_rules.storyteller.pool import Difficulty

MAX_ITEMS = 150
MAX_RATING = 10
MAX_NOTES = 5000

WILLPOWER = "willpower"  # in place of a pool's key, for a cost that is paid in Willpower


class ItemKind(StrEnum):
    POWER = "power"
    MERIT = "merit"
    FLAW = "flaw"


@dataclass(frozen=True, slots=True)
class RatedItem:
    name: Name
    kind: ItemKind = ItemKind.POWER
    rating: Annotated[int, Between(0, MAX_RATING)] = 1
    notes: Annotated[str, Characters(MAX_NOTES)] = ""
    # Its roll is any or all of: its own dots, two traits by name, and a number of dice.
    adds_rating: bool = True
    attribute: Line = ""
    ability: Line = ""
    dice: Annotated[int, Between(0, 20)] = 0
    difficulty: Difficulty | None = None
    cost: Annotated[int, Between(0, 20)] = 0
    paid_from: Line = ""  # a pool's key, or `WILLPOWER`

    @property
    def own_dice(self) -> int:
        return self.rating * self.adds_rating + self.dice

    @property
    def is_rolled(self) -> bool:
        return bool(self.own_dice or self.attribute or self.ability)
