"""What the Sanity rules refuse."""

from dataclasses import dataclass

from sanity_rules.errors import Illegal, Malformed


@dataclass
class NotAFactor(Malformed):
    text: str


@dataclass
class BadFirstNumber(Malformed):
    factor: str


@dataclass
class BadSecondNumber(Malformed):
    factor: str


@dataclass
class BadAutomaticLoss(Malformed):
    factor: str


class EmptyRating(Malformed):
    """It has no Factor, no flat loss and no Lore."""


class WillpowerForbidden(Illegal):
    """The house rules allow none on a Sanity Roll."""


class NoArchetypeRoll(Illegal):
    """The house rule is off, or there is no dot or no point of Willpower to regain."""


class BaseIsZero(Illegal):
    """Only a sheet that has not been approved has no Base."""


@dataclass
class AboveCeiling(Illegal):
    ceiling: int


class NoSuchDerangement(Illegal):
    """Its key is not on the sheet."""


class PenaltyWithoutMonths(Illegal):
    """A penalty belongs to an episode."""


class NoEpisode(Illegal):
    """The Derangement came without one."""


class CannotComeBack(Illegal):
    """The house rule is off, or the mind was lost to the Mythos, or otherwise for good."""


class NoLongerOffered(Illegal):
    """The follow-up has been answered, or its cause is gone."""
