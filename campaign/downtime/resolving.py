"""Passing a downtime's months, and resolving them for each character."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import date
from typing import Annotated

from django.utils.translation import gettext as _

from campaign.campaigns import stored
from campaign.campaigns.access import Seat
from campaign.campaigns.idempotency import new_key
from campaign.characters import ledger
from campaign.characters.ledger import EntryDetails
from campaign.characters.models import Audience, Character, Standing
from campaign.downtime.models import CharacterMonth, Month
from campaign.downtime.planning import refuse_overlap
from campaign.downtime.schedule import Schedule, takes_part
from campaign.play import clock
from campaign.play.rolling import Rolling, Tap
from campaign.words.refusals import Refusal
from sanity_rules.bases import BaseSheet
from sanity_rules.calendar import Span
from sanity_rules.procedure import Fact, Resolution
from sanity_rules.secrecy import Secret

MAX_CHARACTER_MONTHS_AT_ONCE = 2000


@dataclass(frozen=True)
class MonthPassed(Fact):
    id = "downtime.month_passed"

    start: date
    end: date


@dataclass(frozen=True)
class MonthResolved(Fact):
    """The heading of one character's month, with the gauge at each end of it."""

    id = "downtime.lived"

    start: date
    end: date
    was: Annotated[int | None, Secret.MIND]
    now: Annotated[int | None, Secret.MIND]


def pass_months(
    schedule: Schedule, count: int, held_out: Collection[int] = (), *, real_dice: bool = False
) -> None:
    """Move the date through the next months, and resolve everyone who is not held out.

    Someone with an earlier month still due waits behind it.
    """
    seat, numbers = schedule.seat, schedule.coming[:count]
    if not numbers:
        return
    if len(numbers) * len(schedule.characters) > MAX_CHARACTER_MONTHS_AT_ONCE:
        raise Refusal(_("With so many characters, resolve this downtime a month at a time."))
    spans = schedule.downtime.spans
    refuse_overlap(schedule.downtime, Span(spans[numbers[0]].start, spans[numbers[-1]].end))
    rows: list[CharacterMonth] = []
    for number in numbers:
        month = _move_date(schedule, number)
        party = [each for each in schedule.characters.values() if takes_part(each)]
        added = [
            CharacterMonth(month=month, character=character)
            for character in party
            if not schedule.has_resolved(character, number)
        ]
        # Everyone starts before anyone rolls, so a carer is as they were when the month began.
        for row in added:
            earlier = schedule.due(row.character)
            if row.character_id not in held_out and all(each.under_way for each in earlier):
                _start(schedule, row, real_dice)
        for row in added:
            due = schedule.due(row.character)
            is_next = row.under_way and not due
            if not (is_next and _advance(seat, row, row.character, _first_tap(row))):
                due.append(row)
        rows += added
    CharacterMonth.objects.bulk_create(rows)


def catch_up(schedule: Schedule, character: Character, *, real_dice: bool = False) -> None:
    """Resolve the months that passed without a character. The date stays where it is."""
    for row in schedule.due(character):
        if row.entry_id:
            row.pk = row.entry = None
        if not row.under_way:
            _start(schedule, row, real_dice)
        row.real_dice = real_dice
        row.save()
    _go_on(schedule, character)


def answer(schedule: Schedule, character: Character, tap: Tap) -> None:
    """Give real dice, or with no faces the server's, to the roll that a month waits for."""
    row = schedule.due(character)[0]
    is_done = _advance(schedule.seat, row, character, tap)
    row.save()
    if is_done:
        _go_on(schedule, character, after=1)


def confirm(schedule: Schedule, character: Character, *, spare: bool = False) -> None:
    """Give the Storyteller's ruling on a month that would end a character."""
    seat, row = schedule.seat, schedule.due(character)[0]
    _finish(seat, row, character, rolling_of(seat, row, character).confirmed(spare=spare))
    row.save()
    _go_on(schedule, character, after=1)


def rolling_of(seat: Seat, row: CharacterMonth, character: Character) -> Rolling:
    month, typed = stored.load(seat.system.recovery, row.inputs), row.real_dice
    return Rolling(seat, character, month, row.throws, player_types=typed, storyteller_types=typed)


def _move_date(schedule: Schedule, number: int) -> Month:
    """The date never goes back: the Storyteller may have moved it on for a scene."""
    seat = schedule.seat.under(new_key())  # Each month can be undone by itself.
    span = schedule.downtime.spans[number]
    since, today = seat.campaign.today, max(seat.campaign.today, span.end)
    details = EntryDetails("downtime", Audience.TABLE, on=span.end)
    entry = ledger.record_clock(seat, [MonthPassed(span.start, span.end)], details, today=today)
    assert entry
    for character in schedule.characters.values():
        # A character's month passes its own days. These come before it, or in place of it.
        until = span.start if takes_part(character) else today
        if since < until and character.standing == Standing.ACTIVE:
            passing = seat.system.pass_days(
                character.sheet, since, replace(seat.table, today=until)
            )
            ledger.run(seat, character, passing, replace(clock.TIME, on=until))
    return schedule.downtime.months.create(
        number=number, start=span.start, end=span.end, entry=entry
    )


def _start(schedule: Schedule, row: CharacterMonth, real_dice: bool) -> None:
    planned = schedule.plan_for(schedule.characters[row.character_id], row.month.number)
    row.inputs = stored.dump(schedule.recovery(planned, row.month.span))
    row.carer, row.under_way, row.real_dice = planned.carer, True, real_dice


def _first_tap(row: CharacterMonth) -> Tap | None:
    return None if row.real_dice else Tap()


def _go_on(schedule: Schedule, character: Character, after: int = 0) -> None:
    """Resolve a character's due months in order, until one has to wait for someone."""
    for row in schedule.due(character)[after:]:
        if not (row.under_way and takes_part(character)):
            return
        is_done = _advance(schedule.seat, row, character, _first_tap(row))
        row.save()
        if not is_done:
            return


def _advance(seat: Seat, row: CharacterMonth, character: Character, tap: Tap | None) -> bool:
    """Whether the month got to its end. One that would end the character is held."""
    rolling = rolling_of(seat, row, character)
    resolution = rolling.run(tap)
    if resolution.awaiting or rolling.ends_character(resolution):
        row.throws = rolling.throws
        return False
    _finish(seat, row, character, resolution)
    return True


def _finish(
    seat: Seat, row: CharacterMonth, character: Character, resolution: Resolution[BaseSheet]
) -> None:
    assert resolution.result is not None
    month, sheets = row.month, (character.sheet, resolution.result)
    was, now = (seat.system.gauge(sheet, seat.table).value for sheet in sheets)
    happened = (MonthResolved(month.start, month.end, was, now), *resolution.trace)
    details = EntryDetails("downtime", on=month.end)
    row.entry = ledger.record(
        seat.under(month.entry.key), character, happened, details, resolution.result
    )
    row.under_way, row.throws = False, []
