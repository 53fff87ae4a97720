"""The log's sentence for an imported character."""

from markupsafe import Markup

from campaign.exchange.character_import import Imported
from campaign.presenters.results import Subject, sentence
from campaign.words.translation import say


@sentence.register
def imported(fact: Imported, who: Subject) -> Markup:
    if fact.source == "foundry":
        return say("%(name)s is imported from Foundry VTT.", name=who.name)
    return say("%(name)s is imported from a Brink file.", name=who.name)
