"""The words on a roll or a request that waits for someone."""

from markupsafe import Markup

from campaign.presenters.actions import REQUESTS, TITLES, request_for, title_of
from campaign.presenters.protocol import Asked, Offer, PromptWords
from campaign.presenters.storyteller.prompts import asks_to_buy
from campaign.words.translation import Text, label, say, say_plural
from sanity_rules.action import Terms
from sanity_rules.virtue.calm import Meditate, Rest
from sanity_rules.virtue.check import Drain, SanityCheck
from sanity_rules.virtue.derangement import Derange, Lift, NameDerangement
from sanity_rules.virtue.options import Options
from sanity_rules.virtue.permanent import BuySanity, LearnLore, SpendExperience
from sanity_rules.virtue.sheet import Sheet
from sanity_rules.virtue.view import View

TITLES |= {
    SanityCheck.id: label("Sanity check"),
    Meditate.id: label("Meditation"),
    Rest.id: label("Rest"),
    Drain.id: label("Losing Sanity"),
    BuySanity.id: label("Buying Sanity"),
    LearnLore.id: label("Cthonic Lore"),
    SpendExperience.id: label("Spending experience"),
    Derange.id: label("A new Derangement"),
    NameDerangement.id: label("Naming a Derangement"),
    Lift.id: label("Lifting a Derangement"),
}
REQUESTS[SpendExperience.id] = asks_to_buy


def prompt(asked: Asked[Sheet, Options, View]) -> PromptWords:
    return PromptWords(title_of(asked.action.id), [_offer(offer, asked) for offer in asked.offers])


def _offer(offer: Offer, asked: Asked[Sheet, Options, View]) -> Text:
    if not offer.get("willpower"):
        return label("Roll")
    if asked.sheet.for_storyteller:
        return label("With Willpower")
    if asked.action is SanityCheck:
        return label("Spend Willpower to pass")
    return label("Spend Willpower and roll")


@request_for(Rest.id)
def _asks_for_rest(terms: Terms, name: str) -> Markup:
    return say_plural(
        "%(name)s asks for %(num)s day of rest.",
        "%(name)s asks for %(num)s days of rest.",
        terms.amount,
        name=name,
    )


@request_for(BuySanity.id)
def _asks_for_sanity(terms: Terms, name: str) -> Markup:
    return say(
        "%(name)s asks to raise Permanent Sanity to %(points)s, for %(cost)s experience.",
        name=name,
        points=terms.amount,
        cost=terms.cost,
    )
