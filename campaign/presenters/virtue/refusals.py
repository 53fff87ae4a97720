"""A sentence for each reason to refuse."""

from markupsafe import Markup

from campaign.presenters.virtue.labels import BLOCKS
from campaign.words.joining import listed, semicolon
from campaign.words.refusals import refusal
from campaign.words.translation import say
from sanity_rules.virtue import refusals
from sanity_rules.virtue.quote import Block


@refusal.register
def willpower_forbidden(error: refusals.WillpowerForbidden) -> Markup:
    return say("In this campaign, Willpower cannot be spent on Sanity.")


@refusal.register
def already_meditated(error: refusals.AlreadyMeditated) -> Markup:
    return say("Meditation works once a day, and today's is done.")


@refusal.register
def nothing_to_regain(error: refusals.NothingToRegain) -> Markup:
    return say("Temporary Sanity is full, so meditation could only do harm.")


@refusal.register
def no_such_derangement(error: refusals.NoSuchDerangement) -> Markup:
    return say("That is no longer on the sheet.")


@refusal.register
def no_starting_sanity(error: refusals.NoStartingSanity) -> Markup:
    return say("Wits + Charisma must be more than Cthonic Lore, or there is no Sanity to lose.")


@refusal.register
def lost_for_good(error: refusals.LostForGood) -> Markup:
    return say("Experience cannot bring back a character with no Permanent Sanity.")


@refusal.register
def purchase_blocked(error: refusals.PurchaseBlocked) -> Markup:
    reasons = {
        **BLOCKS,
        # A refusal is worded outside its page, where gentler words do not apply.
        Block.DERANGED: say("the mind still carries an affliction"),
        Block.TOO_DEAR: say(
            "it costs %(cost)s experience, with %(left)s to spend",
            cost=error.quote.cost,
            left=error.experience,
        ),
    }
    found = listed((reasons[block] for block in error.quote.blocks), semicolon())
    return say("Sanity cannot be bought now: %(reasons)s.", reasons=found)


@refusal.register
def lore_at_maximum(error: refusals.LoreAtMaximum) -> Markup:
    return say("Cthonic Lore can go no higher.")


@refusal.register
def already_started(error: refusals.AlreadyStarted) -> Markup:
    return say("A character who has entered play cannot go back to being made.")


@refusal.register
def permanent_over_ceiling(error: refusals.PermanentOverCeiling) -> Markup:
    return say(
        "Permanent Sanity cannot pass 10 less Cthonic Lore, which is %(ceiling)s.",
        ceiling=error.ceiling,
    )


@refusal.register
def temporary_over_permanent(error: refusals.TemporaryOverPermanent) -> Markup:
    return say(
        "Temporary Sanity cannot pass Permanent, which is %(permanent)s.", permanent=error.permanent
    )
