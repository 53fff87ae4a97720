"""The words on a roll that waits for someone."""

from markupsafe import Markup

from campaign.presenters.actions import REQUESTS, TITLES, title_of
from campaign.presenters.protocol import Asked, Offer, PromptWords
from campaign.presenters.sanity.sheet import SanityDisplay
from campaign.presenters.storyteller.prompts import asks_to_buy
from campaign.words.joining import sentences
from campaign.words.translation import Text, label, say
from sanity_rules.sanity import rulings
from sanity_rules.sanity.archetype import LiveByNature
from sanity_rules.sanity.attacks import WeaponAttack
from sanity_rules.sanity.called_roll import CalledRoll
from sanity_rules.sanity.downtime import SpendExperience
from sanity_rules.sanity.follow_ups import Decline, PayForLore, RemorseRoll, TakeSchedule
from sanity_rules.sanity.gain import GainRoll
from sanity_rules.sanity.humanity import ConscienceRoll
from sanity_rules.sanity.options import Options
from sanity_rules.sanity.ordinary import OrdinaryRoll
from sanity_rules.sanity.roll import SanityRoll
from sanity_rules.sanity.sheet import Sheet
from sanity_rules.sanity.view import View

TITLES |= {
    SanityRoll.id: label("Sanity Roll"),
    OrdinaryRoll.id: label("A roll"),
    CalledRoll.id: label("A roll"),
    WeaponAttack.id: label("Attack"),
    GainRoll.id: label("Gain Roll"),
    ConscienceRoll.id: label("Conscience roll"),
    RemorseRoll.id: label("Sanity roll for lost Humanity"),
    PayForLore.id: label("The cost of Mythos Lore"),
    TakeSchedule.id: label("A new Schedule"),
    Decline.id: label("Declining an offer"),
    LiveByNature.id: label("True to their Nature"),
    SpendExperience.id: label("Spending experience"),
    rulings.Derange.id: label("A new Derangement"),
    rulings.NameDerangement.id: label("Naming a Derangement"),
    rulings.EndEpisode.id: label("Ending an episode"),
    rulings.WorkOff.id: label("Working off a Derangement"),
    rulings.SetShaken.id: label("Being Shaken"),
    rulings.Inure.id: label("Becoming inured"),
    rulings.BringBack.id: label("Coming back"),
}
REQUESTS[SpendExperience.id] = asks_to_buy


def prompt(asked: Asked[Sheet, Options, View]) -> PromptWords:
    title = title_of(asked.action.id)
    if asked.action is not LiveByNature:
        for_storyteller = asked.sheet.for_storyteller
        return PromptWords(title, [_roll(offer, for_storyteller) for offer in asked.offers])
    offers = [
        label("Roll for Sanity") if offer.get("archetype") else label("Keep the Willpower")
        for offer in asked.offers
    ]
    notes = [_archetype_stakes(SanityDisplay(asked.sheet))] if len(offers) > 1 else []
    return PromptWords(title, offers, notes=notes)


def _roll(offer: Offer, for_storyteller: bool) -> Text:
    if not offer.get("willpower"):
        return label("Roll")
    return label("With Willpower") if for_storyteller else label("Spend Willpower and roll")


def _archetype_stakes(sheet: SanityDisplay) -> Markup:
    if sheet.track is None:
        risk = say("A botch costs a dot, which might be the last.")
    elif sheet.track.current == 1:
        risk = say("A botch costs a dot: <strong>the last one</strong>.")
    else:
        risk = say("A botch costs a dot.")
    choice = say("Keep the Willpower, or give up a point of it for a roll at one dot of Sanity.")
    return sentences(choice, risk)
