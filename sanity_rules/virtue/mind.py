"""Permanent and Temporary Sanity, and the Derangements that losing them brings."""

from dataclasses import dataclass, field, replace
from datetime import date
from typing import Annotated, Self

from sanity_rules.bounds import AtMost, Between, Name
from sanity_rules.storyteller.derangements import BaseDerangement

TRACK = 10
MAX_SCENES = 99
Points = Annotated[int, Between(0, TRACK)]
Scenes = Annotated[int, Between(0, MAX_SCENES)]


@dataclass(frozen=True, slots=True)
class Derangement(BaseDerangement):
    scenes: Scenes = 0  # left to run; a permanent Derangement has none

    @property
    def is_permanent(self) -> bool:
        return not self.scenes


@dataclass(frozen=True, slots=True)
class Mind:
    started: bool = False  # the ratings are fixed when the sheet is approved
    permanent: Points = 0
    temporary: Points = 0
    lore_counted: Annotated[int, Between(0, 5)] = 0  # the dots that have already cost their point
    meditated: date | None = None
    derangements: Annotated[dict[Name, Derangement], AtMost(500)] = field(
        default_factory=dict, hash=False
    )

    @property
    def is_lost(self) -> bool:
        return self.started and not self.permanent

    @property
    def missing(self) -> int:
        """The Temporary points that there is room for."""
        return self.permanent - self.temporary

    @property
    def carried(self) -> dict[str, Derangement]:
        """The Derangements that have not been worked off."""
        return {key: each for key, each in self.derangements.items() if not each.worked_off}

    @property
    def scars(self) -> int:
        """How many permanent Derangements there have ever been."""
        return sum(each.is_permanent for each in self.derangements.values())

    def with_temporary(self, points: int) -> Self:
        points = min(max(points, 0), self.permanent)
        return self if points == self.temporary else replace(self, temporary=points)

    def with_derangement(self, derangement: Derangement, key: str = "") -> Self:
        """Add a Derangement, or with a key, replace one."""
        key = key or str(max(map(int, filter(str.isdecimal, self.derangements)), default=0) + 1)
        return replace(self, derangements={**self.derangements, key: derangement})

    def without_derangement(self, key: str) -> Self:
        return replace(self, derangements={k: v for k, v in self.derangements.items() if k != key})

    def lose_permanent(self, points: int, today: date) -> Self:
        """Take Permanent points, and add one lasting Derangement for each."""
        left = max(self.permanent - points, 0)
        mind = replace(self, permanent=left, temporary=min(self.temporary, left))
        for _ in range(self.permanent - left):
            mind = mind.with_derangement(Derangement(today))
        return mind
