"""The staged test of Will."""

from collections.abc import Iterator, Sequence

from campaign.presenters.staging import Meter, Occasion, Question, Staged, Staging, stage_as, staged
from campaign.words.translation import label
from sanity_rules.procedure import Fact
from sanity_rules.warhawks.compels import SettledDown
from sanity_rules.warhawks.rest import PointShed
from sanity_rules.warhawks.sheet import POINTS_TO_LEAVE_PLAY
from sanity_rules.warhawks.strain import WILL_TEST, Snapped, Stressed
from sanity_rules.warhawks.view import View

stage_as(Staged.CHECK, Snapped)
stage_as(Staged.RETURN, SettledDown, PointShed)


@staged.register
def stressed(fact: Stressed, occasion: Occasion) -> Staged:
    """Stress that pays for a push or a power is routine, until the character snaps."""
    return Staged.CHECK if occasion.topic == "horror" else Staged.ALONG


def meters(before: View, after: View, facts: Sequence[Fact]) -> Iterator[Meter]:
    if not (before.stress and after.stress):
        return
    held = before.stress.held, after.stress.held
    points = before.sheet.points, after.sheet.points
    if any(held) or points[0] == points[1]:
        yield Meter(label("Stress"), *held, len(after.stress.curve), "ramp", more_is_worse=True)
    top = POINTS_TO_LEAVE_PLAY
    yield Meter(label("Insanity Points"), *points, top, "diamonds", more_is_worse=True)


STAGING = Staging[View]({WILL_TEST: Question(label("Will the mind hold?"))}, meters)
