"""Sentences for Permanent Sanity, Derangements and a downtime's advice."""

from markupsafe import Markup, escape

from campaign.presenters.results import Subject, sentence
from campaign.presenters.storyteller.derangement_cards import title_of
from campaign.presenters.virtue.labels import CAUTIONS, blocks
from campaign.words.joining import sentences
from campaign.words.translation import say, say_plural
from sanity_rules.virtue.check import CollapseFaced
from sanity_rules.virtue.derangement import Deranged, Lifted
from sanity_rules.virtue.downtime import Cautioned
from sanity_rules.virtue.permanent import LorePaid, SanityBought, SanityFixed, SanityNotBought
from sanity_rules.virtue.settling import Scarred


@sentence.register
def collapse_faced(fact: CollapseFaced, who: Subject) -> Markup:
    if fact.held:
        return say("%(name)s comes to the edge of collapse, and holds.", name=who.name)
    if fact.spared:
        return say(
            "%(name)s collapses, but <strong>keeps the last point of Permanent Sanity</strong>.",
            name=who.name,
        )
    collapsed = say(
        "%(name)s collapses, <strong>losing 1 Permanent Sanity</strong> "
        "and gaining a Derangement for good.",
        name=who.name,
    )
    return sentences(collapsed, _lost(who) if fact.ended else _permanent(fact.permanent))


@sentence.register
def sanity_fixed(fact: SanityFixed, who: Subject) -> Markup:
    if fact.permanent is None:
        return Markup()
    return say("Sanity starts at %(permanent)s.", permanent=fact.permanent)


@sentence.register
def lore_paid(fact: LorePaid, who: Subject) -> Markup:
    if fact.points is None:
        paid = say(
            "%(name)s's Cthonic Lore rises to %(lore)s, "
            "which <strong>costs Permanent Sanity</strong> and brings a Derangement.",
            name=who.name,
            lore=fact.lore,
        )
    elif not fact.points:
        paid = say("%(name)s's Cthonic Lore rises to %(lore)s.", name=who.name, lore=fact.lore)
    else:
        paid = say_plural(
            "%(name)s's Cthonic Lore rises to %(lore)s, "
            "which <strong>costs %(num)s Permanent Sanity</strong> and brings a Derangement.",
            "%(name)s's Cthonic Lore rises to %(lore)s, "
            "which <strong>costs %(num)s Permanent Sanity</strong> "
            "and brings %(num)s Derangements.",
            fact.points,
            name=who.name,
            lore=fact.lore,
        )
    return sentences(paid, _lost(who) if fact.ended else _permanent(fact.permanent))


@sentence.register
def scarred(fact: Scarred, who: Subject) -> Markup:
    brought = say_plural(
        "That brings a Derangement.", "That brings %(num)s Derangements.", fact.derangements or 1
    )
    return sentences(brought, fact.ended and _lost(who))


@sentence.register
def sanity_bought(fact: SanityBought, who: Subject) -> Markup:
    return say(
        "%(name)s <strong>raises Permanent Sanity to %(permanent)s</strong>, "
        "for %(cost)s experience. <small>%(left)s left.</small>",
        name=who.name,
        permanent=fact.permanent,
        cost=fact.cost,
        left=fact.left,
    )


@sentence.register
def sanity_not_bought(fact: SanityNotBought, who: Subject) -> Markup:
    return say(
        "A Permanent point, at %(cost)s experience, cannot be bought: %(reasons)s.",
        cost=fact.quote.cost,
        reasons=blocks(fact.quote),
    )


@sentence.register
def deranged(fact: Deranged, who: Subject) -> Markup:
    values = {"name": who.name, "derangement": title_of(fact.name)}
    if fact.name and fact.scenes:
        return say_plural(
            "%(name)s gains a Derangement, %(derangement)s, for %(num)s scene.",
            "%(name)s gains a Derangement, %(derangement)s, for %(num)s scenes.",
            fact.scenes,
            **values,
        )
    if fact.scenes:
        return say_plural(
            "%(name)s gains a Derangement for %(num)s scene.",
            "%(name)s gains a Derangement for %(num)s scenes.",
            fact.scenes,
            name=who.name,
        )
    if fact.name:
        return say("%(name)s gains a Derangement, %(derangement)s, for good.", **values)
    return say("%(name)s gains a Derangement for good.", name=who.name)


@sentence.register
def lifted(fact: Lifted, who: Subject) -> Markup:
    values = {"name": who.name, "derangement": title_of(fact.name)}
    if fact.permanent and fact.name:
        return say("%(name)s has worked off %(derangement)s.", **values)
    if fact.permanent:
        return say("%(name)s has worked off a Derangement.", name=who.name)
    if fact.name:
        return say("%(name)s's %(derangement)s passes.", **values)
    return say("%(name)s's Derangement passes.", name=who.name)


@sentence.register
def cautioned(fact: Cautioned, who: Subject) -> Markup:
    return escape(CAUTIONS[fact.caution])


def _lost(who: Subject) -> Markup:
    return say(
        "That was the last: %(name)s is <strong>lost</strong>, and passes to the Storyteller.",
        name=who.name,
    )


def _permanent(permanent: int | None) -> Markup:
    if permanent is None:
        return Markup()
    return say("<small>Permanent %(permanent)s.</small>", permanent=permanent)
