"""A drawn emblem, for whatever has no picture. The same name always gives the same one."""

from cmath import rect
from functools import lru_cache
from math import pi, tau
from random import Random

from markupsafe import Markup

# What stands in the middle, for each kind of horror and for a campaign.
CORES = {
    "being": "M-15 0Q0-14 15 0Q0 14-15 0M0-6Q4 0 0 6Q-4 0 0-6",  # an eye
    "situation": "M-8 12V-4A8 8 0 0 1 8-4V12ZM3 4h1",  # a door
    "tome": "M0-7Q-6-11-12-8V8Q-6 5 0 9Q6 5 12 8V-8Q6-11 0-7V9",  # a book
    "spell": "M0-13Q12 2 6 9Q0 14-6 9Q-10 3-4-3Q-3 2 0 2Q3-4 0-13",  # a flame
    "campaign": "M0-13A6 6 0 0 1 3-2L6 12H-6L-3-2A6 6 0 0 1 0-13",  # a keyhole
}
UNKNOWN = "M-11 0Q0 9 11 0M-7 4l-2 4M0 5v4M7 4l2 4"  # a closed eye


@lru_cache(maxsize=1024)
def emblem(name: str, kind: str = "") -> Markup:
    """For a veiled horror, give its alias and no kind, so that it says no more than they do."""
    dice = Random(name)
    arms = dice.choice((3, 4, 5, 6, 7, 9))
    rim = dice.choice(("", "1 5", "14 5", "30 6 2 6"))
    strokes = [_stroke(dice) for _ in range(dice.randint(2, 3))]
    path = "".join(
        _placed(stroke, arm, arms, side)
        for stroke in strokes
        for arm in range(arms)
        for side in (-1, 1)
    )
    return Markup(
        '<svg class="emblem" viewBox="-50 -50 100 100" aria-hidden="true">'
        '<circle r="47" stroke-dasharray="%s"/><path d="%s"/><path class="core" d="%s"/></svg>'
    ) % (rim or "none", path, CORES.get(kind, UNKNOWN))


def _stroke(dice: Random) -> list[tuple[float, float]]:
    """A curve's three points, each a distance from the middle and a share of one arm's angle."""
    return [
        (dice.uniform(20, 30), dice.choice((0, 0.5))),
        (dice.uniform(22, 46), dice.uniform(0, 0.5)),
        (dice.uniform(34, 44), dice.choice((0, 0.25, 0.5))),
    ]


def _placed(stroke: list[tuple[float, float]], arm: int, arms: int, side: int) -> str:
    points = (rect(reach, (arm + side * share) * tau / arms - pi / 2) for reach, share in stroke)
    start, bend, end = (f"{point.real:.0f} {point.imag:.0f}" for point in points)
    return f"M{start}Q{bend} {end}"
