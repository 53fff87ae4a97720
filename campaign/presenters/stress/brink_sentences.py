"""Sentences for a character at 0 hit points or 0 Stress Points."""

from markupsafe import Markup

from campaign.presenters.results import Subject, sentence
from campaign.presenters.shipped import shown_breakdown
from campaign.presenters.stress import counts
from campaign.words.joining import listed, sentences
from campaign.words.translation import say, say_plural
from sanity_rules.stress.aftermath import BrokeDown, CameRound, Died, Emptied, Returned, Stabilised
from sanity_rules.stress.brink import HeldOn, NoSaveDue
from sanity_rules.stress.d20 import Luck
from sanity_rules.stress.side import Side


@sentence.register
def emptied(fact: Emptied, who: Subject) -> Markup:
    if fact.side is Side.MIND:
        return say("%(name)s is in a <strong>Fugue State</strong>.", name=who.name)
    return say("%(name)s falls <strong>unconscious</strong>.", name=who.name)


@sentence.register
def held_on(fact: HeldOn, who: Subject) -> Markup:
    save = _breakdown_save if fact.side is Side.MIND else _death_save
    result = save(fact.luck, who.name)
    if fact.luck is Luck.RALLY:
        return result
    tally = [
        say_plural("%(num)s success", "%(num)s successes", fact.successes),
        say_plural("%(num)s failure", "%(num)s failures", fact.failures),
    ]
    return sentences(result, Markup("<small>%s.</small>") % listed(tally))


def _breakdown_save(luck: Luck, name: str) -> Markup:
    match luck:
        case Luck.RALLY:
            return say(
                "%(name)s rolls a 20 on the Breakdown save, and regains 1 Stress Point.", name=name
            )
        case Luck.SUCCESS:
            return say("%(name)s makes a Breakdown save.", name=name)
        case Luck.FAILURE:
            return say("%(name)s fails a Breakdown save.", name=name)
        case Luck.TWO_FAILURES:
            return say("%(name)s fails a Breakdown save with a 1, which counts twice.", name=name)


def _death_save(luck: Luck, name: str) -> Markup:
    match luck:
        case Luck.RALLY:
            return say("%(name)s rolls a 20 on the death save, and regains 1 hit point.", name=name)
        case Luck.SUCCESS:
            return say("%(name)s makes a death save.", name=name)
        case Luck.FAILURE:
            return say("%(name)s fails a death save.", name=name)
        case Luck.TWO_FAILURES:
            return say("%(name)s fails a death save with a 1, which counts twice.", name=name)


@sentence.register
def no_save_due(fact: NoSaveDue, who: Subject) -> Markup:
    if fact.paused:
        return say("%(name)s's Breakdown saves are paused while unconscious.", name=who.name)
    if fact.side is Side.MIND:
        return say("%(name)s has no Breakdown save to roll now.", name=who.name)
    return say("%(name)s has no death save to roll now.", name=who.name)


@sentence.register
def stabilised(fact: Stabilised, who: Subject) -> Markup:
    return say(
        "%(name)s is <b>stable</b>: %(point)s returns in %(hours)s.",
        name=who.name,
        point=counts.points(fact.side, 1),
        hours=counts.hours(fact.hours),
    )


@sentence.register
def came_round(fact: CameRound, who: Subject) -> Markup:
    if fact.side is Side.MIND:
        return say("%(name)s comes out of the Fugue State.", name=who.name)
    return say("%(name)s wakes.", name=who.name)


@sentence.register
def broke_down(fact: BrokeDown, who: Subject) -> Markup:
    values = {"name": who.name, "breakdown": shown_breakdown(fact.name)}
    return sentences(
        say("%(name)s has a Breakdown: <strong>%(breakdown)s</strong>.", **values),
        shown_breakdown(fact.effect),
    )


@sentence.register
def died(fact: Died, who: Subject) -> Markup:
    return say("%(name)s <strong>dies</strong>.", name=who.name)


@sentence.register
def returned(fact: Returned, who: Subject) -> Markup:
    if fact.side is Side.MIND:
        return say("%(name)s is cured of the Breakdown.", name=who.name)
    return say("%(name)s is brought back to life.", name=who.name)
