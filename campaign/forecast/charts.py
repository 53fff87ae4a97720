"""The figures behind the planner's charts. Templates draw them."""

from collections.abc import Iterable
from math import ceil
from typing import NamedTuple

from sanity_rules.chance import chance_that
from sanity_rules.odds.distribution import Distribution

# Besides the one for zero, on a phone. A band's label is the wider.
MAX_BARS = 10
MAX_BANDS = 7
RISK_SCALES = (0.02, 0.05, 0.1, 0.2, 0.5, 1.0)


class Bar(NamedTuple):
    values: range
    chance: float

    @property
    def label(self) -> str:
        low, high = self.values[0], self.values[-1]
        return f"{low}\N{EN DASH}{high}" if high > low else str(low)


def bars(spread: Distribution, top: int) -> list[Bar]:
    """The chance of each value of the gauge. A long one goes in bands, with zero by itself."""
    values = spread.values
    top = max(top, *values)
    width = 1 if top <= MAX_BARS else ceil(top / MAX_BANDS)
    bands = [range(1), *(range(low, min(low + width, top + 1)) for low in range(1, top + 1, width))]
    return [Bar(band, chance_that(band.__contains__, values)) for band in bands]


def risk_scale(risks: Iterable[float]) -> float:
    """The top of an axis that the whole party shares, so that their charts can be compared."""
    greatest = max(risks, default=0)
    return next(scale for scale in RISK_SCALES if scale >= greatest)
