"""How a horror is rated."""

from dataclasses import dataclass
from typing import Annotated

from sanity_rules.bases import BaseRating
from sanity_rules.bounds import Between


@dataclass(frozen=True, slots=True)
class Rating(BaseRating):
    difficulty: Annotated[int, Between(2, 10)] = 6
    loss: Annotated[int, Between(1, 10)] = 1  # of Temporary points, on a failure
