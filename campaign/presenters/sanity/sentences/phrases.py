"""What several kinds of result say."""

from markupsafe import Markup

from campaign.presenters.results import Subject
from campaign.words.numbers import signed
from campaign.words.translation import say, say_plural


def penalty(dice: int) -> Markup:
    return say_plural("%(signed)s die", "%(signed)s dice", dice, signed=signed(-dice))


def sanity_left(current: int | None) -> Markup:
    return Markup() if current is None else say("<small>Sanity %(dots)s.</small>", dots=current)


def permanently_insane(who: Subject) -> Markup:
    return say("%(name)s is <strong>Permanently Insane</strong>.", name=who.name)
