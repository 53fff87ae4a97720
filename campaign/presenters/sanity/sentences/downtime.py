"""A month of downtime, and the advice on a plan for one."""

from markupsafe import Markup

from campaign.presenters.recovery import ACTIVITIES as DAYS_OF
from campaign.presenters.results import Subject, sentence
from campaign.presenters.sanity.labels import ACTIVITIES
from campaign.presenters.storyteller.therapy import called
from campaign.words.dates import format_day
from campaign.words.joining import sentences
from campaign.words.translation import say, say_plural
from sanity_rules.sanity import downtime
from sanity_rules.sanity.downtime import Activity, Limit


@sentence.register
def analysed(fact: downtime.Analysed, who: Subject) -> Markup:
    if not fact.dice:
        return say("The analyst gets nowhere with %(name)s.", name=who.name)
    return say_plural(
        "The analyst's work gives %(name)s %(num)s Gain die.",
        "The analyst's work gives %(name)s %(num)s Gain dice.",
        fact.dice,
        name=who.name,
    )


@sentence.register
def occupied(fact: downtime.Occupied, who: Subject) -> Markup:
    match fact.activity, fact.subject:
        case Activity.STUDY, "":
            return say("%(name)s studies.", name=who.name)
        case Activity.STUDY, subject:
            return say("%(name)s studies: %(subject)s.", name=who.name, subject=subject)
        case _, "":
            return say("%(name)s works.", name=who.name)
    return say("%(name)s works: %(subject)s.", name=who.name, subject=fact.subject)


@sentence.register
def read_before(fact: downtime.ReadBefore, who: Subject) -> Markup:
    return say(
        "%(name)s has read this tome before, and will get nothing more from it.", name=who.name
    )


@sentence.register
def at_limit(fact: downtime.AtLimit, who: Subject) -> Markup:
    activity = DAYS_OF.get(fact.activity) or ACTIVITIES[fact.activity][0]
    if fact.limit is Limit.BASE:
        limit = say("Already at Base: %(activity)s adds no dots.", activity=activity)
    elif fact.until_bought:
        limit = say(
            "Already at the ceiling: %(activity)s adds no dots until the new Willpower lifts it.",
            activity=activity,
        )
    else:
        limit = say("Already at the ceiling: %(activity)s adds no dots.", activity=activity)
    cuts = say("But each success takes a month off being Insane.")
    return sentences(limit, fact.cuts_months and cuts)


@sentence.register
def base_out_of_reach(fact: downtime.BaseOutOfReach, who: Subject) -> Markup:
    return say(
        "The ceiling, %(ceiling)s, is below Base, so recovery stops there. "
        "The odds count it as Base.",
        ceiling=fact.ceiling,
    )


@sentence.register
def no_dice(fact: downtime.NoDice, who: Subject) -> Markup:
    if fact.activity is Activity.REST:
        return say("By the house rules, rest gives no Gain dice.")
    activity, _help = ACTIVITIES[fact.activity]
    return say("%(activity)s gives no Gain dice.", activity=activity)


@sentence.register
def lore_will_cost(fact: downtime.LoreWillCost, who: Subject) -> Markup:
    return sentences(
        say("A dot of Mythos Lore crosses out a dot for good, and then costs 1 Sanity."),
        say("Its price in experience rises if a tome teaches Lore in an earlier month."),
    )


@sentence.register
def still_insane(fact: downtime.StillInsane, who: Subject) -> Markup:
    return say(
        "Nobody can work off %(derangement)s while still Insane with it. "
        "Months that begin before %(day)s go to Sanity.",
        derangement=called(fact.name),
        day=format_day(fact.until),
    )
