"""The odds of facing a horror, which changes only stress and Insanity Points."""

from sanity_rules.system import Ends, Wear
from sanity_rules.warhawks.options import Options, Stat
from sanity_rules.warhawks.sheet import POINTS_TO_LEAVE_PLAY, Sheet
from sanity_rules.warhawks.strain import after_test, holding

OUTCOMES = ("held", "snapped", "out")


def rank_of(before: int, after: int) -> int:
    """The place among the outcomes of a change in Insanity Points."""
    return OUTCOMES.index("out") if after >= POINTS_TO_LEAVE_PLAY else int(after > before)


def wear_of(stress: int, points: int) -> Wear:
    return POINTS_TO_LEAVE_PLAY - points, stress


def left_at(wear: Wear, sheet: Sheet) -> Sheet:
    to_go, stress = wear
    points = POINTS_TO_LEAVE_PLAY - to_go
    return Sheet(stats=sheet.stats, stress=stress, points=points, wounds=sheet.wounds)


def ends(amount: int, options: Options, sheet: Sheet) -> Ends | None:
    if sheet.is_lost:
        return None
    held, found = sheet.stress + amount, {}
    for passed, chance in holding(sheet, Stat.WILL, held, options).readings().items():
        stress, points = after_test(held, sheet.points, passed)
        found[rank_of(sheet.points, points), wear_of(stress, points)] = chance
    return found
