"""What a system says of the results that take over a player's screen."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import singledispatch
from typing import Generic, Literal, NamedTuple, TypeVar

from campaign.words.translation import Text
from sanity_rules.bases import BaseView
from sanity_rules.dice import Step, Working
from sanity_rules.procedure import Fact

V = TypeVar("V", bound=BaseView)


class Staged(IntEnum):
    """The kind of scene that a fact calls for. An entry gets the highest among its facts."""

    NEVER = 0
    ALONG = 1  # it is told in a scene, but is no reason for one
    CARD = 2  # a Derangement is given or named
    RETURN = 3
    CHECK = 4
    END = 5


class Occasion(NamedTuple):
    """What an entry was about."""

    topic: str
    has_horror: bool


@singledispatch
def staged(fact: Fact, occasion: Occasion) -> Staged:
    """`@staged.register` adds a kind of fact. It is given only what the player may know."""
    return Staged.NEVER


def stage_as(kind: Staged, *facts: type[Fact]) -> None:
    """For facts that are staged alike on every occasion."""
    for each in facts:
        staged.register(each, lambda fact, occasion: kind)


class Question(NamedTuple):
    """What hangs on one step's dice."""

    words: Text
    hits_hurt: bool = False


class Meter(NamedTuple):
    """A track of the sheet, before and after a result."""

    label: Text
    before: int
    after: int
    top: int
    shape: Literal["dots", "boxes", "diamonds", "cubes", "ramp", "bar"] = "dots"
    more_is_worse: bool = False

    @property
    def has_moved(self) -> bool:
        return self.before != self.after

    @property
    def is_worse(self) -> bool:
        return self.has_moved and (self.after > self.before) == self.more_is_worse

    @property
    def kept(self) -> int:
        return min(self.before, self.after)

    @property
    def change(self) -> int:
        return self.after - self.before

    @property
    def pips(self) -> list[str]:
        moved = ["filling" if self.change > 0 else "draining"] * abs(self.change)
        pips = ["kept"] * self.kept + moved
        return pips + ["vacant"] * (self.top - len(pips))


@dataclass(frozen=True)
class Staging(Generic[V]):
    questions: Mapping[Step[Working], Question]  # for each step whose dice are shown
    # From the projected sheet before and after, and the facts. The mind's own meter is first.
    meters: Callable[[V, V, Sequence[Fact]], Iterable[Meter]]
