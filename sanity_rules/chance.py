"""Chances in which 0 means impossible and 1 means certain, whatever floats do on the way."""

from collections.abc import Callable, Mapping
from math import fsum, nextafter
from typing import TypeVar

T = TypeVar("T")

BARELY_POSSIBLE = nextafter(0, 1)
NEARLY_CERTAIN = nextafter(1, 0)


def uncertain(chance: float) -> float:
    """The chance of something known to be neither impossible nor certain."""
    return min(max(chance, BARELY_POSSIBLE), NEARLY_CERTAIN)


def chance_that(holds: Callable[[T], object], chances: Mapping[T, float]) -> float:
    """The chance that a result passes a test. `chances` lists the possible results and no others.

    A plain sum can fall short of 1 for a certainty, or reach it for something in doubt.
    """
    passing = [chance for result, chance in chances.items() if holds(result)]
    if not passing:
        return 0.0
    return 1.0 if len(passing) == len(chances) else uncertain(fsum(passing))


def percent(chance: float) -> str:
    """`22%`, with a decimal near either end. Only 0 is `0%`, and only 1 is `100%`."""
    if 0 < chance < 0.001:
        return "<0.1%"
    if 0.999 < chance < 1:
        return ">99.9%"
    decimals = 0 if 0.1 <= chance <= 0.99 else 1
    return f"{chance * 100:.{decimals}f}".removesuffix(".0") + "%"
