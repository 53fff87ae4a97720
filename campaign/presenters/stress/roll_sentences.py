"""Sentences for checks, saves and damage."""

from markupsafe import Markup

from campaign.presenters.results import Subject, sentence
from campaign.presenters.stress import counts
from campaign.presenters.stress.traits import (
    ABILITIES,
    damage_type,
    roll_label,
    stored_damage_words,
)
from campaign.words.joining import listed, sentences
from campaign.words.numbers import signed
from campaign.words.translation import label, say
from sanity_rules.stress.attack import Saved, Unaffected
from sanity_rules.stress.checks import Checked, Dealt, FailedOutright, Test
from sanity_rules.stress.harm import KilledOutright, Reckoned, Struck, StruckAtZero
from sanity_rules.stress.hero import Defence

DEFENCES_IN_WORKING = {
    Defence.NONE: "",
    Defence.RESISTANT: label("resistant"),
    Defence.VULNERABLE: label("vulnerable"),
    Defence.BOTH: label("resistant and vulnerable"),
    Defence.IMMUNE: label("immune"),
}


@sentence.register
def checked(fact: Checked, who: Subject) -> Markup:
    values = {"name": who.name, "total": fact.total, "roll": roll_label(fact.name)}
    match fact.test, fact.natural, fact.passed:
        case Test.ATTACK, 20, _:
            return say(
                "%(name)s rolls <b>%(total)s</b> on %(roll)s: a <strong>critical hit</strong>.",
                **values,
            )
        case Test.ATTACK, 1, _:
            return say(
                "%(name)s rolls <b>%(total)s</b> on %(roll)s, and misses on a natural 1.", **values
            )
        case Test.ATTACK, _, True:
            return say("%(name)s rolls <b>%(total)s</b> on %(roll)s, and hits.", **values)
        case Test.ATTACK, _, False:
            return say("%(name)s rolls <b>%(total)s</b> on %(roll)s, and misses.", **values)
        case _, _, True:
            return say("%(name)s rolls <b>%(total)s</b> on %(roll)s, and succeeds.", **values)
        case _, _, False:
            return say("%(name)s rolls <b>%(total)s</b> on %(roll)s, and fails.", **values)
    return say("%(name)s rolls <b>%(total)s</b> on %(roll)s.", **values)


@sentence.register
def failed_outright(fact: FailedOutright, who: Subject) -> Markup:
    roll = roll_label(fact.name)
    return say("%(name)s is unconscious, and fails the %(roll)s.", name=who.name, roll=roll)


@sentence.register
def dealt(fact: Dealt, who: Subject) -> Markup:
    values = {"name": who.name, "damage": _damage_dealt(fact), "stress": fact.stress}
    if fact.critical:
        return say("%(name)s deals %(damage)s and %(stress)s stress with a critical hit.", **values)
    return say("%(name)s deals %(damage)s and %(stress)s stress.", **values)


def _damage_dealt(fact: Dealt) -> Markup:
    match list(fact.by_type):
        case [] | [""]:
            return say("<b>%(points)s</b> damage", points=fact.hit_points)
        case [key]:
            kind = damage_type(key)
            return say("<b>%(points)s</b> %(type)s damage", points=fact.hit_points, type=kind)
    parts = listed(
        say("%(points)s %(type)s", points=points, type=damage_type(key) or say("untyped"))
        for key, points in fact.by_type.items()
    )
    return say("<b>%(points)s</b> damage (%(parts)s)", points=fact.hit_points, parts=parts)


@sentence.register
def unaffected(fact: Unaffected, who: Subject) -> Markup:
    if fact.reasons:
        return say("%(name)s is unaffected, being immune to all of it.", name=who.name)
    return say("%(name)s is unaffected.", name=who.name)


@sentence.register
def saved(fact: Saved, who: Subject) -> Markup:
    values = {"name": who.name, "ability": ABILITIES.get(fact.ability, fact.ability)}
    if fact.modifier is None:
        return say("%(name)s is unconscious, and fails the %(ability)s save.", **values)
    if not fact.modifier and fact.passed:
        return say("%(name)s makes the %(ability)s save.", **values)
    if not fact.modifier:
        return say("%(name)s fails the %(ability)s save.", **values)
    values["modifier"] = signed(fact.modifier)
    if fact.passed:
        return say("%(name)s makes the %(ability)s save, at %(modifier)s.", **values)
    return say("%(name)s fails the %(ability)s save, at %(modifier)s.", **values)


@sentence.register
def reckoned(fact: Reckoned, who: Subject) -> Markup:
    working = [
        stored_damage_words(fact.part),
        fact.critical and say("critical"),
        fact.rolled is not None and say("rolled %(total)s", total=fact.rolled),
        fact.saved and say("halved by the save"),
        DEFENCES_IN_WORKING[fact.defence],
    ]
    return say(
        "%(working)s: %(damage)s damage, %(stress)s stress",
        working=listed(working),
        damage=fact.hit_points,
        stress=fact.stress,
    )


@sentence.register
def struck(fact: Struck, who: Subject) -> Markup:
    if not (fact.hit_points or fact.stress):
        return say("%(name)s takes no damage and no stress.", name=who.name)
    details = []
    if fact.absorbed:
        details.append(say("Temporary hit points take %(points)s.", points=fact.absorbed))
    if fact.stress_points_left is not None and fact.hit_points_left is not None:
        left = {"stress": fact.stress_points_left, "hit_points": fact.hit_points_left}
        details.append(say("%(stress)s SP and %(hit_points)s HP left.", **left))
    small = details and Markup("<small>%s</small>") % sentences(*details)
    return sentences(_harm_taken(fact, who), small)


def _harm_taken(fact: Struck, who: Subject) -> Markup:
    values = {"name": who.name, "damage": fact.hit_points, "stress": fact.stress}
    match bool(fact.hit_points), bool(fact.stress), fact.critical:
        case True, False, False:
            return say("%(name)s takes %(damage)s damage.", **values)
        case True, False, True:
            return say("%(name)s takes %(damage)s damage from a critical hit.", **values)
        case False, _, False:
            return say("%(name)s takes <strong>%(stress)s stress</strong>.", **values)
        case False, _, True:
            return say(
                "%(name)s takes <strong>%(stress)s stress</strong> from a critical hit.", **values
            )
        case _, _, False:
            return say(
                "%(name)s takes %(damage)s damage and <strong>%(stress)s stress</strong>.", **values
            )
    return say(
        "%(name)s takes %(damage)s damage and <strong>%(stress)s stress</strong> "
        "from a critical hit.",
        **values,
    )


@sentence.register
def struck_at_zero(fact: StruckAtZero, who: Subject) -> Markup:
    return say(
        "At %(points)s, that counts as %(saves)s: %(failures)s of 3.",
        points=counts.points(fact.side, 0),
        saves=counts.failed_saves(fact.side, fact.added),
        failures=fact.failures,
    )


@sentence.register
def killed_outright(fact: KilledOutright, who: Subject) -> Markup:
    return say("What is left of the damage reaches the hit point maximum.")
