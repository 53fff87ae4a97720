"""The geometry of the odds' charts.

Places across a chart are percentages, so that it fits any width while its text keeps its size.
Places down it are pixels from the top.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from sanity_rules.chance import chance_that
from sanity_rules.odds.distribution import Distribution

# Besides the one for zero, on a phone. A bar for a range of values has a wider label.
MAX_BARS = 10
MAX_RANGES = 7
MAX_STEP_LABELS = 12
RISK_SCALES = (0.02, 0.05, 0.1, 0.2, 0.5, 1.0)

BASELINE = 84
TALLEST_BAR = 68
LINE_HEIGHT = 11
RISK_HEIGHT = 76
RISK_LEFT = 12  # the room for its axis


class Segment(NamedTuple):
    """One outcome's part of a band that runs from the mildest to the worst."""

    outcome: str
    chance: float
    shade: str
    x: float
    width: float


def outcome_band(distribution: Distribution) -> list[Segment]:
    """A segment for each outcome that is possible."""
    segments: list[Segment] = []
    x: float = 0
    for outcome, chance in distribution.outcomes.items():
        if chance:
            shade = _shade(distribution.names, outcome)
            segments.append(Segment(outcome, chance, shade, round(x, 1), round(chance * 100, 1)))
            x += chance * 100
    return segments


def _shade(outcomes: Sequence[str], outcome: str) -> str:
    for index, shade in ((0, "calm"), (-1, "lost"), (-2, "grave"), (1, "uneasy")):
        if outcomes[index] == outcome:
            return shade
    return "troubled"


@dataclass(frozen=True, slots=True)
class Bar:
    values: range
    chance: float
    x: float
    width: float
    middle: float
    y: float
    height: float
    figure_y: float  # where its chance is written

    @property
    def label(self) -> str:
        low, high = self.values[0], self.values[-1]
        return f"{low}\N{EN DASH}{high}" if high > low else str(low)


def bars(distribution: Distribution, top: int) -> list[Bar]:
    """The chance of each value of the gauge. A long one goes in ranges, with zero by itself."""
    values = distribution.values
    top = max(top, *values)
    size = 1 if top <= MAX_BARS else ceil(top / MAX_RANGES)
    ranges = [range(1), *(range(low, min(low + size, top + 1)) for low in range(1, top + 1, size))]
    chances = {each: chance_that(each.__contains__, values) for each in ranges}
    likeliest, room = max(chances.values()), 100 / len(ranges)

    def bar(number: int, values: range) -> Bar:
        chance = chances[values]
        height = max(TALLEST_BAR * chance / likeliest, 1.0)
        # "<0.1%" is wider than a bar, so every other one is lifted clear of its neighbours.
        lift = LINE_HEIGHT if chance < 0.001 and number % 2 else 0
        return Bar(
            values,
            chance,
            x=round(room * (number - 0.9), 1),
            width=round(room * 0.8, 1),
            middle=round(room * (number - 0.5), 1),
            y=round(BASELINE - height, 1),
            height=round(height, 1),
            figure_y=round(BASELINE - 4 - height - lift, 1),
        )

    return [bar(number, each) for number, each in enumerate(ranges, 1)]


def risk_scale(risks: Iterable[float]) -> float:
    """The top of an axis that the whole party shares, so that their charts can be compared."""
    greatest = max(risks, default=0)
    return next(scale for scale in RISK_SCALES if scale >= greatest)


class GridLine(NamedTuple):
    chance: float
    y: float
    label_y: float


@dataclass(frozen=True, slots=True)
class RiskChart:
    risks: Sequence[float]  # of having been lost: now, and after each step
    scale: float

    @property
    def steps(self) -> int:
        return len(self.risks) - 1

    @property
    def grid(self) -> list[GridLine]:
        levels = {share: BASELINE + 0.5 - RISK_HEIGHT * share for share in (1, 0.5, 0)}
        return [GridLine(self.scale * share, y, y + 4) for share, y in levels.items()]

    @property
    def outline(self) -> str:
        """An SVG path in a box that is one unit wide for each step, and 100 high."""
        steps = (f"V{100 - 100 * risk / self.scale:.1f}h1" for risk in self.risks[1:])
        return f"M0 100{''.join(steps)}"

    @property
    def ticks(self) -> list[tuple[float, int]]:
        """The place and number of each step that is labelled."""
        every = ceil(self.steps / MAX_STEP_LABELS)
        return [
            (round(RISK_LEFT + (100 - RISK_LEFT) * (step - 0.5) / self.steps, 1), step)
            for step in range(every, self.steps + 1, every)
        ]
