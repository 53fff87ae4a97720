"""Sentences for a night's rest, and for months of it."""

from markupsafe import Markup

from campaign.presenters.results import Subject, sentence
from campaign.presenters.warhawks.amounts import damage, stress
from campaign.presenters.warhawks.sentences import small
from campaign.words.joining import listed_with_and, sentences
from campaign.words.translation import say, say_plural
from sanity_rules.warhawks.rest import (
    DamageCleared,
    Mending,
    OnDuty,
    PointShed,
    Rested,
    WoundHealed,
)


@sentence.register
def rested(fact: Rested, who: Subject) -> Markup:
    amounts = (fact.stress and stress(fact.stress), fact.damage and damage(fact.damage))
    if cleared := listed_with_and(amounts):
        return say("%(name)s sleeps off %(amounts)s.", name=who.name, amounts=cleared)
    return say("%(name)s gets a night's rest.", name=who.name)


@sentence.register
def point_shed(fact: PointShed, who: Subject) -> Markup:
    result = say("%(name)s <strong>sheds an Insanity Point</strong>.", name=who.name)
    return sentences(result, _left(fact.points))


@sentence.register
def wound_healed(fact: WoundHealed, who: Subject) -> Markup:
    return sentences(say("One of %(name)s's Wounds heals.", name=who.name), _left(fact.wounds))


@sentence.register
def damage_cleared(fact: DamageCleared, who: Subject) -> Markup:
    return say("%(name)s is rid of %(damage)s.", name=who.name, damage=damage(fact.damage))


def _left(count: int) -> Markup:
    return small(
        say_plural("%(num)s left.", "%(num)s left.", count) if count else say("None left.")
    )


@sentence.register
def mending(fact: Mending, who: Subject) -> Markup:
    if fact.wound:
        return say_plural(
            "%(name)s needs %(num)s more month of rest to heal a Wound.",
            "%(name)s needs %(num)s more months of rest to heal a Wound.",
            fact.months_left,
            name=who.name,
        )
    return say_plural(
        "%(name)s needs %(num)s more month of rest to shed an Insanity Point.",
        "%(name)s needs %(num)s more months of rest to shed an Insanity Point.",
        fact.months_left,
        name=who.name,
    )


@sentence.register
def on_duty(fact: OnDuty, who: Subject) -> Markup:
    return say("On duty, %(name)s sheds no Insanity Point and heals no Wound.", name=who.name)
