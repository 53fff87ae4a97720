"""What a recap tells of a fight."""

from markupsafe import Markup

from campaign.fights.facts import Appeared, HealthChanged, Occasion, OrderRolled
from campaign.presenters.foes import foe_in_sentence, foes_in_sentence
from campaign.presenters.results import recollection
from campaign.words.translation import say, say_plural
from sanity_rules.foes import Condition
from sanity_rules.targets import FoeStruck


@recollection.register
def appeared(fact: Appeared, name: str) -> Markup:
    foes = foes_in_sentence(fact.foes)
    return say_plural("%(foes)s appeared.", "%(foes)s appeared.", len(fact.foes), foes=foes)


@recollection.register
def order_rolled(fact: OrderRolled, name: str) -> Markup:
    return say("There was a fight.") if fact.occasion is Occasion.BEGUN else Markup()


@recollection.register
def struck(fact: FoeStruck | HealthChanged, name: str) -> Markup:
    if fact.condition is not Condition.DOWN:
        return Markup()
    if isinstance(fact, FoeStruck) and name:
        return say(
            "%(foe)s was brought down by %(name)s.", name=name, foe=foe_in_sentence(fact.foe)
        )
    return say("%(foe)s went down.", foe=foe_in_sentence(fact.foe))
