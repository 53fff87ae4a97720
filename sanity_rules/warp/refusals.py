"""The reasons for which these rules refuse."""

from dataclasses import dataclass

from sanity_rules.errors import Illegal


@dataclass
class NoSuchTrait(Illegal):
    name: str = ""  # empty if it was asked for by its key


class NoSuchCrack(Illegal):
    """The crack to mend is not on the sheet."""


@dataclass
class AlreadyFullyCracked(Illegal):
    trait: str


@dataclass
class UselessAgainstHorror(Illegal):
    """A fully cracked Trait was picked for a Madness roll."""

    trait: str


class TwoOpponents(Illegal):
    """An ordinary roll is against both a number and the GM's dice."""


class NoExperienceLeft(Illegal):
    """Every experience die has been used in this game session."""


@dataclass
class ExperiencePoolFull(Illegal):
    limit: int


@dataclass
class TooManyTraits(Illegal):
    limit: int


class TraitsFixedInPlay(Illegal):
    """A player who could add a Trait at will could never run out of sound ones."""


class CentralTraitUnnamed(Illegal):
    """The sheet cannot be approved yet."""


class CentralTraitStays(Illegal):
    """It cannot be removed as a side Trait can."""


class CentralTraitMissing(Illegal):
    """A change would leave the sheet without one."""


class LostFromTheStart(Illegal):
    """A draft's cracks already make the character fully insane."""


class AlreadyStarted(Illegal):
    """A character in play cannot become a draft again."""


class CrackWithoutTrait(Illegal):
    """A crack names a Trait that is not on the sheet."""


class TraitUnnamed(Illegal):
    """Only a draft can have a Trait with no name."""


class TraitNameTaken(Illegal):
    """Two Traits would have the same name."""
