"""Sentences for the refusals that every system shares."""

from markupsafe import Markup

from campaign.words.refusals import refusal
from campaign.words.translation import say, say_plural
from sanity_rules import refusals


@refusal.register
def no_such_face(error: refusals.NoSuchFace) -> Markup:
    return say("A d%(sides)s cannot show %(face)s.", sides=error.sides, face=error.face)


@refusal.register
def not_a_face(error: refusals.NotAFace) -> Markup:
    return say("“%(text)s” is not a die face. Type numbers, such as 4 2 1.", text=error.text)


@refusal.register
def wrong_dice_count(error: refusals.WrongDiceCount) -> Markup:
    if error.with_rerolls:
        return say_plural(
            "This roll needs %(num)s die, rerolls included; you gave %(given)s.",
            "This roll needs %(num)s dice, rerolls included; you gave %(given)s.",
            error.wanted,
            given=error.given,
        )
    return say_plural(
        "This roll needs %(num)s die; you gave %(given)s.",
        "This roll needs %(num)s dice; you gave %(given)s.",
        error.wanted,
        given=error.given,
    )


@refusal.register
def ambiguous_ten(error: refusals.AmbiguousTen) -> Markup:
    return say_plural(
        "“%(digits)s” could hold a ten, or a 1 and a 0. "
        "This roll needs %(num)s die: put spaces or commas between them.",
        "“%(digits)s” could hold a ten, or a 1 and a 0. "
        "This roll needs %(num)s dice: put spaces or commas between them.",
        error.wanted,
        digits=error.digits,
    )


@refusal.register
def faces_too_long(error: refusals.FacesTooLong) -> Markup:
    return say("Typed dice can be %(limit)s characters at most.", limit=error.limit)


@refusal.register
def unused_rolls(error: refusals.UnusedRolls) -> Markup:
    return say("The rule ended with %(count)s of the given rolls unused.", count=error.count)


@refusal.register
def too_many_dice(error: refusals.TooManyDice) -> Markup:
    return say(
        "A roll can have at most %(max_dice)s dice of at most %(max_sides)s sides; "
        "this one is %(count)sd%(sides)s.",
        **vars(error),
    )


@refusal.register
def calendar_ends(error: refusals.CalendarEnds) -> Markup:
    return say("The calendar ends with the year 9999.")


@refusal.register
def not_dice(error: refusals.NotDice) -> Markup:
    return say("“%(text)s” is not dice. Type a number of dice, or such as 2d6+3.", text=error.text)


@refusal.register
def loose_dice_too_long(error: refusals.LooseDiceTooLong) -> Markup:
    return say("Dice can be written in %(limit)s characters at most.", limit=error.limit)


@refusal.register
def loose_dice_limits(error: refusals.LooseDiceLimits) -> Markup:
    return say(
        "Roll 1 to %(max_dice)s dice, of 2 to %(max_sides)s sides, "
        "and add or take off %(max_modifier)s at most.",
        **vars(error),
    )


@refusal.register
def pool_difficulty(error: refusals.PoolDifficulty) -> Markup:
    return say("A pool's difficulty is from %(lowest)s to %(highest)s.", **vars(error))


@refusal.register
def no_pools(error: refusals.NoPools) -> Markup:
    return say("This game has no pools of dice. Say which dice to roll, such as 2d6+3.")


@refusal.register
def wrong_trait_count(error: refusals.WrongTraitCount) -> Markup:
    return say_plural(
        "Name %(num)s trait to roll.", "Name 1 to %(num)s traits to roll.", error.most
    )


@refusal.register
def unknown_trait(error: refusals.UnknownTrait) -> Markup:
    return say("There is no trait called “%(name)s”.", name=error.name)
