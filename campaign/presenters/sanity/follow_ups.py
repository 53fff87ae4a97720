"""The words on what the rules offer a Storyteller, and on the answer."""

from typing import NamedTuple

from markupsafe import Markup

from campaign.presenters.results import Subject, sentence
from campaign.presenters.storyteller.labels import KINDS
from campaign.words.joining import sentences
from campaign.words.translation import Text, label, say, say_plural
from sanity_rules.sanity import follow_ups as rules
from sanity_rules.sanity.follow_ups import FollowUp
from sanity_rules.sanity.humanity import ConscienceRoll
from sanity_rules.sanity.view import View

# The action that takes each offer, and its button.
ANSWERS = {
    FollowUp.SCHEDULE: (rules.TakeSchedule.id, label("Change the Schedule")),
    FollowUp.LORE: (rules.PayForLore.id, label("Take the loss")),
    FollowUp.REMORSE: (rules.RemorseRoll.id, label("Roll Sanity")),
    FollowUp.CONSCIENCE: (ConscienceRoll.id, label("Roll Conscience")),
}
DECLINED = {
    FollowUp.SCHEDULE: label("%(name)s's Schedule stays as it is."),
    FollowUp.LORE: label("%(name)s pays no Sanity for the new Lore."),
    FollowUp.REMORSE: label("%(name)s makes no roll for the lost Humanity."),
    FollowUp.CONSCIENCE: label("%(name)s makes no Conscience roll for being inured."),
}


class FollowUpDisplay(NamedTuple):
    key: FollowUp
    reason: Markup
    action: str
    button: Text


def follow_ups(view: View) -> list[FollowUpDisplay]:
    """None, for anyone but a Storyteller."""
    offered = view.follow_ups or ()
    return [FollowUpDisplay(each, _reason(each, view), *ANSWERS[each]) for each in offered]


def _reason(follow_up: FollowUp, view: View) -> Markup:
    person, mind = view.person, view.mind
    match follow_up:
        case FollowUp.SCHEDULE:
            return say(
                "Their Kind is now %(kind)s, whose Schedule is <b>%(usual)s</b>. "
                "Their own is still %(own)s.",
                kind=KINDS[person.kind],
                usual=rules.usual_schedule(person.kind),
                own=mind.schedule,
            )
        case FollowUp.LORE:
            cost = say_plural(
                "%(num)s new dot of Mythos Lore costs <b>%(num)s Sanity</b>.",
                "%(num)s new dots of Mythos Lore cost <b>%(num)s Sanity</b>.",
                mind.pending.lore,
            )
            is_fatal = mind.pending.lore >= mind.current
            return sentences(cost, is_fatal and say("That is all that they have left."))
        case FollowUp.REMORSE:
            return say(
                "Humanity has fallen to %(dots)s, for which a mortal rolls Sanity.",
                dots=person.humanity,
            )
    return say("Having grown used to a horror is cause for a Conscience roll.")


@sentence.register
def schedule_taken(fact: rules.ScheduleTaken, who: Subject) -> Markup:
    return say("%(name)s's Schedule is now %(rank)s.", name=who.name, rank=fact.schedule)


@sentence.register
def declined(fact: rules.Declined, who: Subject) -> Markup:
    return Markup(DECLINED[fact.follow_up]) % {"name": who.name}
