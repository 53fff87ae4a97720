"""The log's sentences for showing a page and taking it back."""

from markupsafe import Markup, escape

from campaign.casebook.models import KEY
from campaign.casebook.showing import Shown, TakenBack
from campaign.presenters.results import Subject, sentence
from campaign.words.translation import say


@sentence.register
def shown(fact: Shown, who: Subject) -> Markup:
    title = escape(fact.title)
    if KEY.fullmatch(fact.page):  # An imported log may hold anything.
        title = Markup('<a href="%s">%s</a>') % (who.reader.url("casebook:page", fact.page), title)
    if who.name:
        return say("%(name)s is shown “%(title)s”.", name=who.name, title=title)
    return say("The table is shown “%(title)s”.", title=title)


@sentence.register
def taken_back(fact: TakenBack, who: Subject) -> Markup:
    if who.name:
        return say("“%(title)s” is taken back from %(name)s.", name=who.name, title=fact.title)
    return say("“%(title)s” is taken back from the table.", title=fact.title)
