"""The refusals that every system shares: of dice, of the calendar, and of attacks."""

from dataclasses import dataclass

from sanity_rules.errors import Illegal, Malformed


@dataclass
class NoSuchFace(Malformed):
    sides: int
    face: int


@dataclass
class NotAFace(Malformed):
    text: str


@dataclass
class WrongDiceCount(Malformed):
    wanted: int
    given: int
    with_rerolls: bool


@dataclass
class AmbiguousTen(Malformed):
    """Faces that were run together, in which `10` could be one die or two."""

    digits: str
    wanted: int


@dataclass
class FacesTooLong(Malformed):
    limit: int


@dataclass
class UnusedRolls(Malformed):
    count: int


@dataclass
class TooManyDice(Illegal):
    count: int
    sides: int
    max_dice: int
    max_sides: int


class CalendarEnds(Illegal):
    """The date would pass the year 9999."""


@dataclass
class NotDice(Malformed):
    text: str


@dataclass
class LooseDiceTooLong(Malformed):
    limit: int


@dataclass
class LooseDiceLimits(Illegal):
    max_dice: int
    max_sides: int
    max_modifier: int


@dataclass
class PoolDifficulty(Illegal):
    lowest: int
    highest: int


class NoPools(Illegal):
    """The system has no one die that a bare number of dice could mean."""


@dataclass
class WrongTraitCount(Malformed):
    most: int


@dataclass
class UnknownTrait(Malformed):
    name: str


class NoSuchWeapon(Illegal):
    """It has been removed since the page was drawn."""


@dataclass
class TooManyWeapons(Illegal):
    limit: int


class NoSuchDefence(Illegal):
    """The target cannot defend in that way."""


class NoSuchWound(Malformed):
    """The system has no such kind of damage."""
