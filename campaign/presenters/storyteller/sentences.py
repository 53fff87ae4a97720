"""A sentence for each of the base game's facts."""

from markupsafe import Markup

from campaign.presenters.results import Subject, sentence
from campaign.presenters.storyteller.labels import trait_label
from campaign.words.joining import listed, listed_with_and, sentences
from campaign.words.numbers import signed
from campaign.words.translation import label, label_in, say, say_plural
from sanity_rules.storyteller import actions
from sanity_rules.storyteller.experience import Bought, NotBought, Obstacle
from sanity_rules.storyteller.healing import Healed

PENALTIES = {
    "wounds": label_in("penalty", "wounds"),
    "shaken": label("Shaken"),
    "insane": label("Insane"),
}


@sentence.register
def pooled(fact: actions.Pooled, who: Subject) -> Markup:
    """`Wits + Occult, +1 extra, specialty`."""
    penalties = [
        say("%(dice)s %(cause)s", dice=signed(-dice), cause=PENALTIES.get(cause, cause))
        for cause, dice in (fact.penalties or {}).items()
    ]
    return listed(
        [
            fact.item not in fact.traits and fact.item,
            listed(map(trait_label, fact.traits), " + ") or (not fact.item and say("Dice")),
            fact.extra and say("%(dice)s extra", dice=signed(fact.extra)),
            *penalties,
            fact.specialty and say("specialty"),
            fact.willpower and trait_label("Willpower"),
        ]
    )


@sentence.register
def attempted(fact: actions.Attempted, who: Subject) -> Markup:
    if fact.botched:
        return say("%(name)s <strong>botches</strong>.", name=who.name)
    if not fact.successes:
        return say("%(name)s <strong>fails</strong>.", name=who.name)
    return say_plural(
        "%(name)s scores <strong>%(num)s success</strong>.",
        "%(name)s scores <strong>%(num)s successes</strong>.",
        fact.successes,
        name=who.name,
    )


@sentence.register
def willpower_regained(fact: actions.WillpowerRegained, who: Subject) -> Markup:
    if not fact.points:
        return say("%(name)s's Willpower is already full.", name=who.name)
    return say("%(name)s regains %(points)s Willpower.", name=who.name, points=fact.points)


@sentence.register
def experience_gained(fact: actions.ExperienceGained, who: Subject) -> Markup:
    return say("%(name)s earns %(points)s experience.", name=who.name, points=fact.points)


@sentence.register
def trait_added(fact: actions.TraitAdded, who: Subject) -> Markup:
    trait = trait_label(fact.name)
    return say("%(trait)s is added to %(name)s's sheet.", trait=trait, name=who.name)


@sentence.register
def trait_dropped(fact: actions.TraitDropped, who: Subject) -> Markup:
    trait = trait_label(fact.name)
    return say("%(trait)s is taken off %(name)s's sheet.", trait=trait, name=who.name)


@sentence.register
def bought(fact: Bought, who: Subject) -> Markup:
    raised = say(
        "%(name)s raises <strong>%(trait)s to %(dots)s</strong> for %(cost)s experience.",
        name=who.name,
        trait=trait_label(fact.trait),
        dots=fact.dots,
        cost=fact.cost,
    )
    return sentences(raised, say("<small>%(points)s left.</small>", points=fact.left))


@sentence.register
def not_bought(fact: NotBought, who: Subject) -> Markup:
    trait = trait_label(fact.trait)
    match fact.obstacle:
        case Obstacle.NOT_FOR_SALE:
            return say("Experience cannot buy %(trait)s.", trait=trait)
        case Obstacle.AT_MOST:
            return say("%(trait)s can go no higher.", trait=trait)
        case Obstacle.TOO_DEAR:
            return say(
                "A dot of %(trait)s is out of reach: "
                "it costs %(cost)s experience, with %(left)s to spend.",
                trait=trait,
                cost=fact.cost,
                left=fact.left,
            )


@sentence.register
def healed(fact: Healed, who: Subject) -> Markup:
    levels = fact.levels
    wounds = listed_with_and(
        [
            levels.bashing and say("%(levels)s bashing", levels=levels.bashing),
            levels.lethal and say("%(levels)s lethal", levels=levels.lethal),
            levels.aggravated and say("%(levels)s aggravated", levels=levels.aggravated),
        ]
    )
    values = {"name": who.name, "wounds": wounds}
    if not fact.left:
        return say("%(name)s heals %(wounds)s damage, and is whole again.", **values)
    return say_plural(
        "%(name)s heals %(wounds)s damage, with %(num)s level still to mend.",
        "%(name)s heals %(wounds)s damage, with %(num)s levels still to mend.",
        fact.left,
        **values,
    )
