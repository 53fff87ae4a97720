"""How a horror is rated."""

from dataclasses import dataclass
from typing import Annotated

from sanity_rules.bounds import Between

MOST_HORROR_DICE = 6


@dataclass(frozen=True, slots=True)
class Rating:
    dice: Annotated[int, Between(1, MOST_HORROR_DICE)] = 2
