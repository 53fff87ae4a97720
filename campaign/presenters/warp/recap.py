"""What a recap tells of a mind."""

from markupsafe import Markup

from campaign.presenters.results import recollection
from campaign.words.translation import say
from sanity_rules.warp.cracks import Cracked, Mended
from sanity_rules.warp.madness import Faced


@recollection.register
def faced(fact: Faced, name: str) -> Markup:
    if fact.ended:
        return _lost(name)
    if not fact.failed:
        return Markup()
    return say("%(name)s clung to “%(trait)s”, and it cracked.", name=name, trait=fact.trait)


@recollection.register
def cracked(fact: Cracked, name: str) -> Markup:
    if fact.ended:
        return _lost(name)
    return say("%(name)s's “%(trait)s” cracked.", name=name, trait=fact.trait)


@recollection.register
def mended(fact: Mended, name: str) -> Markup:
    return say("%(name)s mended a crack in “%(trait)s”.", name=name, trait=fact.trait)


def _lost(name: str) -> Markup:
    return say("%(name)s's mind was lost for good.", name=name)
