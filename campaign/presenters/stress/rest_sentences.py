"""Sentences for healing, rest, levels and downtime."""

from markupsafe import Markup

from campaign.presenters.results import Subject, sentence
from campaign.presenters.stress import counts
from campaign.words.joining import sentences
from campaign.words.translation import say
from sanity_rules.stress.brink import Waited
from sanity_rules.stress.downtime import Activity, NothingToRegain, SavesComeFirst, Spent
from sanity_rules.stress.levels import AtTopLevel, HitDieChosen, Levelled
from sanity_rules.stress.rest import DiceRegained, NoRelief, Regained, Rested
from sanity_rules.stress.side import Side


@sentence.register
def waited(fact: Waited, who: Subject) -> Markup:
    return say("%(name)s waits %(hours)s.", name=who.name, hours=counts.hours(fact.hours))


@sentence.register
def rested(fact: Rested, who: Subject) -> Markup:
    if fact.long:
        return say("%(name)s takes a long rest.", name=who.name)
    return say("%(name)s takes a short rest.", name=who.name)


@sentence.register
def regained(fact: Regained, who: Subject) -> Markup:
    values = {"name": who.name, "points": counts.points(fact.side, fact.points)}
    if fact.dice:
        dice = counts.rest_dice(fact.side, fact.dice)
        gain = say("%(name)s spends %(dice)s and regains <b>%(points)s</b>.", dice=dice, **values)
    else:
        gain = say("%(name)s regains <b>%(points)s</b>.", **values)
    return sentences(gain, Markup("<small>%s</small>") % say("Now %(points)s.", points=fact.now))


@sentence.register
def dice_regained(fact: DiceRegained, who: Subject) -> Markup:
    dice = counts.rest_dice(fact.side, fact.dice)
    return say("%(name)s has %(dice)s back.", name=who.name, dice=dice)


@sentence.register
def no_relief(fact: NoRelief, who: Subject) -> Markup:
    is_mind = fact.side is Side.MIND
    if fact.over:
        return say("No rest ends a Breakdown.") if is_mind else say("No rest ends death.")
    if fact.long:
        points = counts.points(fact.side, 0)
        return say("Begun at %(points)s, the rest does not refill them.", points=points)
    if is_mind:
        return say("No stress dice can be spent while there are Breakdown saves to roll.")
    return say("No hit dice can be spent while there are death saves to roll.")


@sentence.register
def levelled(fact: Levelled, who: Subject) -> Markup:
    return say(
        "%(name)s reaches <b>level %(level)s</b>, and gains %(hit_points)s and %(stress_points)s.",
        name=who.name,
        level=fact.level,
        hit_points=counts.points(Side.BODY, fact.hit_points),
        stress_points=counts.points(Side.MIND, fact.stress_points),
    )


@sentence.register
def hit_die_chosen(fact: HitDieChosen, who: Subject) -> Markup:
    return say("%(name)s's hit die is a d%(sides)s.", name=who.name, sides=fact.sides)


@sentence.register
def at_top_level(fact: AtTopLevel, who: Subject) -> Markup:
    return say("%(name)s is at level 20, and can go no higher.", name=who.name)


@sentence.register
def spent(fact: Spent, who: Subject) -> Markup:
    match fact.activity:
        case Activity.REST:
            return say("%(name)s rests.", name=who.name)
        case Activity.TRAIN:
            return say("%(name)s trains.", name=who.name)
        case Activity.WORK if fact.subject:
            return say("%(name)s works: %(subject)s.", name=who.name, subject=fact.subject)
        case Activity.WORK:
            return say("%(name)s works.", name=who.name)


@sentence.register
def saves_come_first(fact: SavesComeFirst, who: Subject) -> Markup:
    if fact.side is Side.MIND:
        return say(
            "%(name)s is at 0 Stress Points and not stable, so Breakdown saves come before any "
            "rest. Healing now would spare them.",
            name=who.name,
        )
    return say(
        "%(name)s is at 0 hit points and not stable, so death saves come before any rest. "
        "Healing now would spare them.",
        name=who.name,
    )


@sentence.register
def nothing_to_regain(fact: NothingToRegain, who: Subject) -> Markup:
    return say("%(name)s has every point and every die, so rest adds nothing.", name=who.name)
