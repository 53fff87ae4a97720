"""Sentences for the clock, and for what becomes of prompts."""

from markupsafe import Markup

from campaign.characters.game_sessions import SessionBegan, SessionEnded
from campaign.play import clock
from campaign.play.loose_dice import DiceRolled
from campaign.play.requests import Requested
from campaign.play.transitions import Allowed, Ending, PromptEnded, Recallable, SetAside
from campaign.presenters.actions import REQUESTS, title_of
from campaign.presenters.results import Subject, sentence
from campaign.words.dates import format_day
from campaign.words.dice import written
from campaign.words.joining import listed, listed_with_and, sentences
from campaign.words.refusals import refusal
from campaign.words.translation import label, say, say_plural
from sanity_rules.errors import HINDRANCES
from sanity_rules.scores import Verdict
from sanity_rules.system import Spared

ENDINGS = {
    clock.StoryEnding.SUCCESS: label("It was a success."),
    clock.StoryEnding.TRIUMPH: label("The chronicle ends with it, in triumph."),
    clock.StoryEnding.FAILURE: label("It was a failure."),
}


@sentence.register
def spared(fact: Spared, who: Subject) -> Markup:
    return say("But the Storyteller pulls %(name)s back from the brink.", name=who.name)


@sentence.register
def set_aside(fact: SetAside, who: Subject) -> Markup:
    return say("The Storyteller sets this result aside. It did not happen:")


@sentence.register
def allowed(fact: Allowed, who: Subject) -> Markup:
    return say("The Storyteller allows what the rules would not.")


@sentence.register
def requested(fact: Requested, who: Subject) -> Markup:
    return REQUESTS[fact.action](fact.terms, who.name) if fact.action in REQUESTS else Markup()


@sentence.register
def recallable(fact: Recallable, who: Subject) -> Markup:
    return Markup()


@sentence.register
def prompt_ended(fact: PromptEnded, who: Subject) -> Markup:
    values = {"name": who.name, "title": title_of(fact.action)}
    match fact.ending:
        case Ending.CANCELLED:
            return say("The Storyteller cancels “%(title)s” for %(name)s.", **values)
        case Ending.DISCARDED:
            return say("The Storyteller discards the result of “%(title)s” for %(name)s.", **values)
        case Ending.REFUSED:
            return say("The Storyteller refuses %(name)s's request, “%(title)s”.", **values)
        case Ending.WITHDRAWN:
            return say("%(name)s withdraws the request, “%(title)s”.", **values)
        case Ending.LEFT_PLAY:
            return say("“%(title)s” is dropped, as %(name)s is out of play.", **values)
        case Ending.UNDONE:
            return say("“%(title)s” is dropped for %(name)s: what called it is undone.", **values)
        case Ending.EXEMPT:
            why = refusal(HINDRANCES[fact.hindrance]()) if fact.hindrance in HINDRANCES else ""
            return sentences(say("%(name)s is exempt from “%(title)s”.", **values), why)
        case Ending.MOOT:
            return say("“%(title)s” changes nothing for %(name)s.", **values)


@sentence.register
def turn_began(fact: clock.TurnBegan, who: Subject) -> Markup:
    return say("Turn %(turn)s begins.", turn=fact.turn)


@sentence.register
def scene_ended(fact: clock.SceneEnded, who: Subject) -> Markup:
    return say("Scene %(scene)s ends.", scene=fact.scene)


@sentence.register
def session_began(fact: SessionBegan, who: Subject) -> Markup:
    if fact.present:
        began = say(
            "Game session %(session)s begins, with %(names)s.",
            session=fact.session,
            names=listed_with_and(fact.present),
        )
    else:
        began = say("Game session %(session)s begins.", session=fact.session)
    return sentences(began, fact.absent and say("Absent: %(names)s.", names=listed(fact.absent)))


@sentence.register
def session_ended(fact: SessionEnded, who: Subject) -> Markup:
    return say("Game session %(session)s ends.", session=fact.session)


@sentence.register
def story_ended(fact: clock.StoryEnded, who: Subject) -> Markup:
    if fact.name:
        ended = say("Story %(story)s, %(name)s, ends.", story=fact.story, name=fact.name)
    else:
        ended = say("Story %(story)s ends.", story=fact.story)
    begins = fact.next_name and say("%(story)s begins.", story=fact.next_name)
    return sentences(ended, fact.ending and ENDINGS[fact.ending], begins)


@sentence.register
def date_set(fact: clock.DateSet, who: Subject) -> Markup:
    return say(
        "The date moves from %(was)s to %(today)s.",
        was=format_day(fact.was),
        today=format_day(fact.today),
    )


@sentence.register
def dice_rolled(fact: DiceRolled, who: Subject) -> Markup:
    title = fact.label and Markup('<span class="label">%s</span>') % fact.label
    return sentences(title, _summed(fact) if fact.dice else _pooled(fact))


def _pooled(fact: DiceRolled) -> Markup:
    if fact.score.verdict is Verdict.BOTCH:
        return say("%(name)s <strong>botches</strong>.", name=fact.by)
    if not fact.score.points:
        return say("%(name)s <strong>fails</strong>.", name=fact.by)
    return say_plural(
        "%(name)s scores <strong>%(num)s success</strong>.",
        "%(name)s scores <strong>%(num)s successes</strong>.",
        fact.score.points,
        name=fact.by,
    )


def _summed(fact: DiceRolled) -> Markup:
    values = {"name": fact.by, "total": fact.score.points, "dice": written(fact.dice)}
    rolled = say("%(name)s rolls <strong>%(total)s</strong> on %(dice)s.", **values)
    if fact.difficulty is None:
        return rolled
    match fact.score.verdict:
        case Verdict.SUCCESS:
            judged = say("Against %(number)s, that succeeds.", number=fact.difficulty)
        case Verdict.DRAW:
            judged = say("Against %(number)s, that is a draw.", number=fact.difficulty)
        case _:
            judged = say("Against %(number)s, that fails.", number=fact.difficulty)
    return sentences(rolled, judged)
