"""The odds of a Sanity check, from the rolls that play makes, with no sheet made for each."""

from collections import defaultdict

from sanity_rules.system import End, Ends, Wear
from sanity_rules.virtue.check import SanityCheck, collapse_roll
from sanity_rules.virtue.mind import Mind
from sanity_rules.virtue.sheet import Sheet, VirtueTable
from sanity_rules.virtue.trial import BOTCH
from sanity_rules.virtue.view import State

RANKS = {state: rank for rank, state in enumerate(State)}


def outcome(before: Sheet, after: Sheet) -> State:
    was, mind = before.mind, after.mind
    deranged = len(mind.derangements) > len(was.derangements)
    collapsed, worn = mind.permanent < was.permanent, mind.temporary < was.temporary
    return _worst(mind.is_lost, collapsed, deranged, worn)


def _worst(lost: bool, collapsed: bool, deranged: bool, worn: bool) -> State:
    if lost or collapsed:
        return State.LOST if lost else State.COLLAPSED
    return State.DERANGED if deranged else State.WORN if worn else State.STEADY


def ends(check: SanityCheck, table: VirtueTable, sheet: Sheet) -> Ends | None:
    if check.willpower or not sheet.mind.permanent:
        return None
    temporary, permanent = wear_of(sheet)
    found: defaultdict[End, float] = defaultdict(float)
    for grade, chance in check.trial(sheet, table).readings().items():
        left = temporary - check.points(sheet, grade)
        is_emptied = grade <= 0 and not left
        holds = collapse_roll(sheet, table.options).readings() if is_emptied else {True: 1.0}
        for held, share in holds.items():
            kept = permanent if held else permanent - 1
            state = _worst(not kept, not held, grade == BOTCH, left < temporary)
            found[RANKS[state], (left, kept)] += chance * share
    return found


def wear_of(sheet: Sheet) -> Wear:
    return sheet.mind.temporary, sheet.mind.permanent


def left_at(wear: Wear, sheet: Sheet) -> Sheet:
    """No Derangement touches a check or a rest, so none is kept."""
    temporary, permanent = wear
    return Sheet(sheet.person, Mind(True, permanent, temporary, sheet.mind.lore_counted))
