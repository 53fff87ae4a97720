"""How a horror is rated."""

from dataclasses import dataclass
from typing import Annotated

from sanity_rules.bases import BaseRating
from sanity_rules.bounds import Between
from sanity_rules.storyteller.pool import USUAL_DIFFICULTY, Difficulty


@dataclass(frozen=True, slots=True)
class Rating(BaseRating):
    difficulty: Difficulty = USUAL_DIFFICULTY
    loss: Annotated[int, Between(1, 10)] = 1  # of Temporary points, on a failure
