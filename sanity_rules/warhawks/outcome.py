"""What facing a horror comes to."""

from sanity_rules.warhawks.sheet import POINTS_TO_LEAVE_PLAY

OUTCOMES = ("held", "snapped", "out")


def rank_of(before: int, after: int) -> int:
    """The index among the outcomes of a change in Insanity Points."""
    return OUTCOMES.index("out") if after >= POINTS_TO_LEAVE_PLAY else int(after > before)
