"""Words for dice, in any system."""

from markupsafe import Markup

from campaign.words.translation import Text, label, label_in, say_plural
from sanity_rules.dice import RollRecord, Working

# The part that a die played, for a screen reader.
MARKS = {
    "hit": label_in("die", "hit"),
    "miss": label_in("die", "miss"),
    "cancelled": label_in("die", "cancelled"),
    "one": label_in("die", "one"),
    "cut": label_in("die", "cut"),
    "dropped": label_in("die", "dropped"),
    "cracked": label_in("die", "cracked"),
    "cracked-dropped": label_in("die", "cracked-dropped"),
    "unhinged": label_in("die", "unhinged"),
}
CHANCES = {
    "success": label("success"),
    "botch": label("botch"),
    "draw": label("draw"),
    "unhinged": label("unhinged"),
}


def faces(roll: RollRecord[Working]) -> list[tuple[int, str, Text]]:
    """Each face with its mark, and that mark's label. A plain die has none."""
    return [
        (face, mark, MARKS.get(mark, "")) for face, mark in zip(roll.faces, roll.marks, strict=True)
    ]


def dice(count: int) -> Markup:
    return say_plural("%(num)s die", "%(num)s dice", count)


def dice_to_place(left: int) -> Markup:
    if left < 0:
        return say_plural("<b>%(num)s die</b> over", "<b>%(num)s dice</b> over", -left)
    return say_plural("<b>%(num)s die</b> to place", "<b>%(num)s dice</b> to place", left)
