"""A sentence for each reason to refuse."""

from markupsafe import Markup

from campaign.words.refusals import refusal
from campaign.words.translation import say, say_plural
from sanity_rules.warp import refusals


@refusal.register
def no_such_trait(error: refusals.NoSuchTrait) -> Markup:
    if error.name:
        return say("%(trait)s is no longer on the sheet.", trait=error.name)
    return say("That Trait is no longer on the sheet.")


@refusal.register
def no_such_crack(error: refusals.NoSuchCrack) -> Markup:
    return say("That crack is no longer on the sheet.")


@refusal.register
def already_fully_cracked(error: refusals.AlreadyFullyCracked) -> Markup:
    return say("%(trait)s is already fully cracked.", trait=error.trait)


@refusal.register
def useless_against_horror(error: refusals.UselessAgainstHorror) -> Markup:
    return say(
        "%(trait)s is fully cracked, and cannot be picked against a horror.", trait=error.trait
    )


@refusal.register
def two_opponents(error: refusals.TwoOpponents) -> Markup:
    return say("Roll against a number or against the GM's dice, not both.")


@refusal.register
def no_experience_left(error: refusals.NoExperienceLeft) -> Markup:
    return say("No experience dice are left in this game session.")


@refusal.register
def experience_pool_full(error: refusals.ExperiencePoolFull) -> Markup:
    return say_plural(
        "An experience pool holds %(num)s die at most.",
        "An experience pool holds %(num)s dice at most.",
        error.limit,
    )


@refusal.register
def too_many_traits(error: refusals.TooManyTraits) -> Markup:
    return say_plural(
        "A sheet holds %(num)s Trait at most.", "A sheet holds %(num)s Traits at most.", error.limit
    )


@refusal.register
def traits_fixed_in_play(error: refusals.TraitsFixedInPlay) -> Markup:
    return say("Once a character is in play, only the GM adds or removes Traits.")


@refusal.register
def central_trait_unnamed(error: refusals.CentralTraitUnnamed) -> Markup:
    return say("The central Trait needs a name first.")


@refusal.register
def central_trait_stays(error: refusals.CentralTraitStays) -> Markup:
    return say("The central Trait can be renamed, but not removed.")


@refusal.register
def central_trait_missing(error: refusals.CentralTraitMissing) -> Markup:
    return say("Every character has a central Trait.")


@refusal.register
def lost_from_the_start(error: refusals.LostFromTheStart) -> Markup:
    return say("With these cracks the character would be lost from the start. Mend one first.")


@refusal.register
def already_started(error: refusals.AlreadyStarted) -> Markup:
    return say("A character who has entered play cannot go back to being made.")


@refusal.register
def crack_without_trait(error: refusals.CrackWithoutTrait) -> Markup:
    return say("A crack must be in a Trait that is on the sheet.")


@refusal.register
def trait_unnamed(error: refusals.TraitUnnamed) -> Markup:
    return say("A Trait in play needs a name.")


@refusal.register
def trait_name_taken(error: refusals.TraitNameTaken) -> Markup:
    return say("A Trait of that name is already on the sheet.")
