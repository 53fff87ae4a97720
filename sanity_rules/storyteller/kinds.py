from enum import StrEnum


class CharacterKind(StrEnum):
    """What a character is, as far as the rules care. A sheet has a free label beside it."""

    MORTAL = "Mortal"  # hunters and psychics too
    GHOUL = "Ghoul"
    MAGE = "Mage"
    VAMPIRE = "Vampire"
    WEREWOLF = "Werewolf"
    CHANGELING = "Changeling"  # of every kith
    WRAITH = "Wraith"
    OTHER = "Other"
