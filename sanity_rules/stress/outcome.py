"""The outcomes of an attack, from best to worst."""

from enum import StrEnum

from sanity_rules.stress.sheet import Sheet


class Outcome(StrEnum):
    STEADY = "steady"
    STRESSED = "stressed"
    FUGUE = "fugue"
    UNCONSCIOUS = "unconscious"  # in a Fugue State or not
    LOST = "lost"  # to a Breakdown, or to death


def outcome(before: Sheet, after: Sheet) -> Outcome:
    if after.is_lost:
        return Outcome.LOST
    if not after.is_conscious:
        return Outcome.UNCONSCIOUS
    return outcome_on_foot(before.mind.points, after.mind.points)


def outcome_on_foot(points: int, left: int) -> Outcome:
    if not left:
        return Outcome.FUGUE
    return Outcome.STRESSED if left < points else Outcome.STEADY
