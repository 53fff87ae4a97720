"""Sentences for the clock, and for the Storyteller's last word."""

from markupsafe import Markup

from campaign.play import clock
from campaign.presenters.results import Subject, sentence
from campaign.words.dates import format_day
from campaign.words.joining import listed, sentences
from campaign.words.translation import say
from sanity_rules.system import Spared


@sentence.register
def spared(fact: Spared, who: Subject) -> Markup:
    return say("But the Storyteller pulls %(name)s back from the brink.", name=who.name)


@sentence.register
def turn_began(fact: clock.TurnBegan, who: Subject) -> Markup:
    return say("Turn %(turn)s begins.", turn=fact.turn)


@sentence.register
def scene_ended(fact: clock.SceneEnded, who: Subject) -> Markup:
    return say("Scene %(scene)s ends.", scene=fact.scene)


@sentence.register
def session_began(fact: clock.SessionBegan, who: Subject) -> Markup:
    if fact.present:
        began = say(
            "Game session %(session)s begins, with %(names)s.",
            session=fact.session,
            names=listed(fact.present),
        )
    else:
        began = say("Game session %(session)s begins.", session=fact.session)
    return sentences(began, fact.absent and say("Absent: %(names)s.", names=listed(fact.absent)))


@sentence.register
def session_ended(fact: clock.SessionEnded, who: Subject) -> Markup:
    return say("Game session %(session)s ends.", session=fact.session)


@sentence.register
def story_ended(fact: clock.StoryEnded, who: Subject) -> Markup:
    if fact.name:
        ended = say("Story %(story)s, %(name)s, ends.", story=fact.story, name=fact.name)
    else:
        ended = say("Story %(story)s ends.", story=fact.story)
    return sentences(ended, fact.next_name and say("%(story)s begins.", story=fact.next_name))


@sentence.register
def date_set(fact: clock.DateSet, who: Subject) -> Markup:
    return say(
        "The date moves from %(was)s to %(today)s.",
        was=format_day(fact.was),
        today=format_day(fact.today),
    )
