"""Starting with Sanity, and winning it back."""

from typing import NamedTuple

from markupsafe import Markup

from campaign.presenters.results import Subject, sentence
from campaign.presenters.sanity.sentences.phrases import permanently_insane, sanity_left
from campaign.words.dates import format_day
from campaign.words.joining import sentences
from campaign.words.translation import Text, label, say, say_plural
from sanity_rules.sanity.archetype import ArchetypeRolled
from sanity_rules.sanity.ceiling import BaseFixed
from sanity_rules.sanity.gain import Gained, Occasion
from sanity_rules.sanity.rulings import BroughtBack


class Gain(NamedTuple):
    """How a Gain Roll is told, by what was gained."""

    nothing: Text
    dots: Text
    hidden: Text


GAINS = {
    Occasion.VICTORY: Gain(
        label("For the victory, %(name)s gains no Sanity."),
        label("For the victory, %(name)s <strong>gains %(dots)s Sanity</strong>."),
        label("For the victory, %(name)s has a chance to heal."),
    ),
    Occasion.STORY: Gain(
        label("For the story's end, %(name)s gains no Sanity."),
        label("For the story's end, %(name)s <strong>gains %(dots)s Sanity</strong>."),
        label("For the story's end, %(name)s has a chance to heal."),
    ),
    Occasion.REST: Gain(
        label("From rest, %(name)s gains no Sanity."),
        label("From rest, %(name)s <strong>gains %(dots)s Sanity</strong>."),
        label("From rest, %(name)s has a chance to heal."),
    ),
    Occasion.MASTERY: Gain(
        label("For a fourth dot, %(name)s gains no Sanity."),
        label("For a fourth dot, %(name)s <strong>gains %(dots)s Sanity</strong>."),
        label("For a fourth dot, %(name)s has a chance to heal."),
    ),
    Occasion.THERAPY: Gain(
        label("From Psychoanalysis, %(name)s gains no Sanity."),
        label("From Psychoanalysis, %(name)s <strong>gains %(dots)s Sanity</strong>."),
        label("From Psychoanalysis, %(name)s has a chance to heal."),
    ),
    Occasion.GIFT: Gain(
        label("In a quiet hour, %(name)s gains no Sanity."),
        label("In a quiet hour, %(name)s <strong>gains %(dots)s Sanity</strong>."),
        label("In a quiet hour, %(name)s has a chance to heal."),
    ),
}


@sentence.register
def base_fixed(fact: BaseFixed, who: Subject) -> Markup:
    if fact.base is None or fact.current is None:
        return Markup()
    return say(
        "Base is fixed at %(base)s, and Sanity starts at %(current)s.",
        base=fact.base,
        current=fact.current,
    )


@sentence.register
def gained(fact: Gained, who: Subject) -> Markup:
    gain = GAINS[fact.occasion]
    message = gain.hidden if fact.dots is None else gain.dots if fact.dots else gain.nothing
    return sentences(
        Markup(message) % {"name": who.name, "dots": fact.dots},
        _months_cut(fact),
        sanity_left(fact.current),
    )


def _months_cut(fact: Gained) -> Markup:
    if not fact.until:
        return Markup()
    return say_plural(
        "Being Insane is cut by %(num)s month, to %(day)s.",
        "Being Insane is cut by %(num)s months, to %(day)s.",
        fact.months_cut,
        day=format_day(fact.until),
    )


@sentence.register
def archetype_rolled(fact: ArchetypeRolled, who: Subject) -> Markup:
    if fact.change is None:
        roll = say("%(name)s gives up a point of Willpower in search of peace.", name=who.name)
    elif fact.change > 0:
        roll = say(
            "%(name)s gives up a point of Willpower and <strong>gains 1 Sanity</strong>.",
            name=who.name,
        )
    elif fact.change < 0:
        roll = say(
            "%(name)s gives up a point of Willpower, botches, and <strong>loses 1 Sanity</strong>.",
            name=who.name,
        )
    else:
        roll = say("%(name)s gives up a point of Willpower, for nothing.", name=who.name)
    return sentences(roll, permanently_insane(who) if fact.ended else sanity_left(fact.current))


@sentence.register
def brought_back(fact: BroughtBack, who: Subject) -> Markup:
    return say("%(name)s comes back, with one dot of Sanity.", name=who.name)
