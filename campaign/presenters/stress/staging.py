"""The staged blow of a horror, and the staged Breakdown save."""

from collections.abc import Iterator, Sequence

from campaign.presenters.staging import Meter, Occasion, Question, Staged, Staging, stage_as, staged
from campaign.words.translation import label
from sanity_rules.procedure import Fact
from sanity_rules.stress.aftermath import BrokeDown, CameRound, Died, Emptied, Returned, Stabilised
from sanity_rules.stress.attack import DAMAGE, SAVE, Saved
from sanity_rules.stress.brink import STEPS, HeldOn
from sanity_rules.stress.d20 import Luck
from sanity_rules.stress.harm import KilledOutright, Struck, StruckAtZero
from sanity_rules.stress.side import Side
from sanity_rules.stress.view import View

stage_as(Staged.END, BrokeDown, Died)
stage_as(Staged.RETURN, Returned)
stage_as(Staged.ALONG, Saved, StruckAtZero, KilledOutright, Stabilised)


@staged.register
def struck(fact: Struck, occasion: Occasion) -> Staged:
    """The blows of a fight come too fast to stage, until one empties the mind."""
    return Staged.CHECK if occasion.has_horror and occasion.topic == "horror" else Staged.ALONG


@staged.register
def emptied(fact: Emptied, occasion: Occasion) -> Staged:
    return Staged.CHECK if fact.side is Side.MIND else Staged.ALONG


@staged.register
def held_on(fact: HeldOn, occasion: Occasion) -> Staged:
    if fact.side is Side.BODY:
        return Staged.ALONG
    return Staged.RETURN if fact.luck is Luck.RALLY else Staged.CHECK


@staged.register
def came_round(fact: CameRound, occasion: Occasion) -> Staged:
    return Staged.RETURN if fact.side is Side.MIND else Staged.ALONG


def meters(before: View, after: View, facts: Sequence[Fact]) -> Iterator[Meter]:
    sides = [
        (label("Stress Points"), before.mind, after.mind),
        (label("Hit points"), before.body, after.body),
    ]
    for name, old, new in sides:
        if not (old and new):
            continue
        if any(isinstance(fact, HeldOn) and fact.side is new.side for fact in facts):
            failures = old.track.failures, new.track.failures
            yield Meter(label("Failures"), *failures, 3, "diamonds", more_is_worse=True)
        if old.track.points or new.track.points:
            yield Meter(name, old.track.points, new.track.points, new.maximum, "bar")


STAGING = Staging[View](
    {
        SAVE: Question(label("Is there any escape?")),
        DAMAGE: Question(label("How much does it take?"), hits_hurt=True),
        STEPS[Side.MIND]: Question(label("Will the mind hold?")),
        STEPS[Side.BODY]: Question(label("Will the body hold?")),
    },
    meters,
)
