"""Words for a pool of d10."""

from markupsafe import Markup

from campaign.presenters.dice import dice
from campaign.presenters.results import captions
from campaign.words.translation import say, say_plural
from sanity_rules.dice import RollRecord
from sanity_rules.storyteller.actions import ORDINARY
from sanity_rules.storyteller.pool import PoolWorking


def successes(count: int) -> Markup:
    return say_plural("%(num)s success", "%(num)s successes", count)


@captions(ORDINARY)
def pool(roll: RollRecord[PoolWorking]) -> Markup:
    """`5 dice at difficulty 6: 2 successes`, with as much of that as the viewer may know."""
    if roll.working is None:
        return dice(roll.count)
    values = {"dice": dice(roll.count), "difficulty": roll.working.difficulty}
    if roll.working.successes is None:
        return say("%(dice)s at difficulty %(difficulty)s", **values)
    scored = successes(roll.working.successes)
    return say("%(dice)s at difficulty %(difficulty)s: %(successes)s", successes=scored, **values)
