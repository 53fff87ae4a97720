"""One attack on one target, in any system.

The attacker's figures are a strike and the target's are a guard, whether they come from a sheet or
from a foe's stats. So each system has one rule, whoever attacks whom.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Any, Generic, TypeVar

from sanity_rules.action import Action, O, S, Table
from sanity_rules.bases import BaseOptions, BaseSheet
from sanity_rules.bounds import Between, Line
from sanity_rules.dice import Step, W
from sanity_rules.foes import F, H
from sanity_rules.procedure import Fact, Procedure, unchanged
from sanity_rules.secrecy import Secret

Bonus = Annotated[int, Between(-20, 20)]


class Role(StrEnum):
    """Whose dice they are, as seen from the character whom the result is about."""

    OWN = "own"
    OTHER = "other"  # another character's
    FOE = "foe"


def steps(step_id: str, working: type[W]) -> dict[Role, Step[W]]:
    """One kind of roll, for each who may make it. A foe's dice would give its pools away."""
    return {
        Role.OWN: Step(step_id, working),
        Role.OTHER: Step(f"{step_id}_by_other", working, by_storyteller=True),
        Role.FOE: Step(
            f"{step_id}_by_foe", working, by_storyteller=True, secret=Secret.STORYTELLER
        ),
    }


@dataclass(frozen=True, slots=True)
class BaseStrike:
    """An attacker's figures, fixed when the attack is declared."""

    weapon: Line  # its name; empty for bare hands


K = TypeVar("K", bound=BaseStrike)
G = TypeVar("G")  # a target's figures


@dataclass(frozen=True, slots=True)
class Stance:
    """How a target meets an attack, and what the Storyteller adds to their figures."""

    defence: Line = ""  # one of the rules' `defences`
    defence_bonus: Bonus = 0
    soak_bonus: Bonus = 0


@dataclass(frozen=True, slots=True)
class Wound:
    kind: str  # one of the rules' `kinds`
    amount: int


@dataclass(frozen=True, slots=True)
class Blow:
    """What a hit does, past any soak."""

    wounds: tuple[Wound, ...] = ()
    critical: bool = False

    def total(self, kind: str) -> int:
        return sum(wound.amount for wound in self.wounds if wound.kind == kind)

    @property
    def is_harmless(self) -> bool:
        return not any(wound.amount for wound in self.wounds)


class Miss(StrEnum):
    WIDE = "wide"
    BOTCHED = "botched"
    DEFENDED = "defended"


@dataclass(frozen=True, slots=True)
class Missed(Fact):
    id = "attacks.missed"

    how: Miss = Miss.WIDE


# A part of an attack. It turns the number so far into the next, and a 0 ends the attack.
Stage = Callable[[int], Procedure[int]]


def through(stages: Iterable[Stage], number: int = 1) -> Procedure[int]:
    for stage in stages:
        if number:
            number = yield from stage(number)
    return number


class WeaponAction(Action[S, O]):
    """A character's attack. Run by itself it has no target, and the Storyteller judges the rest."""

    __slots__ = ()

    @abstractmethod
    def declare(self, sheet: S, table: Table[O]) -> Procedure[tuple[Any, S]]:
        """Its strike, and the sheet once it has been paid for. It rolls nothing."""


@dataclass(frozen=True, slots=True)
class FoeAction(ABC, Generic[F, H, O, K]):
    """A foe's attack. Each system's fields are what the Storyteller may change of it."""

    @abstractmethod
    def strikes(self, stats: F, harm: H, options: O) -> list[K]:
        """Each of the foe's attacks, with these changes and less what its wounds take."""


class AttackRules(ABC, Generic[S, O, F, H, K, G]):
    kinds: tuple[str, ...]  # of wound
    # The guard of nobody in particular, where the attacker's dice can hit or miss by themselves.
    no_guard: G | None = None

    def defences(self, sheet: S) -> list[str]:
        """What a character may declare. The first is what they do unasked."""
        return [""]

    @abstractmethod
    def sheets_guard(self, sheet: S, stance: Stance, table: Table[O]) -> G: ...

    @abstractmethod
    def foes_guard(self, stats: F, harm: H, stance: Stance, options: O) -> G: ...

    @abstractmethod
    def hitting(self, strike: K, role: Role, guard: G, options: O) -> list[Stage]:
        """The stages up to a hit. `role` is the attacker's."""

    def wounding(self, strike: K, role: Role, guard: G, options: O) -> list[Stage]:
        """The stages from a hit to its damage, where that is one number."""
        return []

    @abstractmethod
    def blow(self, strike: K, role: Role, guard: G, number: int, options: O) -> Procedure[Blow]:
        """What a hit does, given the number that the stages came to."""

    @abstractmethod
    def wound_sheet(self, sheet: S, blow: Blow, table: Table[O]) -> Procedure[S]: ...

    def wound_foe(self, stats: F, harm: H, blow: Blow, options: O) -> Procedure[Blow]:
        """What is to be added to its harm."""
        return unchanged(blow)

    def exchange(self, strike: K, role: Role, guard: G, options: O) -> Procedure[Blow | None]:
        """Attack, defence, damage and soak. A miss gives None."""
        hit = yield from through(self.hitting(strike, role, guard, options))
        if not hit:
            return None
        number = yield from through(self.wounding(strike, role, guard, options), hit)
        return (yield from self.blow(strike, role, guard, number, options))


# For code that serves every system.
AnyWeaponAction = WeaponAction[BaseSheet, BaseOptions]
AnyFoeAction = FoeAction[Any, Any, BaseOptions, BaseStrike]
