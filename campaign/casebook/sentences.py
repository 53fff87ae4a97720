"""The log's sentences for showing a page and taking it back."""

from markupsafe import Markup

from campaign.casebook.showing import Shown, TakenBack
from campaign.presenters.results import Subject, sentence
from campaign.words.translation import say


@sentence.register
def shown(fact: Shown, who: Subject) -> Markup:
    if who.name:
        return say("%(name)s is shown “%(title)s”.", name=who.name, title=fact.title)
    return say("The table is shown “%(title)s”.", title=fact.title)


@sentence.register
def taken_back(fact: TakenBack, who: Subject) -> Markup:
    if who.name:
        return say("“%(title)s” is taken back from %(name)s.", name=who.name, title=fact.title)
    return say("“%(title)s” is taken back from the table.", title=fact.title)
