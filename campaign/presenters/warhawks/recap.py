"""What a recap tells of stress and Wounds."""

from markupsafe import Markup

from campaign.presenters.results import recollection
from campaign.presenters.warhawks.cards import psychosis_title
from campaign.words.translation import say
from sanity_rules.warhawks.strain import Snapped, Wounded


@recollection.register
def snapped(fact: Snapped, name: str) -> Markup:
    if fact.out:
        return say("%(name)s snapped for the last time.", name=name)
    return say(
        "%(name)s snapped: %(psychosis)s.", name=name, psychosis=psychosis_title(fact.psychosis)
    )


@recollection.register
def wounded(fact: Wounded, name: str) -> Markup:
    if fact.down:
        return say("%(name)s was wounded, and went down.", name=name)
    return say("%(name)s was wounded.", name=name)
