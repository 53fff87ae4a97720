"""The odds of a Sanity check. Horrors that would take the same points share what follows."""

from functools import lru_cache, partial

from sanity_rules.odds import branches
from sanity_rules.system import End, Ends, Wear
from sanity_rules.virtue.check import SanityCheck, suffer
from sanity_rules.virtue.mind import Mind
from sanity_rules.virtue.sheet import Sheet, VirtueTable
from sanity_rules.virtue.view import State

RANKS = {state: rank for rank, state in enumerate(State)}


def outcome(before: Sheet, after: Sheet) -> State:
    was, mind = before.mind, after.mind
    if mind.is_lost:
        return State.LOST
    if mind.permanent < was.permanent:
        return State.COLLAPSED
    if len(mind.derangements) > len(was.derangements):
        return State.DERANGED
    return State.WORN if mind.temporary < was.temporary else State.STEADY


def ends(check: SanityCheck, table: VirtueTable, sheet: Sheet) -> Ends | None:
    if check.willpower or sheet.mind.is_lost:
        return None
    found: dict[End, float] = {}
    for grade, chance in check.trial(sheet, table).readings().items():
        for end, share in _suffered(sheet, grade, check.points(sheet, grade), table):
            found[end] = found.get(end, 0) + chance * share
    return found


@lru_cache(maxsize=1024)
def _suffered(sheet: Sheet, grade: int, points: int, table: VirtueTable) -> list[tuple[End, float]]:
    return [
        ((RANKS[outcome(sheet, after)], wear_of(after)), share)
        for after, share in branches(partial(suffer, sheet, grade, points, table))
    ]


def wear_of(sheet: Sheet) -> Wear:
    return sheet.mind.temporary, sheet.mind.permanent


def left_at(wear: Wear, sheet: Sheet) -> Sheet:
    """No Derangement touches a check or a rest, so none is kept."""
    temporary, permanent = wear
    return Sheet(sheet.person, Mind(True, permanent, temporary, sheet.mind.lore_counted))
