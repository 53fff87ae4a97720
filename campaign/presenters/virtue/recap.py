"""What a recap tells of a mind."""

from markupsafe import Markup

from campaign.presenters.results import recollection, toll_on
from campaign.presenters.storyteller.derangement_cards import title_of
from campaign.words.translation import say
from sanity_rules.virtue.check import Checked, CollapseFaced
from sanity_rules.virtue.derangement import Deranged
from sanity_rules.virtue.settling import Scarred


@recollection.register
def checked(fact: Checked, name: str) -> Markup:
    return Markup() if fact.passed else toll_on(name)


@recollection.register
def collapse_faced(fact: CollapseFaced, name: str) -> Markup:
    if fact.held:
        return say("%(name)s came to the edge of collapse, and held.", name=name)
    return _lost(name) if fact.ended else say("%(name)s collapsed.", name=name)


@recollection.register
def scarred(fact: Scarred, name: str) -> Markup:
    return _lost(name) if fact.ended else Markup()


@recollection.register
def deranged(fact: Deranged, name: str) -> Markup:
    if not fact.name:
        return say("%(name)s was left with a Derangement.", name=name)
    return say(
        "%(name)s was left with a Derangement: %(called)s.", name=name, called=title_of(fact.name)
    )


def _lost(name: str) -> Markup:
    return say("%(name)s's mind was lost for good.", name=name)
