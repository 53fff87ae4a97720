"""The dice for making a character. They are counted and never enforced, since groups differ."""

from sanity_rules.warp.sheet import Sheet

STARTING_DICE = 10  # one superior Trait of 4, and two of 3
FRINGE_COST = 2  # a fringe power has 1 or 2 dice in place of 3 or 4


def dice_left(sheet: Sheet) -> int:
    """A Trait counts once it has a name. It is negative when overspent."""
    named = (trait for trait in sheet.traits.values() if trait.name)
    return STARTING_DICE - sum(trait.dice + FRINGE_COST * trait.fringe for trait in named)
