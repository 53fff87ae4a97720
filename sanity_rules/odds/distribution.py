"""Where a character may stand, and how such chances combine."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from math import fsum
from typing import TypeVar

from sanity_rules.chance import chance_that, uncertain

T = TypeVar("T")


def risks(chances: Mapping[tuple[int, T], float], outcomes: int) -> list[float]:
    """The chance of each outcome or a worse one, from pairs that start with an outcome's index."""
    found = [0.0] * outcomes
    for (rank, _), chance in chances.items():
        found[rank] += chance
    mildest, worst = min(chances)[0], max(chances)[0]
    so_far = 0.0
    for rank in range(worst, mildest, -1):
        so_far += found[rank]
        found[rank] = uncertain(so_far)
    return [1.0] * (mildest + 1) + found[mildest + 1 :]


@dataclass(frozen=True, slots=True)
class Distribution:
    """Where a character may stand: the chance of each pair of outcome and gauge value."""

    names: tuple[str, ...]  # the system's outcomes, from the mildest
    chances: Mapping[tuple[int, int], float]

    def of(self, outcome: str) -> float:
        rank = self.names.index(outcome)
        return chance_that(lambda end: end[0] == rank, self.chances)

    def at_least(self, outcome: str) -> float:
        return risks(self.chances, len(self.names))[self.names.index(outcome)]

    def at(self, value: int) -> float:
        return chance_that(lambda end: end[1] == value, self.chances)

    @property
    def outcomes(self) -> dict[str, float]:
        return {name: self.of(name) for name in self.names}

    @property
    def values(self) -> dict[int, float]:
        return {value: self.at(value) for value in sorted({value for _, value in self.chances})}

    @property
    def lost(self) -> float:
        return self.of(self.names[-1])

    def change_from(self, start: int) -> float:
        """The expected change of the gauge."""
        return fsum((value - start) * chance for (_, value), chance in self.chances.items())


def any_of(chances: Iterable[float]) -> float:
    """The chance that at least one of some independent things happens."""
    some = 0.0
    for chance in chances:
        if chance == 1:
            return 1.0
        some += (1 - some) * chance  # since 1 less a product would round a slight chance away
    return some and uncertain(some)
