"""Sentences for a downtime's own entries."""

from markupsafe import Markup

from campaign.downtime.planning import Opened
from campaign.downtime.resolving import MonthPassed, MonthResolved, Untreated
from campaign.presenters.results import Subject, sentence
from campaign.words.dates import format_span
from campaign.words.joining import sentences
from campaign.words.translation import say


@sentence.register
def opened(fact: Opened, who: Subject) -> Markup:
    span = format_span(fact.start, fact.end)
    if fact.is_change:
        return say("The downtime has new dates: %(span)s.", span=span)
    action = say("See the plans") if who.reader.is_storyteller else say("Make your plans")
    return sentences(
        say("A downtime opens: %(span)s.", span=span),
        Markup('<a href="%s">%s</a>.') % (who.reader.url("downtime:current"), action),
    )


@sentence.register
def month_passed(fact: MonthPassed, who: Subject) -> Markup:
    return say("Downtime passes: %(span)s.", span=format_span(fact.start, fact.end))


@sentence.register
def month_resolved(fact: MonthResolved, who: Subject) -> Markup:
    span = format_span(fact.start, fact.end)
    heading = say("%(name)s's downtime, %(span)s", name=who.name, span=span)
    return Markup('<span class="label">%s</span>') % heading


@sentence.register
def untreated(fact: Untreated, who: Subject) -> Markup:
    return say("%(name)s's carer could not treat anyone, so the month was rest.", name=who.name)
