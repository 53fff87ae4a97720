"""Sentences for taking, firing, reloading and giving up a gun."""

from markupsafe import Markup

from campaign.presenters.results import Subject, sentence
from campaign.presenters.shipped import shown_gun
from campaign.presenters.warhawks.guns import specials
from campaign.presenters.warhawks.sentences import small
from campaign.words.joining import listed_with_and, sentences
from campaign.words.translation import Text, say, say_plural
from sanity_rules.warhawks.shooting import Fired, GunDropped, GunTaken, Reloaded


@sentence.register
def gun_taken(fact: GunTaken, who: Subject) -> Markup:
    return say(
        "%(name)s takes a gun from the armoury: %(gun)s.", name=who.name, gun=shown_gun(fact.name)
    )


@sentence.register
def gun_dropped(fact: GunDropped, who: Subject) -> Markup:
    return say("%(name)s gives up a gun: %(gun)s.", name=who.name, gun=shown_gun(fact.name))


@sentence.register
def fired(fact: Fired, who: Subject) -> Markup:
    result = _volley(fact, who) if fact.shots > 1 else _single_shot(fact, who)
    picks = fact.specials and say("%(specials)s.", specials=specials(fact.specials))
    left = say_plural("%(num)s shot left.", "%(num)s shots left.", fact.left)
    return sentences(result, small(sentences(picks, left if fact.left else say("Empty."))))


def _single_shot(fact: Fired, who: Subject) -> Markup:
    values = _values(fact, who)
    if not fact.damage:
        return say("%(name)s fires %(gun)s and misses.", **values)
    if fact.aim is None:
        return say("%(name)s fires %(gun)s for <strong>%(damage)s damage</strong>.", **values)
    return say("%(name)s fires %(gun)s and hits for <strong>%(damage)s damage</strong>.", **values)


def _volley(fact: Fired, who: Subject) -> Markup:
    times = say_plural("%(num)s time", "%(num)s times", fact.shots)
    values = _values(fact, who) | {"times": say("twice") if fact.shots == 2 else times}
    if not fact.damage:
        return say("%(name)s fires %(gun)s %(times)s and misses.", **values)
    if fact.aim is None:
        return say(
            "%(name)s fires %(gun)s %(times)s for <strong>%(damage)s damage</strong>.", **values
        )
    return say(
        "%(name)s fires %(gun)s %(times)s and hits for <strong>%(damage)s damage</strong>.",
        **values,
    )


def _values(fact: Fired, who: Subject) -> dict[str, Text]:
    return {
        "name": who.name,
        "gun": shown_gun(fact.name),
        "damage": listed_with_and(map(str, fact.damage)),
    }


@sentence.register
def reloaded(fact: Reloaded, who: Subject) -> Markup:
    values = {"name": who.name, "gun": shown_gun(fact.name)}
    if left := fact.actions_left:
        to_go = say_plural("%(num)s more action to go.", "%(num)s more actions to go.", left)
        return sentences(say("%(name)s works at reloading %(gun)s.", **values), small(to_go))
    shots = say_plural("%(num)s shot.", "%(num)s shots.", fact.shots)
    return sentences(say("%(name)s reloads %(gun)s.", **values), small(shots))
