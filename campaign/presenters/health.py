"""A health track, and the amounts of damage and healing that a card offers under it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from campaign.words.translation import Text

QUICK_POINTS = 14  # two rows of buttons


@dataclass(frozen=True, slots=True)
class Health:
    reading: Text  # "Hurt", "Hit points 9/14"
    left: int
    full: int
    boxes: Sequence[str] = ()  # the kind of wound in each, or "". With none, a bar is drawn.
    is_grave: bool = False


@dataclass(frozen=True, slots=True)
class Amounts:
    """A row of buttons from 1 to `top`. Each posts `values`, with its number as `name`."""

    label: Text
    name: str
    values: Mapping[str, str] = field(default_factory=dict)
    top: int = 7
    typed: int = 0  # the most that can be typed, if more than `top` is common
