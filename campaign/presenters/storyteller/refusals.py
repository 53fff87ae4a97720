"""A sentence for each of the base game's refusals."""

from markupsafe import Markup

from campaign.presenters.storyteller.labels import trait_label
from campaign.words.refusals import refusal
from campaign.words.translation import say, say_plural
from sanity_rules.storyteller import refusals


@refusal.register
def wrong_traits(error: refusals.WrongTraits) -> Markup:
    return say("A sheet has exactly the nine Attributes and the three Virtues.")


@refusal.register
def too_many_wounds(error: refusals.TooManyWounds) -> Markup:
    return say_plural(
        "There is only %(num)s health level. Clear a wound first.",
        "There are only %(num)s health levels. Clear a wound first.",
        error.levels,
    )


@refusal.register
def incapacitated(error: refusals.Incapacitated) -> Markup:
    return say("An Incapacitated character cannot act. Switch wounds off to roll anyway.")


@refusal.register
def nothing_to_roll(error: refusals.NothingToRoll) -> Markup:
    return say("Pick an Attribute or an Ability to roll.")


@refusal.register
def no_willpower_left(error: refusals.NoWillpowerLeft) -> Markup:
    return say("There is no Willpower left to spend.")


@refusal.register
def trait_exists(error: refusals.TraitExists) -> Markup:
    return say("%(trait)s is already on the sheet.", trait=trait_label(error.trait))


@refusal.register
def not_a_background(error: refusals.NotABackground) -> Markup:
    return say(
        "%(trait)s is a trait of its own, and cannot be a Background.",
        trait=trait_label(error.trait),
    )


@refusal.register
def trait_has_dots(error: refusals.TraitHasDots) -> Markup:
    return say("%(trait)s has dots. Clear them first.", trait=trait_label(error.trait))


@refusal.register
def not_for_sale(error: refusals.NotForSale) -> Markup:
    return say("Experience cannot buy %(trait)s.", trait=trait_label(error.trait))


@refusal.register
def at_maximum(error: refusals.AtMaximum) -> Markup:
    return say("%(trait)s can go no higher.", trait=trait_label(error.trait))


@refusal.register
def too_expensive(error: refusals.TooExpensive) -> Markup:
    return say(
        "A dot of %(trait)s costs %(cost)s experience, with %(left)s to spend.",
        trait=trait_label(error.trait),
        cost=error.cost,
        left=error.left,
    )


@refusal.register
def nothing_to_heal(error: refusals.NothingToHeal) -> Markup:
    return say("There is no such wound to heal.")
