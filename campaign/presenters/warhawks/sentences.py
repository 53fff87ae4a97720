"""Sentences for stress, damage, rolls, powers and compels. A withheld number is None."""

from markupsafe import Markup

from campaign.presenters.dice import dice
from campaign.presenters.results import Subject, sentence
from campaign.presenters.shipped import shown_power
from campaign.presenters.warhawks.amounts import damage, stress
from campaign.presenters.warhawks.cards import psychosis_title
from campaign.presenters.warhawks.labels import stat_label
from campaign.words.joining import sentences
from campaign.words.translation import say, say_plural
from sanity_rules.warhawks.compels import Compelled, CompelsAllowed, CompelsLapsed, SettledDown
from sanity_rules.warhawks.ordinary import Pushed, Rolled
from sanity_rules.warhawks.powers import PowerUsed
from sanity_rules.warhawks.sheet import POINTS_TO_LEAVE_PLAY
from sanity_rules.warhawks.strain import Caused, Damaged, Snapped, Stressed, Wounded


def small(words: Markup) -> Markup:
    return Markup("<small>%s</small>") % words


def _ruled(fact: Stressed | Damaged) -> Markup:
    return small(say("By the Storyteller's word.")) if fact.ruled else Markup()


@sentence.register
def caused(fact: Caused, who: Subject) -> Markup:
    return Markup("<i>%s</i>") % fact.cause


@sentence.register
def stressed(fact: Stressed, who: Subject) -> Markup:
    if fact.gained is None or fact.held is None:
        if fact.passed:
            result = say("%(name)s takes the stress and holds.", name=who.name)
        else:
            result = say("%(name)s takes the stress and <strong>snaps</strong>.", name=who.name)
    elif fact.passed:
        result = sentences(
            say("%(name)s takes %(stress)s and holds.", name=who.name, stress=stress(fact.gained)),
            small(say("Stress %(held)s.", held=fact.held)),
        )
    else:
        result = say(
            "%(name)s takes %(stress)s and <strong>snaps</strong> under %(held)s.",
            name=who.name,
            stress=stress(fact.gained),
            held=fact.held,
        )
    return sentences(result, _ruled(fact))


@sentence.register
def snapped(fact: Snapped, who: Subject) -> Markup:
    values = {"name": who.name, "psychosis": psychosis_title(fact.psychosis)}
    if fact.out:
        return say(
            "The stress becomes a fourth <strong>Insanity Point</strong>. "
            "%(name)s acts on their psychosis at once (<i>%(psychosis)s</i>) "
            "and is <strong>out of play</strong>.",
            **values,
        )
    result = say(
        "The stress becomes an <strong>Insanity Point</strong>. "
        "%(name)s acts on their psychosis at once (<i>%(psychosis)s</i>).",
        **values,
    )
    if fact.points is None:
        return result
    count = say("%(points)s of %(top)s.", points=fact.points, top=POINTS_TO_LEAVE_PLAY)
    return sentences(result, small(count))


@sentence.register
def damaged(fact: Damaged, who: Subject) -> Markup:
    values = {"name": who.name, "damage": damage(fact.gained), "held": fact.held}
    if fact.passed:
        result = sentences(
            say("%(name)s takes %(damage)s and bears it.", **values),
            fact.held is not None and small(say("Damage %(held)s.", held=fact.held)),
        )
    elif fact.held is None:
        result = say("%(name)s takes %(damage)s and <strong>buckles</strong>.", **values)
    else:
        result = say(
            "%(name)s takes %(damage)s and <strong>buckles</strong> under %(held)s.", **values
        )
    return sentences(result, _ruled(fact))


@sentence.register
def wounded(fact: Wounded, who: Subject) -> Markup:
    if fact.down:
        result = say(
            "The damage becomes a <strong>Wound</strong>, and %(name)s is <strong>down</strong>.",
            name=who.name,
        )
    else:
        result = say("The damage becomes a <strong>Wound</strong>.")
    if fact.wounds is None:
        return result
    if fact.dice:
        count = say_plural(
            "%(num)s Wound: %(dice)s off every stat.",
            "%(num)s Wounds: %(dice)s off every stat.",
            fact.wounds,
            dice=dice(fact.dice),
        )
    else:
        count = say_plural("%(num)s Wound.", "%(num)s Wounds.", fact.wounds)
    return sentences(result, small(count))


@sentence.register
def rolled(fact: Rolled, who: Subject) -> Markup:
    values = {"name": who.name, "total": fact.total, "stat": stat_label(fact.stat)}
    if fact.success is None:
        result = say("%(name)s rolls <strong>%(total)s</strong> on %(stat)s.", **values)
    elif fact.success:
        result = say(
            "%(name)s rolls <strong>%(total)s</strong> on %(stat)s and succeeds.", **values
        )
    else:
        result = say("%(name)s rolls <strong>%(total)s</strong> on %(stat)s and fails.", **values)
    if not fact.dice_lost:
        return result
    lost = say_plural("Wounds took %(num)s die.", "Wounds took %(num)s dice.", fact.dice_lost)
    return sentences(result, small(lost))


@sentence.register
def pushed(fact: Pushed, who: Subject) -> Markup:
    if fact.buys:
        return say("%(name)s makes an extra effort: <i>%(buys)s</i>", name=who.name, buys=fact.buys)
    return say("%(name)s makes an extra effort.", name=who.name)


@sentence.register
def power_used(fact: PowerUsed, who: Subject) -> Markup:
    result = say(
        "%(name)s uses <strong>%(power)s</strong>.", name=who.name, power=shown_power(fact.name)
    )
    if not fact.target_stress:
        return result
    target = say("Its target takes %(stress)s.", stress=stress(fact.target_stress))
    return sentences(result, small(target))


@sentence.register
def compelled(fact: Compelled, who: Subject) -> Markup:
    values = {"name": who.name, "psychosis": psychosis_title(fact.psychosis), "demand": fact.demand}
    if fact.demand:
        result = say(
            "%(name)s is <strong>compelled</strong> to act on their psychosis "
            "(<i>%(psychosis)s</i>): %(demand)s",
            **values,
        )
    else:
        result = say(
            "%(name)s is <strong>compelled</strong> to act on their psychosis "
            "(<i>%(psychosis)s</i>).",
            **values,
        )
    if fact.left is None:
        return result
    left = say_plural("%(num)s compel left.", "%(num)s compels left.", fact.left)
    return sentences(result, small(left))


@sentence.register
def compels_allowed(fact: CompelsAllowed, who: Subject) -> Markup:
    return say_plural(
        "The Storyteller has %(num)s compel over %(name)s in this game session.",
        "The Storyteller has %(num)s compels over %(name)s in this game session.",
        fact.compels,
        name=who.name,
    )


@sentence.register
def compels_lapsed(fact: CompelsLapsed, who: Subject) -> Markup:
    return say_plural(
        "%(num)s unused compel over %(name)s lapses.",
        "%(num)s unused compels over %(name)s lapse.",
        fact.compels,
        name=who.name,
    )


@sentence.register
def settled_down(fact: SettledDown, who: Subject) -> Markup:
    return say("%(name)s is no longer acting out.", name=who.name)
