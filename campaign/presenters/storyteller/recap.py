"""What a recap tells of the base game."""

from markupsafe import Markup

from campaign.presenters.results import recollection
from campaign.presenters.storyteller.labels import trait_label
from campaign.words.translation import say
from sanity_rules.storyteller.experience import Bought


@recollection.register
def bought(fact: Bought, name: str) -> Markup:
    trait = trait_label(fact.trait)
    return say("%(name)s raised %(trait)s to %(dots)s.", name=name, trait=trait, dots=fact.dots)
