"""What a recap tells of a hero."""

from markupsafe import Markup

from campaign.presenters.results import recollection
from campaign.presenters.shipped import shown_breakdown
from campaign.words.translation import say
from sanity_rules.stress.aftermath import BrokeDown, Died, Emptied, Returned
from sanity_rules.stress.levels import Levelled
from sanity_rules.stress.side import Side


@recollection.register
def emptied(fact: Emptied, name: str) -> Markup:
    if fact.side is Side.MIND:
        return say("%(name)s fell into a Fugue State.", name=name)
    return say("%(name)s fell unconscious.", name=name)


@recollection.register
def broke_down(fact: BrokeDown, name: str) -> Markup:
    return say(
        "%(name)s had a Breakdown: %(breakdown)s.", name=name, breakdown=shown_breakdown(fact.name)
    )


@recollection.register
def died(fact: Died, name: str) -> Markup:
    return say("%(name)s died.", name=name)


@recollection.register
def returned(fact: Returned, name: str) -> Markup:
    if fact.side is Side.MIND:
        return say("%(name)s was cured of the Breakdown.", name=name)
    return say("%(name)s was brought back to life.", name=name)


@recollection.register
def levelled(fact: Levelled, name: str) -> Markup:
    return say("%(name)s reached level %(level)s.", name=name, level=fact.level)
