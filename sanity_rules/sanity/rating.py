"""How a horror is rated."""

import re
from dataclasses import dataclass
from typing import Annotated, Self

from sanity_rules.bases import BaseRating
from sanity_rules.bounds import Between, Line, Notation
from sanity_rules.sanity import refusals

_FACTOR = re.compile(r"(\d{1,3}) ?[/\\⁄∕] ?(\d{1,3})(?: ?\+ ?(\d{1,3}))?")  # noqa: RUF001


@dataclass(frozen=True, slots=True)
class Factor(Notation):
    """A Sanity Factor: X dice after a pass, Y after a failure, and any automatic loss."""

    x: int
    y: int
    automatic: int = 0

    def __post_init__(self) -> None:
        if not 1 <= self.y <= 10:
            raise refusals.BadSecondNumber(str(self))
        if not 0 <= self.x <= self.y:
            raise refusals.BadFirstNumber(str(self))
        if not 0 <= self.automatic <= 10:
            raise refusals.BadAutomaticLoss(str(self))

    @classmethod
    def parse(cls, text: str) -> Self:
        match = _FACTOR.fullmatch(" ".join(text.split()))
        if not match:
            raise refusals.NotAFactor(text[:30])
        return cls(*(int(number) for number in match.groups("0")))

    def __str__(self) -> str:
        return f"{self.x}/{self.y}" + (f"+{self.automatic}" if self.automatic else "")


@dataclass(frozen=True, slots=True)
class Rating(BaseRating):
    factor: Factor | None = None
    schedule: Annotated[int, Between(0, 4)] | None = None  # beings only
    mythos: bool = False
    flat_loss: Annotated[int, Between(0, 10)] = 0
    lore: Annotated[int, Between(0, 5)] = 0  # the dots of Mythos Lore that a tome grants
    harmless_to: Line = ""  # Kinds of character or their labels, with commas between
    harmless_at_humanity: Annotated[int, Between(0, 10)] | None = None  # at or under
    lost_for_good: bool = False  # no house rule brings back a mind that it has ended

    def __post_init__(self) -> None:
        if not (self.factor or self.flat_loss or self.lore):
            raise refusals.EmptyRating
