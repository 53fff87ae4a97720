"""What a Sanity check comes to."""

from sanity_rules.virtue.sheet import Sheet
from sanity_rules.virtue.view import State


def outcome(before: Sheet, after: Sheet) -> State:
    was, mind = before.mind, after.mind
    deranged = len(mind.derangements) > len(was.derangements)
    collapsed, worn = mind.permanent < was.permanent, mind.temporary < was.temporary
    return worst_state(mind.is_lost, collapsed, deranged, worn)


def worst_state(lost: bool, collapsed: bool, deranged: bool, worn: bool) -> State:
    if lost or collapsed:
        return State.LOST if lost else State.COLLAPSED
    return State.DERANGED if deranged else State.WORN if worn else State.STEADY
