"""A caption for the dice of each step."""

from markupsafe import Markup

from campaign.presenters.results import captions
from campaign.presenters.stress.traits import roll_label
from campaign.words.dice import written
from campaign.words.numbers import signed
from campaign.words.translation import say
from sanity_rules.dice import RollRecord
from sanity_rules.stress import aftermath, attack, brink, checks, levels, rest
from sanity_rules.stress.d20 import D20Working, Edge
from sanity_rules.stress.side import Side
from sanity_rules.totals import SumWorking


def notation(dice: str, modifier: int) -> Markup:
    """Dice such as `2d6`, followed by their modifier if they have one."""
    return Markup("%s%s") % (written(dice), signed(modifier) if modifier else "")


def summed(roll: RollRecord[SumWorking]) -> Markup:
    """`2d6+3 = 11`. A single plain die is its own total."""
    working = roll.working or SumWorking()
    dice = notation(f"{roll.count}d{roll.sides}", working.modifier)
    if working.total is not None and (roll.count > 1 or working.modifier):
        return Markup("%s = %s") % (dice, working.total)
    return dice


def d20(roll: RollRecord[D20Working]) -> Markup:
    """`d20+3 with advantage = 17 against 15`, with as much of that as the viewer may know."""
    working = roll.working or D20Working()
    dice = notation("d20", working.modifier)
    if working.edge is Edge.ADVANTAGE:
        dice = say("%(dice)s with advantage", dice=dice)
    elif working.edge is Edge.DISADVANTAGE:
        dice = say("%(dice)s with disadvantage", dice=dice)
    if working.total is not None and working.modifier:
        dice = Markup("%s = %s") % (dice, working.total)
    if working.target is None:
        return dice
    return say("%(dice)s against %(target)s", dice=dice, target=working.target)


@captions(checks.CHECK)
def check(roll: RollRecord[D20Working]) -> Markup:
    if roll.working is None:
        return d20(roll)
    return say("%(roll)s: %(dice)s", roll=roll_label(roll.working.name), dice=d20(roll))


@captions(attack.SAVE)
def save(roll: RollRecord[D20Working]) -> Markup:
    return say("Save: %(dice)s", dice=d20(roll))


@captions(brink.STEPS[Side.MIND])
def breakdown_save(roll: RollRecord[D20Working]) -> Markup:
    return say("Breakdown save: %(dice)s", dice=d20(roll))


@captions(brink.STEPS[Side.BODY])
def death_save(roll: RollRecord[D20Working]) -> Markup:
    return say("Death save: %(dice)s", dice=d20(roll))


@captions(attack.DAMAGE, attack.TYPED_DAMAGE, checks.DEALT)
def damage(roll: RollRecord[SumWorking]) -> Markup:
    return say("Damage: %(dice)s", dice=summed(roll))


@captions(rest.HEALING)
def healing(roll: RollRecord[SumWorking]) -> Markup:
    return say("Healing: %(dice)s", dice=summed(roll))


@captions(rest.SPENT[Side.BODY])
def hit_dice(roll: RollRecord[SumWorking]) -> Markup:
    return say("Hit dice: %(dice)s", dice=summed(roll))


@captions(rest.SPENT[Side.MIND])
def stress_dice(roll: RollRecord[SumWorking]) -> Markup:
    return say("Stress dice: %(dice)s", dice=summed(roll))


@captions(levels.HIT_DIE)
def level_hit_die(roll: RollRecord[SumWorking]) -> Markup:
    return say("Hit points: %(dice)s", dice=summed(roll))


@captions(levels.STRESS)
def level_stress_die(roll: RollRecord[SumWorking]) -> Markup:
    return say("Stress Points: %(dice)s", dice=summed(roll))


@captions(aftermath.HOURS)
def hours(roll: RollRecord[SumWorking]) -> Markup:
    return say("Hours to wait: %(dice)s", dice=summed(roll))


@captions(aftermath.BREAKDOWN)
def breakdown(roll: RollRecord[SumWorking]) -> Markup:
    return say("The Breakdown table: %(dice)s", dice=summed(roll))
