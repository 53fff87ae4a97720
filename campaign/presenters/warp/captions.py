"""A caption for the dice of each step."""

from markupsafe import Markup

from campaign.presenters.dice import dice
from campaign.presenters.results import captions
from campaign.words.joining import listed
from campaign.words.translation import say, say_plural
from sanity_rules.dice import RollRecord
from sanity_rules.totals import SumWorking
from sanity_rules.warp.madness import HORROR, RESIST
from sanity_rules.warp.ordinary import OPPOSITION, ORDINARY
from sanity_rules.warp.pool import PoolWorking


@captions(ORDINARY)
def pool(roll: RollRecord[PoolWorking]) -> Markup:
    """`5 dice, 1 cracked, lowest 3 kept: 9`."""
    if roll.working is None:
        return dice(roll.count)
    cracked = _cracked(roll.working.cracked, has_fallen=bool(roll.faces))
    terms = listed([dice(roll.count), cracked, _kept(roll.count, roll.working.edge)])
    return _with_total(terms, roll.working.total)


@captions(RESIST)
def resist(roll: RollRecord[PoolWorking]) -> Markup:
    return say("The Trait, %(pool)s", pool=pool(roll))


@captions(OPPOSITION)
def opposition(roll: RollRecord[SumWorking]) -> Markup:
    return say("The GM, %(pool)s", pool=_summed(roll))


@captions(HORROR)
def horror(roll: RollRecord[SumWorking]) -> Markup:
    return say("The horror, once for everyone, %(pool)s", pool=_summed(roll))


def _cracked(count: int, *, has_fallen: bool) -> Markup:
    """Until the dice fall, it says which of them to type first."""
    if not count:
        return Markup()
    if has_fallen:
        return say_plural("%(num)s cracked", "%(num)s cracked", count)
    if count == 1:
        return say("the first cracked")
    return say_plural("the first %(num)s cracked", "the first %(num)s cracked", count)


def _kept(count: int, edge: int) -> Markup:
    if edge > 0:
        return say_plural("highest %(num)s kept", "highest %(num)s kept", count - edge)
    if edge < 0:
        return say_plural("lowest %(num)s kept", "lowest %(num)s kept", count + edge)
    return Markup()


def _summed(roll: RollRecord[SumWorking]) -> Markup:
    return _with_total(dice(roll.count), roll.working.total if roll.working else None)


def _with_total(terms: Markup, total: int | None) -> Markup:
    return terms if total is None else say("%(dice)s: %(total)s", dice=terms, total=total)
