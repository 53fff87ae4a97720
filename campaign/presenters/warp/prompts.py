"""The words of a roll that waits."""

from django.template.loader import render_to_string
from markupsafe import Markup

from campaign.presenters.actions import TITLES, title_of
from campaign.presenters.protocol import Asked, Offer, PromptWords
from campaign.presenters.warp.sheet import WarpSheet
from campaign.words.joining import sentences
from campaign.words.translation import label, say
from sanity_rules.warp import cracks, ordinary, traits, wounds
from sanity_rules.warp.madness import MadnessRoll
from sanity_rules.warp.options import Options
from sanity_rules.warp.sheet import Sheet
from sanity_rules.warp.view import View

TITLES |= {
    MadnessRoll.id: label("Madness roll"),
    ordinary.TraitRoll.id: label("A roll"),
    ordinary.AwardExperience.id: label("Experience"),
    wounds.ChangeHitPoints.id: label("Hit points"),
    cracks.CrackTrait.id: label("Cracking a Trait"),
    cracks.MendCrack.id: label("Mending a crack"),
    traits.AddTrait.id: label("Adding a Trait"),
    traits.GrantTrait.id: label("Adding a Trait"),
    traits.RemoveTrait.id: label("Removing a Trait"),
    traits.StripTrait.id: label("Removing a Trait"),
}


def prompt(asked: Asked[Sheet, Options, View]) -> PromptWords:
    sheet = WarpSheet(asked.sheet)
    is_picking = asked.action is MadnessRoll and asked.offers and not asked.sheet.for_storyteller
    return PromptWords(
        title=title_of(asked.action.id),
        offers=[_offer(offer, sheet) for offer in asked.offers],
        notes=[_question(sheet)] if is_picking else [],
        folds_offers=True,
    )


def _question(sheet: WarpSheet) -> Markup:
    return sentences(
        say("Which Trait do you cling to? If it fails, it cracks."),
        sheet.mind.madness and say("Madness adds %(dice)s.", dice=sheet.penalty),
    )


def _offer(offer: Offer, sheet: WarpSheet) -> Markup:
    """A Trait's button shows its dice."""
    for row in sheet.traits:
        if row.trait.name == offer.get("trait"):
            return Markup(render_to_string("warp/offer.html", {"row": row}))
    return say("Roll")
