"""Sentences for why a story's odds are not worked out."""

from babel.numbers import format_decimal
from markupsafe import Markup

from campaign.words.joining import sentences
from campaign.words.locales import reader_locale
from campaign.words.refusals import refusal
from campaign.words.translation import say, say_plural
from sanity_rules.odds.refusals import TooManyPaths, TooManyStates, TooManySteps


@refusal.register
def too_many_steps(error: TooManySteps) -> Markup:
    return say_plural(
        "A story can have %(num)s step at most. Split it in two.",
        "A story can have %(num)s steps at most. Split it in two.",
        error.limit,
    )


@refusal.register
def too_many_states(error: TooManyStates) -> Markup:
    if not error.recurring:
        cause = say(
            "A character could be in more than %(limit)s states. Split the story.",
            limit=format_decimal(error.limit, locale=reader_locale()),
        )
        return sentences(_stopped_at(error.steps_followed), cause)
    cause = say_plural(
        "With %(num)s horror met and still to recur, "
        "a character could be in more than %(limit)s states.",
        "With %(num)s horrors met and still to recur, "
        "a character could be in more than %(limit)s states.",
        error.recurring,
        limit=format_decimal(error.limit, locale=reader_locale()),
    )
    remedy = say(
        "Bring each horror's encounters closer together, so that no more than three are waiting "
        "to recur at once, or split the story."
    )
    return sentences(_stopped_at(error.steps_followed), cause, remedy)


@refusal.register
def too_many_paths(error: TooManyPaths) -> Markup:
    cause = say(
        "This story has more than %(limit)s turns of the dice to follow for one character. "
        "Split it into shorter stories.",
        limit=format_decimal(error.limit, locale=reader_locale()),
    )
    return sentences(_stopped_at(error.steps_followed), cause)


def _stopped_at(step: int) -> Markup:
    return say("The odds cannot be followed past step %(step)s.", step=step)
