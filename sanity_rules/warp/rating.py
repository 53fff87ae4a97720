"""How a horror is rated."""

from dataclasses import dataclass
from typing import Annotated

from sanity_rules.bases import BaseRating
from sanity_rules.bounds import Between

MAX_HORROR_DICE = 6


@dataclass(frozen=True, slots=True)
class Rating(BaseRating):
    dice: Annotated[int, Between(1, MAX_HORROR_DICE)] = 2
