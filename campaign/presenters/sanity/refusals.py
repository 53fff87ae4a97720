"""A sentence for each refusal."""

from markupsafe import Markup

from campaign.words.refusals import refusal
from campaign.words.translation import say
from sanity_rules.sanity import refusals


@refusal.register
def not_a_factor(error: refusals.NotAFactor) -> Markup:
    return say("“%(text)s” is not a Sanity Factor. Write it as 1/6 or 0/10+2.", text=error.text)


@refusal.register
def bad_first_number(error: refusals.BadFirstNumber) -> Markup:
    return say(
        "In the Factor %(factor)s, the first number must be from 0 to the second.",
        factor=error.factor,
    )


@refusal.register
def bad_second_number(error: refusals.BadSecondNumber) -> Markup:
    return say(
        "In the Factor %(factor)s, the second number must be from 1 to 10.", factor=error.factor
    )


@refusal.register
def bad_automatic_loss(error: refusals.BadAutomaticLoss) -> Markup:
    return say(
        "In the Factor %(factor)s, the automatic loss must be from 0 to 10.", factor=error.factor
    )


@refusal.register
def empty_rating(error: refusals.EmptyRating) -> Markup:
    return say("A horror needs a Sanity Factor, such as 1/6, or else a flat loss.")


@refusal.register
def willpower_forbidden(error: refusals.WillpowerForbidden) -> Markup:
    return say("In this campaign, Willpower cannot be spent on a Sanity Roll.")


@refusal.register
def no_archetype_roll(error: refusals.NoArchetypeRoll) -> Markup:
    return say("The archetype roll is not on offer.")


@refusal.register
def base_is_zero(error: refusals.BaseIsZero) -> Markup:
    return say("Base Sanity cannot be 0.")


@refusal.register
def above_ceiling(error: refusals.AboveCeiling) -> Markup:
    return say("Sanity cannot rise past the ceiling, which is %(ceiling)s.", ceiling=error.ceiling)


@refusal.register
def no_such_derangement(error: refusals.NoSuchDerangement) -> Markup:
    return say("That is no longer on the sheet.")


@refusal.register
def penalty_without_months(error: refusals.PenaltyWithoutMonths) -> Markup:
    return say("A penalty needs a number of months to last.")


@refusal.register
def no_episode(error: refusals.NoEpisode) -> Markup:
    return say("There is no episode to end.")


@refusal.register
def cannot_come_back(error: refusals.CannotComeBack) -> Markup:
    return say("The house rules let no mind come back from this.")


@refusal.register
def no_longer_offered(error: refusals.NoLongerOffered) -> Markup:
    return say("That has been settled already.")
