"""Sentences for Temporary Sanity: checks, losses, rest and meditation."""

from markupsafe import Markup

from campaign.presenters.results import Subject, sentence
from campaign.words.joining import sentences
from campaign.words.translation import say, say_plural
from sanity_rules.virtue.calm import Meditated, Rested
from sanity_rules.virtue.check import Checked, Drained


@sentence.register
def checked(fact: Checked, who: Subject) -> Markup:
    if fact.passed and fact.willpower:
        return say("%(name)s spends Willpower, passes and loses nothing.", name=who.name)
    if fact.passed:
        return say("%(name)s passes and loses nothing.", name=who.name)
    outcome = _check_botched if fact.botched else _check_failed
    return sentences(outcome(who.name, fact.points), _temporary(fact))


def _check_failed(name: str, points: int | None) -> Markup:
    if points is None:
        return say("%(name)s fails, and <strong>loses Temporary Sanity</strong>.", name=name)
    if not points:
        return say("%(name)s fails, and has no Temporary Sanity left to lose.", name=name)
    return say(
        "%(name)s fails, and <strong>loses %(points)s Temporary Sanity</strong>.",
        name=name,
        points=points,
    )


def _check_botched(name: str, points: int | None) -> Markup:
    if points is None:
        return say(
            "%(name)s botches, <strong>loses Temporary Sanity</strong>, "
            "and has a <strong>Derangement</strong> for the scene.",
            name=name,
        )
    if not points:
        return say(
            "%(name)s botches, has no Temporary Sanity left to lose, "
            "and has a <strong>Derangement</strong> for the scene.",
            name=name,
        )
    return say(
        "%(name)s botches, <strong>loses %(points)s Temporary Sanity</strong>, "
        "and has a <strong>Derangement</strong> for the scene.",
        name=name,
        points=points,
    )


@sentence.register
def drained(fact: Drained, who: Subject) -> Markup:
    name = who.name
    if fact.points is None:
        return say("With no check, %(name)s <strong>loses Temporary Sanity</strong>.", name=name)
    if not fact.points:
        return say("With no check, %(name)s has no Temporary Sanity left to lose.", name=name)
    lost = say(
        "With no check, %(name)s <strong>loses %(points)s Temporary Sanity</strong>.",
        name=name,
        points=fact.points,
    )
    return sentences(lost, _temporary(fact))


@sentence.register
def rested(fact: Rested, who: Subject) -> Markup:
    if fact.points is None:
        return say("%(name)s rests.", name=who.name)
    if not fact.points:
        return say("%(name)s rests, with Temporary Sanity already full.", name=who.name)
    regained = say_plural(
        "After %(num)s day of rest, %(name)s <strong>regains %(points)s Temporary Sanity</strong>.",
        "After %(num)s days of rest, %(name)s "
        "<strong>regains %(points)s Temporary Sanity</strong>.",
        fact.days,
        name=who.name,
        points=fact.points,
    )
    return sentences(regained, _temporary(fact))


@sentence.register
def meditated(fact: Meditated, who: Subject) -> Markup:
    if fact.succeeded:
        outcome = _meditated_with_willpower if fact.willpower else _meditated
    else:
        outcome = _meditation_botched if fact.botched else _meditation_failed
    return sentences(outcome(who.name, fact.points), _temporary(fact))


def _meditated(name: str, points: int | None) -> Markup:
    if not points:
        return say("%(name)s meditates and <strong>regains Temporary Sanity</strong>.", name=name)
    return say(
        "%(name)s meditates and <strong>regains %(points)s Temporary Sanity</strong>.",
        name=name,
        points=points,
    )


def _meditated_with_willpower(name: str, points: int | None) -> Markup:
    if not points:
        return say(
            "%(name)s meditates, spending Willpower, "
            "and <strong>regains Temporary Sanity</strong>.",
            name=name,
        )
    return say(
        "%(name)s meditates, spending Willpower, "
        "and <strong>regains %(points)s Temporary Sanity</strong>.",
        name=name,
        points=points,
    )


def _meditation_failed(name: str, points: int | None) -> Markup:
    if points is None:
        return say(
            "%(name)s meditates, finds no peace, and <strong>loses Temporary Sanity</strong>.",
            name=name,
        )
    if not points:
        return say(
            "%(name)s meditates, finds no peace, and has no Temporary Sanity left to lose.",
            name=name,
        )
    return say(
        "%(name)s meditates, finds no peace, "
        "and <strong>loses %(points)s Temporary Sanity</strong>.",
        name=name,
        points=points,
    )


def _meditation_botched(name: str, points: int | None) -> Markup:
    if points is None:
        return say(
            "%(name)s meditates, botches, and <strong>loses Temporary Sanity</strong>.", name=name
        )
    if not points:
        return say(
            "%(name)s meditates, botches, and has no Temporary Sanity left to lose.", name=name
        )
    return say(
        "%(name)s meditates, botches, and <strong>loses %(points)s Temporary Sanity</strong>.",
        name=name,
        points=points,
    )


def _temporary(fact: Checked | Drained | Meditated | Rested) -> Markup:
    """The new rating, if it changed and the reader may know it."""
    if not fact.points or fact.temporary is None:
        return Markup()
    return say("<small>Temporary %(temporary)s.</small>", temporary=fact.temporary)
