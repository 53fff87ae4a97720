"""The reasons for which these rules refuse."""

from dataclasses import dataclass

from sanity_rules.errors import Illegal
from sanity_rules.virtue.quote import Quote


class WillpowerForbidden(Illegal):
    """A house rule keeps Willpower from being spent on Sanity."""


class AlreadyMeditated(Illegal):
    """Meditation works once a day."""


class NothingToRegain(Illegal):
    """Temporary Sanity is full, so meditation could only do harm."""


class NoSuchDerangement(Illegal):
    """The Derangement to lift is not on the sheet."""


class NoStartingSanity(Illegal):
    """Cthonic Lore takes all of a draft's Wits + Charisma."""


class LostForGood(Illegal):
    """A character with no Permanent Sanity cannot buy any."""


@dataclass
class PurchaseBlocked(Illegal):
    quote: Quote
    experience: int  # that there is to spend


class LoreAtMaximum(Illegal):
    """Cthonic Lore has all its dots."""


class AlreadyStarted(Illegal):
    """A character in play cannot become a draft again."""


@dataclass
class PermanentOverCeiling(Illegal):
    ceiling: int


@dataclass
class TemporaryOverPermanent(Illegal):
    permanent: int
