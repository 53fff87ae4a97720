"""The titles of the base game's actions, and the words of a request to spend experience."""

from markupsafe import Markup

from campaign.presenters.actions import TITLES
from campaign.presenters.storyteller.labels import trait_label
from campaign.words.translation import label, say
from sanity_rules.action import Terms
from sanity_rules.storyteller import actions, wounding

TITLES |= {
    actions.OrdinaryRoll.id: label("A roll"),
    actions.GrantWillpower.id: label("Regaining Willpower"),
    actions.AwardExperience.id: label("Experience"),
    actions.AddTrait.id: label("Adding a trait"),
    actions.DropTrait.id: label("Removing a trait"),
    wounding.TakeWounds.id: label("Damage"),
    wounding.HealWounds.id: label("Healing"),
}


def asks_to_buy(terms: Terms, name: str) -> Markup:
    return say(
        "%(name)s asks to raise %(trait)s to %(dots)s, for %(cost)s experience.",
        name=name,
        trait=trait_label(terms.subject),
        dots=terms.amount,
        cost=terms.cost,
    )
