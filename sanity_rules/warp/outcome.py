"""What a Madness roll comes to."""

from sanity_rules.warp.sheet import Sheet
from sanity_rules.warp.view import State


def outcome(before: Sheet, after: Sheet) -> State:
    if after.is_lost:
        return State.INSANE
    if len(after.mind.cracks) <= len(before.mind.cracks):
        return State.WHOLE
    return State.CRACKED if after.sound_dice(after.mind.cracks[-1].trait) else State.BROKEN
