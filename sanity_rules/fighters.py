"""What a fight asks of each system, apart from attacks: turn order, and a foe's own rolls."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Annotated, Generic, NamedTuple

from sanity_rules.action import O, S
from sanity_rules.bounds import Between
from sanity_rules.dice import Step
from sanity_rules.fight import Place
from sanity_rules.foes import F, H, RollName
from sanity_rules.procedure import Procedure
from sanity_rules.totals import SumWorking, Total

INITIATIVE = Step("fight.initiative", SumWorking)


class InitiativeDice(NamedTuple):
    number: int
    sides: int
    modifier: int = 0
    rating: int = 0  # The higher wins a tie.


def take_place(key: str, dice: InitiativeDice, trait: str = "") -> Procedure[Place]:
    total = yield Total(INITIATIVE, dice.number, die=dice.sides, modifier=dice.modifier)
    return Place(key, total, dice.rating, trait)


@dataclass(frozen=True, slots=True)
class FoeRoll:
    """One of a foe's named rolls, as the Storyteller asks for it."""

    name: RollName
    difficulty: Annotated[int, Between(1, 200)] | None = None
    extra: Annotated[int, Between(-20, 20)] = 0  # dice, or on a d20 a bonus
    edge: Annotated[int, Between(-1, 1)] = 0  # advantage or a bonus die, where a system has them


@dataclass(frozen=True, slots=True)
class FoeScore:
    """What a foe's roll came to. The Storyteller judges a total that had nothing to beat."""

    total: int | None = None
    successes: int | None = None
    passed: bool | None = None
    botched: bool = False


class FighterRules(ABC, Generic[S, O, F, H]):
    @abstractmethod
    def can_act(self, sheet: S, options: O) -> bool:
        """Whether the turn order stops at this character."""

    @abstractmethod
    def initiative(self, sheet: S, options: O, trait: str) -> InitiativeDice:
        """`trait` is one of `initiative_traits`. Any other stands for the usual roll."""

    def initiative_traits(self, sheet: S) -> list[str]:
        """What may be rolled for turn order, in place of the usual roll."""
        return []

    @abstractmethod
    def foe_initiative(self, stats: F, harm: H, options: O) -> InitiativeDice: ...

    @abstractmethod
    def foe_roll(self, asked: FoeRoll, rating: int, options: O) -> Procedure[FoeScore]:
        """`rating` is the roll's dice or modifier, from `FoeRules.rolls`."""

    @abstractmethod
    def as_foe(self, sheet: S, options: O) -> tuple[F, H]:
        """A non-player character's sheet, as the stats and the harm of a foe."""

    @abstractmethod
    def with_harm(self, sheet: S, harm: H) -> S:
        """The sheet with this harm in place of its own."""


def roll_name(text: str) -> str:
    """A trait's or a weapon's name, as a foe's list of rolls or attacks can hold it."""
    return " ".join(text.replace(";", " ").split())[:60].strip()
