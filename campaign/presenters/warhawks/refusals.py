"""A sentence for each refusal."""

from markupsafe import Markup

from campaign.presenters.shipped import shown_gun, shown_power, shown_special
from campaign.presenters.warhawks.labels import GUN_CLASSES_IN_SENTENCE
from campaign.words.refusals import refusal
from campaign.words.translation import say, say_plural
from sanity_rules.warhawks import refusals


@refusal.register
def no_psychosis(error: refusals.NoPsychosis) -> Markup:
    return say("Pick a psychosis first: it is what the character does on snapping.")


@refusal.register
def stat_names_repeat(error: refusals.StatNamesRepeat) -> Markup:
    return say("Give each of the four stats a name of its own.")


@refusal.register
def stat_too_high(error: refusals.StatTooHigh) -> Markup:
    return say_plural(
        "In this campaign a stat has at most %(num)s die.",
        "In this campaign a stat has at most %(num)s dice.",
        error.max_dice,
    )


@refusal.register
def is_down(error: refusals.IsDown) -> Markup:
    return say("A character who is down from Wounds cannot act.")


@refusal.register
def too_much_held(error: refusals.TooMuchHeld) -> Markup:
    return say(
        "Nobody can hold more than %(limit)s, and this would make %(held)s.",
        limit=error.max_held,
        held=error.held,
    )


@refusal.register
def no_compels_left(error: refusals.NoCompelsLeft) -> Markup:
    return say(
        "No compels are left. Each game session starts with one for each Insanity Point then held."
    )


@refusal.register
def power_not_known(error: refusals.PowerNotKnown) -> Markup:
    return say("“%(name)s” is not one of this character's powers.", name=shown_power(error.name))


@refusal.register
def over_budget(error: refusals.OverBudget) -> Markup:
    return say(
        "The %(gun_class)s budget is %(budget)s, and this gun spends %(spent)s. "
        "Take back %(over)s.",
        gun_class=GUN_CLASSES_IN_SENTENCE[error.gun_class],
        budget=error.budget,
        spent=error.spent,
        over=error.spent - error.budget,
    )


@refusal.register
def no_rifle_specials(error: refusals.NoRifleSpecials) -> Markup:
    return say("In this campaign, a rifle cannot buy Special.")


@refusal.register
def unknown_special(error: refusals.UnknownSpecial) -> Markup:
    return say(
        "“%(name)s” is not on this campaign's list of Specials.", name=shown_special(error.name)
    )


@refusal.register
def unnamed_gun(error: refusals.UnnamedGun) -> Markup:
    return say("Give the gun a name.")


@refusal.register
def too_many_guns(error: refusals.TooManyGuns) -> Markup:
    return say_plural(
        "A sheet holds at most %(num)s gun. Drop one first.",
        "A sheet holds at most %(num)s guns. Drop one first.",
        error.max_guns,
    )


@refusal.register
def gun_not_carried(error: refusals.GunNotCarried) -> Markup:
    return say("That gun is no longer on the sheet.")


@refusal.register
def half_reloaded(error: refusals.HalfReloaded) -> Markup:
    return say("%(gun)s is half reloaded. Finish reloading first.", gun=shown_gun(error.gun))


@refusal.register
def already_full(error: refusals.AlreadyFull) -> Markup:
    return say("%(gun)s is already full.", gun=shown_gun(error.gun))


@refusal.register
def over_rate_of_fire(error: refusals.OverRateOfFire) -> Markup:
    return say(
        "%(gun)s has a rate of fire of %(rate)s.", gun=shown_gun(error.gun), rate=error.rate_of_fire
    )


@refusal.register
def too_few_shots(error: refusals.TooFewShots) -> Markup:
    if not error.loaded:
        return say("%(gun)s has none of its shots left. Reload it.", gun=shown_gun(error.gun))
    return say_plural(
        "%(gun)s has %(num)s of its shots left. Reload it.",
        "%(gun)s has %(num)s of its shots left. Reload it.",
        error.loaded,
        gun=shown_gun(error.gun),
    )


@refusal.register
def heavy_on_the_move(error: refusals.HeavyOnTheMove) -> Markup:
    return say("%(gun)s is heavy, and cannot be fired on the move.", gun=shown_gun(error.gun))


@refusal.register
def not_two_pistols(error: refusals.NotTwoPistols) -> Markup:
    return say("Dual-wielding takes two pistols.")


@refusal.register
def nothing_to_patch(error: refusals.NothingToPatch) -> Markup:
    return say("There is none of that to heal.")
