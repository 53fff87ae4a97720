"""A sentence for each kind of fact."""

from markupsafe import Markup, escape

from campaign.presenters.dice import dice
from campaign.presenters.results import Subject, sentence
from campaign.presenters.warp.labels import UNMENDED
from campaign.words.joining import listed_with_and, sentences
from campaign.words.numbers import signed
from campaign.words.translation import say, say_plural
from sanity_rules.warp.cracks import Cracked, Mended
from sanity_rules.warp.downtime import Eased, Unmended
from sanity_rules.warp.madness import Faced
from sanity_rules.warp.ordinary import ExperienceGained, Rolled
from sanity_rules.warp.traits import FringeCracked, TraitAdded, TraitRemoved
from sanity_rules.warp.wounds import HitPointsChanged


@sentence.register
def faced(fact: Faced, who: Subject) -> Markup:
    score: Markup | int = fact.total
    if fact.against is not None:
        score = say("%(total)s against %(against)s", total=fact.total, against=fact.against)
    values = {"name": who.name, "trait": fact.trait, "score": score}
    if not fact.failed:
        held = say("%(name)s clings to <i>%(trait)s</i> and holds, with %(score)s.", **values)
        return sentences(held, fact.unhinged and unhinged())
    if fact.sound_dice == 0:
        failed = say(
            "%(name)s clings to <i>%(trait)s</i> and fails, with %(score)s: "
            "<strong>it is fully cracked</strong>.",
            **values,
        )
    else:
        failed = say(
            "%(name)s clings to <i>%(trait)s</i> and fails, with %(score)s: "
            "<strong>it cracks</strong>.",
            **values,
        )
    after = _insane(who) if fact.ended else _madness(fact.madness)
    return sentences(failed, after, fact.unhinged and unhinged())


@sentence.register
def rolled(fact: Rolled, who: Subject) -> Markup:
    trait = fact.trait and Markup("<i>%s</i>") % fact.trait
    means = listed_with_and([trait, fact.experience and say("an experience die")])
    roll = _rolled_with(means, fact, who) if means else _rolled_untrained(fact, who)
    return sentences(roll, fact.unhinged and unhinged())


def _rolled_with(means: Markup, fact: Rolled, who: Subject) -> Markup:
    values = {"name": who.name, "total": fact.total, "means": means, "against": fact.against}
    if fact.against is None:
        return say("%(name)s rolls <strong>%(total)s</strong> with %(means)s.", **values)
    if fact.total > fact.against:
        return say(
            "%(name)s rolls <strong>%(total)s</strong> with %(means)s, "
            "against %(against)s, and <strong>wins</strong>.",
            **values,
        )
    if fact.total == fact.against:
        return say(
            "%(name)s rolls <strong>%(total)s</strong> with %(means)s, "
            "against %(against)s, and <strong>draws</strong>.",
            **values,
        )
    return say(
        "%(name)s rolls <strong>%(total)s</strong> with %(means)s, "
        "against %(against)s, and <strong>loses</strong>.",
        **values,
    )


def _rolled_untrained(fact: Rolled, who: Subject) -> Markup:
    values = {"name": who.name, "total": fact.total, "against": fact.against}
    if fact.against is None:
        return say("%(name)s rolls <strong>%(total)s</strong>.", **values)
    if fact.total > fact.against:
        return say(
            "%(name)s rolls <strong>%(total)s</strong>, "
            "against %(against)s, and <strong>wins</strong>.",
            **values,
        )
    if fact.total == fact.against:
        return say(
            "%(name)s rolls <strong>%(total)s</strong>, "
            "against %(against)s, and <strong>draws</strong>.",
            **values,
        )
    return say(
        "%(name)s rolls <strong>%(total)s</strong>, "
        "against %(against)s, and <strong>loses</strong>.",
        **values,
    )


@sentence.register
def experience_gained(fact: ExperienceGained, who: Subject) -> Markup:
    return say_plural(
        "%(name)s earns %(num)s experience die, and has %(pool)s.",
        "%(name)s earns %(num)s experience dice, and has %(pool)s.",
        fact.dice,
        name=who.name,
        pool=fact.pool,
    )


@sentence.register
def hit_points_changed(fact: HitPointsChanged, who: Subject) -> Markup:
    values = {
        "name": who.name,
        "points": say_plural("%(num)s hit point", "%(num)s hit points", fact.points),
        "left": signed(fact.left) if fact.left < 0 else fact.left,
    }
    if fact.regained and fact.left > 0:
        return say("%(name)s regains %(points)s, and is at %(left)s.", **values)
    if fact.regained:
        return say("%(name)s regains %(points)s, and is at %(left)s: down and out.", **values)
    if fact.left > 0:
        return say("%(name)s loses %(points)s, and is at %(left)s.", **values)
    return say("%(name)s loses %(points)s, and is at %(left)s: down and out.", **values)


@sentence.register
def fringe_cracked(fact: FringeCracked, who: Subject) -> Markup:
    if fact.waived:
        return say(
            "<i>%(trait)s</i> is spared its first crack, which would have been the end.",
            trait=fact.trait,
        )
    return say("<i>%(trait)s</i> is a fringe power, and starts with a crack.", trait=fact.trait)


@sentence.register
def trait_added(fact: TraitAdded, who: Subject) -> Markup:
    return say(
        "<i>%(trait)s</i> is added to %(name)s's Traits, with %(dice)s.",
        trait=fact.name,
        name=who.name,
        dice=dice(fact.dice),
    )


@sentence.register
def trait_removed(fact: TraitRemoved, who: Subject) -> Markup:
    if fact.name:
        removed = say("%(name)s no longer has <i>%(trait)s</i>.", name=who.name, trait=fact.name)
    else:
        removed = say("%(name)s no longer has a blank side Trait.", name=who.name)
    return sentences(removed, fact.ended and _insane(who))


@sentence.register
def cracked(fact: Cracked, who: Subject) -> Markup:
    values = {"name": who.name, "trait": fact.trait, "cause": fact.cause}
    if fact.cause:
        how = say("%(name)s's <i>%(trait)s</i> is <strong>cracked</strong> by %(cause)s.", **values)
    else:
        how = say("%(name)s's <i>%(trait)s</i> is <strong>cracked</strong>.", **values)
    return sentences(how, fact.ended and _insane(who))


@sentence.register
def mended(fact: Mended, who: Subject) -> Markup:
    values = {"name": who.name, "trait": fact.trait, "cracks": fact.cracks}
    if fact.cracks:
        return say(
            "A crack in %(name)s's <i>%(trait)s</i> is <strong>mended</strong>, "
            "leaving %(cracks)s.",
            **values,
        )
    return say(
        "A crack in %(name)s's <i>%(trait)s</i> is <strong>mended</strong>, and it is whole again.",
        **values,
    )


@sentence.register
def eased(fact: Eased, who: Subject) -> Markup:
    return say(
        "After a month of care, %(name)s's <strong>Madness falls to %(madness)s</strong>.",
        name=who.name,
        madness=fact.madness,
    )


@sentence.register
def unmended(fact: Unmended, who: Subject) -> Markup:
    return escape(UNMENDED[fact.reason])


def unhinged() -> Markup:
    return say("A cracked die is on top: <strong>narrate something unhinged</strong>.")


def _insane(who: Subject) -> Markup:
    return say("%(name)s is <strong>Fully Insane</strong>.", name=who.name)


def _madness(madness: int | None) -> Markup:
    if madness is None:
        return Markup()
    return say("<small>Madness %(madness)s.</small>", madness=madness)
