"""The reasons for which these rules refuse."""

from dataclasses import dataclass

from sanity_rules.errors import Hindrance, Illegal, Malformed
from sanity_rules.stress.side import Side


@dataclass
class NoDice(Malformed):
    count: int
    sides: int


@dataclass
class NoSuchDie(Malformed):
    max_sides: int


class AmountHasType(Malformed):
    """Healing was written as damage is, with a type."""


@dataclass
class TooManyDamageDice(Malformed):
    limit: int


@dataclass
class TooManyKindsOfDice(Malformed):
    limit: int


@dataclass
class AmountTooHigh(Malformed):
    limit: int


@dataclass
class ModifierTooLow(Malformed):
    limit: int


@dataclass
class NoSuchDamageType(Malformed):
    text: str
    nearest: str = ""  # a type that is spelled much like it
    types: tuple[str, ...] = ()  # all of them, if none is near


class NegativeDamage(Malformed):
    """A flat amount is under 0."""


class NoDamage(Malformed):
    """Nothing was typed."""


@dataclass
class TooManyDamageTypes(Malformed):
    limit: int


@dataclass
class DamageTooLong(Malformed):
    limit: int


@dataclass
class UnreadableDamage(Malformed):
    text: str  # from where the reading stopped


class DiceSubtracted(Malformed):
    """Only a number can be taken off."""


@dataclass
class NoSuchSaveAbility(Malformed):
    text: str


class IncompleteSave(Malformed):
    """A rating has an ability with no DC, or a DC with no ability."""


class EmptyBreakdownTable(Malformed):
    """There would be nothing to roll on."""


class WrongAbilities(Malformed):
    """A sheet lacks one of the six, or has another."""


class NoSuchHitDie(Malformed):
    """No class has a die of that size."""


@dataclass
class NoSuchAbility(Malformed):
    text: str


@dataclass
class NoSuchSkill(Malformed):
    text: str


@dataclass
class NoSuchLevel(Malformed):
    text: str


@dataclass
class NoSuchRoll(Malformed):
    text: str


class Unconscious(Hindrance):
    """A character at 0 hit points was to act."""

    id = "stress.unconscious"


class Incapacitated(Hindrance):
    """A character in a Fugue State was to act."""

    id = "stress.incapacitated"


class DamageToTheDead(Illegal):
    """A dead character was to take damage."""


class HealingTheDead(Illegal):
    """A dead character was to be healed."""


class HealingABreakdown(Illegal):
    """Stress was to be healed during a Breakdown."""


@dataclass
class NothingToStabilise(Illegal):
    side: Side


@dataclass
class NothingToRestore(Illegal):
    side: Side


@dataclass
class OverMaximum(Illegal):
    side: Side
    maximum: int


@dataclass
class SavesAboveZero(Illegal):
    """Saves were counted by hand on a side that still has points."""

    side: Side


class SaveAlreadyRolled(Hindrance):
    """There is one death save, or Breakdown save, a turn."""

    id = "stress.save_already_rolled"


@dataclass
class DiceNeeded(Malformed):
    """A bare number was typed, which may be a total. Stress comes from the dice."""

    points: int


class TotalOfSeveralTypes(Malformed):
    """One total cannot be shared out among several types of damage."""


@dataclass
class ImpossibleTotal(Malformed):
    total: int
    lowest: int
    highest: int


class HitDieUnknown(Illegal):
    """The class does not tell the hit die, and nobody has chosen one."""
