"""Sentences for the refusals of 5e Stress."""

from markupsafe import Markup

from campaign.presenters.stress import counts
from campaign.presenters.stress.traits import ABILITIES, damage_type
from campaign.words.joining import listed, sentences
from campaign.words.refusals import refusal
from campaign.words.translation import say
from sanity_rules.stress import refusals
from sanity_rules.stress.side import Side


@refusal.register
def no_dice(error: refusals.NoDice) -> Markup:
    return say(
        "There are no dice to roll in %(count)sd%(sides)s.", count=error.count, sides=error.sides
    )


@refusal.register
def no_such_die(error: refusals.NoSuchDie) -> Markup:
    return say("A die has from 2 to %(limit)s sides.", limit=error.max_sides)


@refusal.register
def amount_has_type(error: refusals.AmountHasType) -> Markup:
    return say("Give only dice and numbers here, such as 2d4+2 or 7.")


@refusal.register
def too_many_damage_dice(error: refusals.TooManyDamageDice) -> Markup:
    return say("That is too many dice: the most is %(limit)s.", limit=error.limit)


@refusal.register
def too_many_kinds_of_dice(error: refusals.TooManyKindsOfDice) -> Markup:
    return say("That is too many kinds of dice: the most is %(limit)s.", limit=error.limit)


@refusal.register
def amount_too_high(error: refusals.AmountTooHigh) -> Markup:
    return say(
        "That could come to more than %(limit)s points, which is the most.", limit=error.limit
    )


@refusal.register
def modifier_too_low(error: refusals.ModifierTooLow) -> Markup:
    return say("A modifier can take off %(limit)s points at most.", limit=error.limit)


@refusal.register
def no_such_damage_type(error: refusals.NoSuchDamageType) -> Markup:
    return sentences(
        say("“%(text)s” is not a type of damage.", text=error.text),
        error.nearest and say("Did you mean %(type)s?", type=damage_type(error.nearest)),
        error.types
        and say("The types are %(types)s.", types=listed(map(damage_type, error.types))),
    )


@refusal.register
def negative_damage(error: refusals.NegativeDamage) -> Markup:
    return say("Damage cannot be less than 0.")


@refusal.register
def no_damage(error: refusals.NoDamage) -> Markup:
    return say("Type the dice, such as 2d6+3.")


@refusal.register
def too_many_damage_types(error: refusals.TooManyDamageTypes) -> Markup:
    return say("That is too many types of damage: the most is %(limit)s.", limit=error.limit)


@refusal.register
def damage_too_long(error: refusals.DamageTooLong) -> Markup:
    return say("Dice can be written in %(limit)s characters at most.", limit=error.limit)


@refusal.register
def unreadable_damage(error: refusals.UnreadableDamage) -> Markup:
    return say(
        "“%(text)s” cannot be read. Write dice as 2d6+3, "
        "and damage as 2d6+3 piercing plus 1d8 psychic.",
        text=error.text,
    )


@refusal.register
def dice_subtracted(error: refusals.DiceSubtracted) -> Markup:
    return say("Dice can only be added. Take off a number, as in 2d6-1.")


@refusal.register
def no_such_save_ability(error: refusals.NoSuchSaveAbility) -> Markup:
    return say(
        "“%(text)s” is not an ability. A save uses one of %(abilities)s.",
        text=error.text,
        abilities=listed(ABILITIES.values()),
    )


@refusal.register
def incomplete_save(error: refusals.IncompleteSave) -> Markup:
    return say("A save needs both an ability and a DC. Give both, or neither.")


@refusal.register
def empty_breakdown_table(error: refusals.EmptyBreakdownTable) -> Markup:
    return say("The Breakdown table needs at least one line.")


@refusal.register
def wrong_abilities(error: refusals.WrongAbilities) -> Markup:
    return say("A sheet has exactly the six abilities.")


@refusal.register
def no_such_hit_die(error: refusals.NoSuchHitDie) -> Markup:
    return say("A hit die is a d6, d8, d10 or d12.")


@refusal.register
def no_such_ability(error: refusals.NoSuchAbility) -> Markup:
    return say("“%(text)s” is not an ability.", text=error.text)


@refusal.register
def no_such_skill(error: refusals.NoSuchSkill) -> Markup:
    return say("“%(text)s” is not a skill.", text=error.text)


@refusal.register
def no_such_level(error: refusals.NoSuchLevel) -> Markup:
    return say("“%(text)s” is not a level with a roll.", text=error.text)


@refusal.register
def no_such_roll(error: refusals.NoSuchRoll) -> Markup:
    return say("“%(text)s” is not an ability, a skill or a save.", text=error.text)


@refusal.register
def unconscious(error: refusals.Unconscious) -> Markup:
    return say("A character with no hit points cannot act.")


@refusal.register
def incapacitated(error: refusals.Incapacitated) -> Markup:
    return say("A character in a Fugue State is incapacitated, and cannot act.")


@refusal.register
def damage_to_the_dead(error: refusals.DamageToTheDead) -> Markup:
    return say("The dead take no more damage.")


@refusal.register
def healing_the_dead(error: refusals.HealingTheDead) -> Markup:
    return say("Healing does nothing for the dead.")


@refusal.register
def healing_a_breakdown(error: refusals.HealingABreakdown) -> Markup:
    return say("Only a cure on the level of resurrection ends a Breakdown.")


@refusal.register
def nothing_to_stabilise(error: refusals.NothingToStabilise) -> Markup:
    return say(
        "That is only for a character at %(points)s and not stable.",
        points=counts.points(error.side, 0),
    )


@refusal.register
def nothing_to_restore(error: refusals.NothingToRestore) -> Markup:
    if error.side is Side.BODY:
        return say("The character is not dead.")
    return say("The character is not in a Breakdown.")


@refusal.register
def over_maximum(error: refusals.OverMaximum) -> Markup:
    return say(
        "The character can have %(points)s at most.",
        points=counts.points(error.side, error.maximum),
    )


@refusal.register
def saves_above_zero(error: refusals.SavesAboveZero) -> Markup:
    return say(
        "Saves are counted only at %(points)s. Set those first.",
        points=counts.points(error.side, 0),
    )


@refusal.register
def save_already_rolled(error: refusals.SaveAlreadyRolled) -> Markup:
    return say("This turn's save has been rolled. The next comes with the next turn.")


@refusal.register
def dice_needed(error: refusals.DiceNeeded) -> Markup:
    return say(
        "Stress comes from the dice. Type the dice that were rolled, with %(points)s as their "
        "total, or tick that there were none.",
        points=error.points,
    )


@refusal.register
def total_of_several_types(error: refusals.TotalOfSeveralTypes) -> Markup:
    return say("A total can be given for only one type of damage. Take each type by itself.")


@refusal.register
def impossible_total(error: refusals.ImpossibleTotal) -> Markup:
    return say("Those dice make %(lowest)s to %(highest)s, and never %(total)s.", **vars(error))


@refusal.register
def hit_die_unknown(error: refusals.HitDieUnknown) -> Markup:
    return say("This class does not tell the hit die. Choose it on the sheet first.")
