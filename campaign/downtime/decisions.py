"""The Storyteller's word on a held month, as on a held roll at the table."""

from django.utils.translation import gettext as _

from campaign.characters import holding
from campaign.characters.models import Character
from campaign.downtime import resolving
from campaign.downtime.schedule import Schedule
from campaign.play import prompts, transitions
from campaign.words.refusals import Refusal


def decide(schedule: Schedule, character: Character, word: str, throw: int) -> None:
    """`throw` counts from 0, and is the one to change for the word "again"."""
    seat, row = schedule.seat, schedule.due(character)[0]
    if word == "confirm":
        result = holding.release(character)
        resolving.finish(seat, row, character, result.trace, result.sheet)
        row.save()
    elif word == "spare":
        _set_aside(schedule, character, spared=True)
        resolving.go_on(schedule, character)
    elif word == "again":
        if throw >= len(row.throws):
            raise Refusal(_("This roll has no such dice."))
        row.throws, row.real_dice = row.throws[:throw], True
        _set_aside(schedule, character)
    elif word == "cancel":  # The character is then held out of the month.
        row.throws, row.under_way = [], False
        _set_aside(schedule, character)
    else:
        holding.refuse_if_held(seat, character)
    prompts.release(seat, character)


def _set_aside(schedule: Schedule, character: Character, *, spared: bool = False) -> None:
    row = schedule.due(character)[0]
    transitions.set_aside(schedule.seat, character, resolving.details_of(row))
    row.held, row.spared = False, spared
    row.save()
