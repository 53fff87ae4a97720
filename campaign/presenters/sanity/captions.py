"""A caption for the dice of each step."""

from markupsafe import Markup

from campaign.presenters.results import captions
from campaign.presenters.storyteller.pool import pool
from campaign.words.translation import say, say_plural
from sanity_rules.dice import RollRecord
from sanity_rules.sanity.archetype import ARCHETYPE
from sanity_rules.sanity.downtime import ANALYSIS
from sanity_rules.sanity.gain import GAIN, GainWorking
from sanity_rules.sanity.humanity import CONSCIENCE, REMORSE
from sanity_rules.sanity.roll import LOSS, RESIST, WITS, WITS_AND_LORE, LoreWorking
from sanity_rules.storyteller.pool import PoolWorking


@captions(RESIST)
def resist(roll: RollRecord[PoolWorking]) -> Markup:
    return say("Step 1, Sanity: %(pool)s", pool=pool(roll))


@captions(LOSS)
def loss(roll: RollRecord[PoolWorking]) -> Markup:
    return say("Step 2, the horror: %(pool)s", pool=pool(roll))


@captions(WITS)
def wits(roll: RollRecord[PoolWorking]) -> Markup:
    return say("Step 3, Wits: %(pool)s", pool=pool(roll))


@captions(WITS_AND_LORE)
def wits_and_lore(roll: RollRecord[LoreWorking]) -> Markup:
    if roll.working:
        return wits(roll)
    return say("Step 3, Wits: %(pool)s, and unseen any that Lore adds", pool=pool(roll))


@captions(CONSCIENCE)
def conscience(roll: RollRecord[PoolWorking]) -> Markup:
    return say("Conscience: %(pool)s", pool=pool(roll))


@captions(REMORSE)
def remorse(roll: RollRecord[PoolWorking]) -> Markup:
    return say("Sanity: %(pool)s", pool=pool(roll))


@captions(ARCHETYPE)
def archetype(roll: RollRecord[PoolWorking]) -> Markup:
    return say("Willpower: %(pool)s", pool=pool(roll))


@captions(ANALYSIS)
def analysis(roll: RollRecord[PoolWorking]) -> Markup:
    return say("The analyst: %(pool)s", pool=pool(roll))


@captions(GAIN)
def gain(roll: RollRecord[GainWorking]) -> Markup:
    working = roll.working
    target = working.targets[0] if working and working.targets else say("Sanity")
    if working and working.kinder:
        return say_plural(
            "%(num)s Gain die: a roll of %(target)s or more succeeds",
            "%(num)s Gain dice: a roll of %(target)s or more succeeds, "
            "and each dot regained raises that by 1",
            roll.count,
            target=target,
        )
    return say_plural(
        "%(num)s Gain die: a roll of %(target)s or less succeeds",
        "%(num)s Gain dice: a roll of %(target)s or less succeeds, "
        "and each dot regained raises that by 1",
        roll.count,
        target=target,
    )
