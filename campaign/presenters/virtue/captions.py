"""A caption for the dice of each step."""

from markupsafe import Markup

from campaign.presenters.results import captions
from campaign.presenters.storyteller.pool import pool
from campaign.words.translation import say
from sanity_rules.dice import RollRecord
from sanity_rules.storyteller.pool import PoolWorking
from sanity_rules.virtue.calm import MEDITATION
from sanity_rules.virtue.check import CHECK, COLLAPSE


@captions(CHECK)
def check(roll: RollRecord[PoolWorking]) -> Markup:
    return say("Permanent Sanity: %(pool)s", pool=pool(roll))


@captions(COLLAPSE)
def collapse(roll: RollRecord[PoolWorking]) -> Markup:
    return say("Collapse: %(pool)s", pool=pool(roll))


@captions(MEDITATION)
def meditation(roll: RollRecord[PoolWorking]) -> Markup:
    return say("Wits + Enigmas: %(pool)s", pool=pool(roll))
