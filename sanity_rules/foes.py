"""What every system knows of a foe: its stats, the harm that it has taken, and how it looks."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, ClassVar, Generic, TypeVar

from sanity_rules.action import O
from sanity_rules.bases import BaseOptions
from sanity_rules.bounds import Characters

MAX_ROLLS = 20
MAX_ATTACKS = 10

RollName = Annotated[str, Characters(60, least=1)]


@dataclass(frozen=True, slots=True)
class BaseStats:
    """A foe's numbers. With no arguments, those of an ordinary person."""


@dataclass(frozen=True, slots=True)
class BaseHarm:
    """What a foe has suffered. With no arguments, nothing."""


F = TypeVar("F", bound=BaseStats)
H = TypeVar("H", bound=BaseHarm)


class Condition(StrEnum):
    """All that players learn of a foe's health."""

    UNHURT = "unhurt"
    HURT = "hurt"
    BADLY_HURT = "badly_hurt"
    DOWN = "down"


@dataclass(frozen=True, slots=True)
class Health:
    """Health levels, hit points or the like."""

    left: int
    full: int

    @property
    def condition(self) -> Condition:
        if self.left <= 0:
            return Condition.DOWN
        if self.left >= self.full:
            return Condition.UNHURT
        return Condition.HURT if 2 * self.left > self.full else Condition.BADLY_HURT


class FoeRules(ABC, Generic[F, H, O]):
    base_game: ClassVar[str]  # Systems that have the same one share their foes.
    stats: type[F]
    harm: type[H]
    kinds: ClassVar[tuple[str, ...]]  # of harm, the usual one first

    @abstractmethod
    def health(self, stats: F, harm: H) -> Health: ...

    @abstractmethod
    def hurt(self, stats: F, harm: H, kind: str, amount: int) -> H:
        """Add harm of one of `kinds`, with no soak or test. A negative amount heals."""

    @abstractmethod
    def rolls(self, stats: F, harm: H, options: O) -> list[tuple[str, int]]:
        """Each named roll with its dice, or its modifier, less what wounds take."""

    def condition(self, stats: F, harm: H) -> Condition:
        return self.health(stats, harm).condition


AnyFoeRules = FoeRules[BaseStats, BaseHarm, BaseOptions]  # for code that serves every system
