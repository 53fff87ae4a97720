"""The words for naming a Derangement, for working one off, and for the campaign's analysts."""

from markupsafe import Markup

from campaign.presenters.dice import dice
from campaign.presenters.house_rules import Amount, HouseRule, OwnLayout
from campaign.presenters.protocol import ListPage
from campaign.presenters.results import Subject, captions, recollection, sentence
from campaign.presenters.storyteller.derangement_cards import title_of
from campaign.presenters.storyteller.pool import pool
from campaign.words.joining import sentences
from campaign.words.refusals import refusal
from campaign.words.translation import Text, label, say, say_plural
from sanity_rules.dice import RollRecord
from sanity_rules.storyteller import derangements, therapy
from sanity_rules.storyteller.pool import PoolWorking
from sanity_rules.storyteller.therapy import TherapyOptions, TherapyPlan
from sanity_rules.totals import SumWorking

ANALYSTS = ListPage(
    link=label("Analysts"),
    title=label("Analysts and institutions"),
    intro=label(
        "Anyone may pick one of these for a month of therapy. "
        "A change here reaches every month that has not begun."
    ),
    new=label("A new analyst or institution"),
    add=label("Add to the list"),
    add_first=label("Add the first, and every plan can pick them."),
    form="storyteller/therapy/analyst_form.html",
    card="storyteller/therapy/analyst_card.html",
)

# What the log calls these fields of a Derangement, when they are set by hand.
FIELDS = {
    "progress": label("count of successes in therapy"),
    "target": label("target for working off a Derangement"),
}


def house_rules(options: TherapyOptions) -> list[HouseRule]:
    target = Amount(
        "options.therapy_target",
        label("Successes in therapy that work off a Derangement"),
        options.therapy_target,
        low=1,
        high=derangements.MAX_TARGET,
        help=label("A Derangement can be given a target of its own, on the sheet."),
    )
    return [target, OwnLayout("storyteller/therapy/links.html")]


def called(name: str) -> Text:
    """A Derangement within a sentence."""
    return title_of(name) or label("the unnamed Derangement")


def plan_line(plan: TherapyPlan, carer: str) -> Markup:
    """Therapy, with whom, and whether it goes to a Derangement."""
    if carer:
        line = say("Psychoanalysis with %(analyst)s", analyst=carer)
    elif plan.analyst:
        line = say(
            "Psychoanalysis with %(analyst)s (%(dice)s)",
            analyst=plan.analyst,
            dice=dice(plan.analyst_dice),
        )
    else:
        line = say(
            "Psychoanalysis with an outside analyst (%(dice)s)", dice=dice(plan.analyst_dice)
        )
    return say("%(therapy)s, to work off a Derangement", therapy=line) if plan.works_off else line


@sentence.register
def named(fact: derangements.DerangementNamed, who: Subject) -> Markup:
    return say(
        "%(name)s's Derangement is <strong>%(derangement)s</strong>.",
        name=who.name,
        derangement=title_of(fact.name),
    )


@sentence.register
def treated(fact: therapy.Treated, who: Subject) -> Markup:
    values = {"name": who.name, "derangement": called(fact.name)}
    values |= {"progress": str(fact.progress), "target": str(fact.target)}
    if fact.successes:
        month = say_plural(
            "Therapy gains %(num)s success against %(derangement)s: %(progress)s of %(target)s.",
            "Therapy gains %(num)s successes against %(derangement)s: %(progress)s of %(target)s.",
            fact.successes,
            **values,
        )
    else:
        month = say(
            "Therapy gains nothing on %(derangement)s: %(progress)s of %(target)s.", **values
        )
    is_over = fact.progress >= fact.target
    return sentences(
        month, is_over and say("%(name)s has <strong>worked it off</strong>.", **values)
    )


@sentence.register
def will_treat(fact: therapy.WillTreat, who: Subject) -> Markup:
    return say_plural(
        "The analyst's work goes to %(derangement)s, now at %(progress)s of %(num)s success.",
        "The analyst's work goes to %(derangement)s, now at %(progress)s of %(num)s successes.",
        fact.target,
        derangement=called(fact.name),
        progress=min(fact.progress, fact.target),
    )


@sentence.register
def nothing_to_treat(fact: therapy.NothingToTreat, who: Subject) -> Markup:
    if fact.goes_to_sanity:
        return say("That Derangement is gone, so the therapy goes to Sanity.")
    return say("That Derangement is gone, so there is only rest.")


@recollection.register
def recall_naming(fact: derangements.DerangementNamed, name: str) -> Markup:
    return say(
        "%(name)s was left with a Derangement: %(called)s.", name=name, called=title_of(fact.name)
    )


@recollection.register
def recall_therapy(fact: therapy.Treated, name: str) -> Markup:
    is_over = fact.progress >= fact.target
    return say("%(name)s got over a Derangement.", name=name) if is_over else Markup()


@captions(derangements.PICK)
def pick(roll: RollRecord[SumWorking]) -> Markup:
    return say("The list of Derangements: d%(sides)s", sides=roll.sides)


@captions(therapy.THERAPY)
def analysis(roll: RollRecord[PoolWorking]) -> Markup:
    return say("The analyst: %(pool)s", pool=pool(roll))


@refusal.register
def nothing_to_name(error: derangements.NothingToName) -> Markup:
    return say("That Derangement has a name by now, or is no longer on the sheet.")


@refusal.register
def none_left_to_roll(error: derangements.NoneLeftToRoll) -> Markup:
    return say("The list has no Derangement that this character lacks. Type a name.")
