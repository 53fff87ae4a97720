"""Sentences for foes and the turn order."""

from markupsafe import Markup, escape

from campaign.fights import facts
from campaign.fights.facts import Occasion, Ranked
from campaign.presenters.dice import dice
from campaign.presenters.fields import field_label
from campaign.presenters.foes import CONDITIONS, foe_in_sentence, foe_name, foes_in_sentence
from campaign.presenters.results import Subject, captions, sentence
from campaign.words.joining import listed, sentences
from campaign.words.translation import say, say_plural
from sanity_rules.dice import RollRecord
from sanity_rules.fighters import INITIATIVE, FoeScore
from sanity_rules.foes import Condition
from sanity_rules.totals import SumWorking


@sentence.register
def appeared(fact: facts.Appeared, who: Subject) -> Markup:
    return say_plural(
        "<strong>%(foes)s</strong> appears.",
        "<strong>%(foes)s</strong> appear.",
        len(fact.foes),
        foes=foes_in_sentence(fact.foes),
    )


@sentence.register
def hidden(fact: facts.Hidden, who: Subject) -> Markup:
    return say_plural(
        "%(foes)s is hidden from the players.",
        "%(foes)s are hidden from the players.",
        len(fact.foes),
        foes=foes_in_sentence(fact.foes),
    )


@sentence.register
def left(fact: facts.Left, who: Subject) -> Markup:
    foes = (*fact.foes, *(fact.hidden or ()))
    return say_plural(
        "%(foes)s is out of the scene.",
        "%(foes)s are out of the scene.",
        len(foes),
        foes=foes_in_sentence(foes),
    )


@sentence.register
def revised(fact: facts.Revised, who: Subject) -> Markup:
    fields = listed(map(field_label, fact.fields))
    return say("%(foe)s is changed: %(fields)s.", foe=foe_in_sentence(fact.foe), fields=fields)


@sentence.register
def health_changed(fact: facts.HealthChanged, who: Subject) -> Markup:
    values = {"foe": foe_in_sentence(fact.foe), "condition": CONDITIONS[fact.condition]}
    if fact.healed:
        told = say("%(foe)s recovers. Now <strong>%(condition)s</strong>.", **values)
    elif fact.condition is Condition.DOWN:
        told = say("%(foe)s is <strong>down</strong>.", **values)
    else:
        told = say("%(foe)s is harmed. Now <strong>%(condition)s</strong>.", **values)
    amounts = listed(
        say("%(kind)s %(amount)s", kind=field_label(kind), amount=amount)
        for kind, amount in (fact.amounts or {}).items()
    )
    if not amounts:
        return told
    if fact.healed:
        return sentences(told, say("<small>Healed: %(amounts)s.</small>", amounts=amounts))
    return sentences(told, say("<small>Harm taken: %(amounts)s.</small>", amounts=amounts))


@sentence.register
def foe_rolled(fact: facts.FoeRolled, who: Subject) -> Markup:
    return say(
        "%(foe)s rolls %(roll)s: <strong>%(score)s</strong>.",
        foe=foe_in_sentence(fact.foe),
        roll=fact.name,
        score=_score(fact.score),
    )


def _score(score: FoeScore) -> Markup:
    if score.botched:
        return say("a botch")
    if score.successes:
        return say_plural("%(num)s success", "%(num)s successes", score.successes)
    if score.total is None:
        return say("a failure")
    if score.passed is None:
        return escape(score.total)
    if score.passed:
        return say("%(total)s, a success", total=score.total)
    return say("%(total)s, a failure", total=score.total)


@sentence.register
def order_rolled(fact: facts.OrderRolled, who: Subject) -> Markup:
    order = listed(map(_ranked, fact.everyone or fact.known))
    match fact.occasion:
        case Occasion.BEGUN:
            told = say("<strong>A fight begins.</strong>")
        case Occasion.AGAIN:
            told = say("The turn order is rolled again.")
        case Occasion.PLACED:
            return order and say("A new place in the turn order: %(order)s.", order=order)
    return sentences(told, order and say("In order: %(order)s.", order=order))


def _name(ranked: Ranked) -> str:
    return foe_name(ranked.foe) if ranked.foe else ranked.name


def _ranked(ranked: Ranked) -> Markup:
    values = {"name": _name(ranked), "total": ranked.total, "faces": listed(ranked.faces, " ")}
    if ranked.total is None:
        return escape(_name(ranked))
    if not ranked.faces:
        return say("%(name)s at %(total)s", **values)
    if ranked.typed:
        return say("%(name)s at %(total)s <small>(typed %(faces)s)</small>", **values)
    return say("%(name)s at %(total)s <small>(rolled %(faces)s)</small>", **values)


@sentence.register
def turn_given(fact: facts.TurnGiven, who: Subject) -> Markup:
    name = foe_in_sentence(fact.to.foe) if fact.to.foe else fact.to.name
    return say("The turn passes to %(name)s.", name=name)


@sentence.register
def taken_out(fact: facts.TakenOut, who: Subject) -> Markup:
    return say("%(name)s leaves the turn order.", name=_name(fact.who))


@sentence.register
def fight_ended(fact: facts.FightEnded, who: Subject) -> Markup:
    return say("The fight is over.")


@captions(INITIATIVE)
def initiative(roll: RollRecord[SumWorking]) -> Markup:
    return say("Turn order, %(dice)s", dice=dice(roll.count))
