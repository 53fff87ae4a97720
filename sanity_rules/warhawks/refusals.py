"""Why the rules of Warhawks refuse."""

from dataclasses import dataclass

from sanity_rules.errors import Hindrance, Illegal, Malformed
from sanity_rules.warhawks.gun_class import GunClass


class NoPsychosis(Illegal):
    """A character needs one to be approved."""


class StatNamesRepeat(Malformed):
    """Two of the four stats would have the same name."""


@dataclass
class StatTooHigh(Illegal):
    max_dice: int


class IsDown(Hindrance):
    """A character who is down from Wounds cannot act."""

    id = "warhawks.is_down"


@dataclass
class TooMuchHeld(Illegal):
    """A ruled pass would leave more stress or damage than a sheet can hold."""

    held: int
    max_held: int


class NoCompelsLeft(Illegal):
    """The game session's compels are spent."""


@dataclass
class PowerNotKnown(Illegal):
    name: str


@dataclass
class OverBudget(Illegal):
    gun_class: GunClass
    budget: int
    spent: int


class NoRifleSpecials(Illegal):
    """A house rule keeps rifles from buying Special."""


@dataclass
class UnknownSpecial(Illegal):
    name: str


class UnnamedGun(Malformed):
    """A design can be previewed without a name, but not built."""


@dataclass
class TooManyGuns(Illegal):
    max_guns: int


class GunNotCarried(Illegal):
    """The sheet has no gun under that key."""


@dataclass
class HalfReloaded(Illegal):
    gun: str


@dataclass
class AlreadyFull(Illegal):
    gun: str


@dataclass
class OverRateOfFire(Illegal):
    gun: str
    rate_of_fire: int


@dataclass
class TooFewShots(Illegal):
    gun: str
    loaded: int


@dataclass
class HeavyOnTheMove(Illegal):
    gun: str


class NotTwoPistols(Illegal):
    """Dual-wielding takes two pistols."""


class NothingToPatch(Illegal):
    """There is no damage to clear, or no Wound to heal."""
