"""A caption for the dice of each step."""

from markupsafe import Markup

from campaign.presenters.results import captions
from campaign.presenters.warhawks.amounts import notation
from campaign.presenters.warhawks.labels import stat_label
from campaign.words.translation import say
from sanity_rules.dice import RollRecord
from sanity_rules.totals import SumWorking
from sanity_rules.warhawks.ordinary import STAT_ROLL, StatWorking
from sanity_rules.warhawks.shooting import DAMAGE
from sanity_rules.warhawks.strain import BODY_TEST, WILL_TEST


@captions(WILL_TEST)
def will_test(roll: RollRecord[SumWorking]) -> Markup:
    return say("Against stress, %(dice)s", dice=summed(roll))


@captions(BODY_TEST)
def body_test(roll: RollRecord[SumWorking]) -> Markup:
    return say("Against damage, %(dice)s", dice=summed(roll))


@captions(STAT_ROLL)
def stat_roll(roll: RollRecord[StatWorking]) -> Markup:
    if roll.working is None:
        return summed(roll)
    return say("%(stat)s, %(dice)s", stat=stat_label(roll.working.stat), dice=summed(roll))


@captions(DAMAGE)
def damage(roll: RollRecord[SumWorking]) -> Markup:
    return say("Damage, %(dice)s", dice=summed(roll))


def summed(roll: RollRecord[SumWorking] | RollRecord[StatWorking]) -> Markup:
    """`3d6+1, needing 10: 12`, with as much of that as the viewer may know so far."""
    working = roll.working or SumWorking()
    dice = notation(roll.count, roll.sides, working.modifier)
    match working.target, working.total:
        case None, None:
            return dice
        case None, total:
            return say("%(dice)s: %(total)s", dice=dice, total=total)
        case target, None:
            return say("%(dice)s, needing %(target)s", dice=dice, target=target)
    return say(
        "%(dice)s, needing %(target)s: %(total)s",
        dice=dice,
        target=working.target,
        total=working.total,
    )
