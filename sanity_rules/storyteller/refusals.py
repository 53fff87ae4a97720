"""What the base game refuses."""

from dataclasses import dataclass

from sanity_rules.errors import Illegal, Malformed


class WrongTraits(Malformed):
    """A sheet has exactly the nine Attributes and the three Virtues."""


@dataclass
class TooManyWounds(Illegal):
    levels: int


class Incapacitated(Illegal):
    """The last health level allows no action."""


class NothingToRoll(Illegal):
    """The roll has no trait and no extra dice."""


class NoWillpowerLeft(Illegal):
    """Every point has been spent."""


@dataclass
class TraitExists(Illegal):
    trait: str


@dataclass
class NotABackground(Illegal):
    """The name is that of a trait which the rules read."""

    trait: str


@dataclass
class TraitHasDots(Illegal):
    """Only an empty trait can be taken off the sheet."""

    trait: str


@dataclass
class NotForSale(Illegal):
    trait: str


@dataclass
class AtMaximum(Illegal):
    trait: str


@dataclass
class TooExpensive(Illegal):
    trait: str
    cost: int
    left: int


class NothingToHeal(Illegal):
    """There is no wound of that kind."""


class NoSuchItem(Illegal):
    """The Merit, Flaw or power has been taken off the sheet."""


class NoSuchPool(Illegal):
    """The pool has been taken off the sheet."""


@dataclass
class TooManyItems(Illegal):
    limit: int


@dataclass
class TooManyPools(Illegal):
    limit: int


class CostNeedsPool(Illegal):
    """An item has a cost, and nothing on the sheet to pay it from."""


@dataclass
class TooFewPoints(Illegal):
    pool: str
    cost: int
    left: int


@dataclass
class PoolOverflows(Illegal):
    pool: str
    maximum: int
