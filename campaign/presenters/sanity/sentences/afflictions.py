"""Being Shaken, Insane or inured: how each begins by a ruling, and how it ends."""

from markupsafe import Markup

from campaign.presenters.results import Subject, sentence
from campaign.presenters.sanity.sentences.phrases import penalty
from campaign.presenters.storyteller.derangement_cards import title_of
from campaign.words.dates import format_day
from campaign.words.joining import sentences
from campaign.words.translation import say, say_plural
from sanity_rules.sanity.passage import EpisodeEnded, PenaltyFaded, Steadied
from sanity_rules.sanity.rulings import Deranged, Inured, MadeShaken, WorkedOff


@sentence.register
def made_shaken(fact: MadeShaken, who: Subject) -> Markup:
    return say_plural(
        "%(name)s is <strong>Shaken</strong>: %(dice)s for %(num)s turn.",
        "%(name)s is <strong>Shaken</strong>: %(dice)s for %(num)s turns.",
        fact.turns,
        name=who.name,
        dice=penalty(fact.penalty),
    )


@sentence.register
def steadied(fact: Steadied, who: Subject) -> Markup:
    return say("%(name)s is no longer Shaken.", name=who.name)


@sentence.register
def deranged(fact: Deranged, who: Subject) -> Markup:
    if fact.until:
        return _deranged_and_insane(fact, who, format_day(fact.until))
    if not fact.name:
        return say("%(name)s gains a Derangement.", name=who.name)
    return say(
        "%(name)s gains a Derangement, %(called)s.", name=who.name, called=title_of(fact.name)
    )


def _deranged_and_insane(fact: Deranged, who: Subject, until: str) -> Markup:
    values = {
        "name": who.name,
        "called": title_of(fact.name),
        "dice": penalty(fact.penalty),
        "day": until,
    }
    if fact.name and fact.penalty:
        return say(
            "%(name)s gains a Derangement, %(called)s, "
            "and is <strong>Insane</strong>: %(dice)s until %(day)s.",
            **values,
        )
    if fact.name:
        return say(
            "%(name)s gains a Derangement, %(called)s, "
            "and is <strong>Insane</strong> until %(day)s.",
            **values,
        )
    if fact.penalty:
        return say(
            "%(name)s gains a Derangement, and is <strong>Insane</strong>: %(dice)s until %(day)s.",
            **values,
        )
    return say(
        "%(name)s gains a Derangement, and is <strong>Insane</strong> until %(day)s.", **values
    )


@sentence.register
def episode_ended(fact: EpisodeEnded, who: Subject) -> Markup:
    values = {"name": who.name, "day": format_day(fact.on), "dice": penalty(fact.penalty)}
    if fact.penalty:
        ended = say("%(name)s's time Insane ends on %(day)s, leaving %(dice)s for now.", **values)
    else:
        ended = say("%(name)s's time Insane ends on %(day)s.", **values)
    if fact.derangement:
        stays = say(
            "The Derangement, %(derangement)s, stays.", derangement=title_of(fact.derangement)
        )
    else:
        stays = say("The Derangement stays.")
    return sentences(ended, stays)


@sentence.register
def penalty_faded(fact: PenaltyFaded, who: Subject) -> Markup:
    values = {"name": who.name, "derangement": title_of(fact.derangement) or say("Derangement")}
    if not fact.penalty:
        return say("The penalty from %(name)s's %(derangement)s is gone.", **values)
    dice = penalty(fact.penalty)
    return say(
        "The penalty from %(name)s's %(derangement)s fades to %(dice)s.", dice=dice, **values
    )


@sentence.register
def worked_off(fact: WorkedOff, who: Subject) -> Markup:
    if not fact.name:
        return say("%(name)s has worked off a Derangement.", name=who.name)
    return say(
        "%(name)s has worked off %(derangement)s.", name=who.name, derangement=title_of(fact.name)
    )


@sentence.register
def inured(fact: Inured, who: Subject) -> Markup:
    if fact.inured:
        return say("%(name)s is now inured to it.", name=who.name)
    return say("%(name)s is no longer inured to it.", name=who.name)
