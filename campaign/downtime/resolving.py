"""Passing a downtime's months, and resolving them for each character."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import Annotated

from django.utils.translation import gettext as _

from campaign.bestiary.search import mark_met
from campaign.campaigns import stored
from campaign.campaigns.access import Seat
from campaign.campaigns.idempotency import new_idempotency_key
from campaign.characters import holding, ledger
from campaign.characters.ledger import EntryDetails
from campaign.characters.models import Audience, Character, Standing
from campaign.characters.records import HorrorRecord, Record
from campaign.downtime.models import CharacterMonth, Month
from campaign.downtime.planning import refuse_overlap
from campaign.downtime.schedule import Schedule, can_recover
from campaign.fights import turn_order
from campaign.play import clock
from campaign.play.rolling import Rolling, Tap
from campaign.words.dates import format_day
from campaign.words.refusals import Refusal
from sanity_rules.bases import BaseSheet
from sanity_rules.calendar import Span
from sanity_rules.procedure import Fact, Throw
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


@dataclass(frozen=True)
class Untreated(Fact):
    """The character whom the plan counted on could not treat."""

    id = "downtime.untreated"


def pass_months(
    schedule: Schedule, count: int, held_out: Collection[int] = (), *, real_dice: bool = False
) -> None:
    """Move the date through the next months, and resolve everyone who is not held out.

    Someone with an earlier month still due waits behind it. A held result stops the date.
    """
    seat, numbers = schedule.seat, schedule.coming[:count]
    if not numbers:
        return
    if len(numbers) * len(schedule.characters) > MAX_CHARACTER_MONTHS_AT_ONCE:
        raise Refusal(_("With so many characters, resolve this downtime a month at a time."))
    holding.guard_campaign(seat)
    spans = schedule.downtime.spans
    refuse_overlap(schedule.downtime, Span(spans[numbers[0]].start, spans[numbers[-1]].end))
    late = {*held_out, *schedule.owed}
    rows: list[CharacterMonth] = []
    for number in numbers:
        month = schedule.months[number] = _move_date(schedule, number)
        added = [
            CharacterMonth(month=month, character=character)
            for character in schedule.characters.values()
            if schedule.takes_part(character) and not schedule.has_resolved(character, number)
        ]
        # Everyone starts before anyone rolls, so a carer is as they were when the month began.
        for row in added:
            earlier = schedule.due(row.character)
            if row.character_id not in late and all(each.under_way for each in earlier):
                _start(schedule, row, real_dice)
        for row in added:
            due = schedule.due(row.character)
            is_next = row.under_way and not due
            if not (is_next and _advance(seat, row, row.character)):
                due.append(row)
        rows += added
        if any(row.held for row in added):
            break
    CharacterMonth.objects.bulk_create(rows)


def catch_up(schedule: Schedule, character: Character, *, real_dice: bool = False) -> None:
    """Resolve the months that a character was held out of. The date stays where it is."""
    if owed := schedule.owed.get(character.pk):
        reason = _("%(name)s's month from %(day)s, in an earlier downtime, comes first.")
        raise Refusal(reason % {"name": character.name, "day": format_day(owed.span.start)})
    for row in schedule.due(character):
        if row.entry_id:
            row.pk = row.entry = None
        if not row.under_way:
            _start(schedule, row, real_dice)
            row.save()
    go_on(schedule, character)


def roll_the_rest(schedule: Schedule, character: Character, *, later_too: bool = False) -> None:
    """Let the server finish the month that waits. One that is held out stays so."""
    due = schedule.due(character)
    for row in due if later_too else due[:1]:
        if row.under_way:
            row.real_dice = False
            row.save()
    go_on(schedule, character)


def go_on(schedule: Schedule, character: Character, tap: Tap | None = None) -> None:
    """Go on with the month that waits, with real dice if there are any, and then with the next."""
    for row in schedule.due(character):
        if not (row.under_way and can_recover(character)):
            return
        is_done = _advance(schedule.seat, row, character, tap)
        row.save()
        if not is_done:
            return
        tap = None


def rolling_of(seat: Seat, row: CharacterMonth, character: Character) -> Rolling:
    return Rolling(
        seat,
        character,
        stored.load(seat.system.recovery, row.inputs),
        row.throws,
        player_types=row.real_dice,
        storyteller_types=row.real_dice,
        entity=row.tome,
        sparing=row.spared,
    )


def tome_record(row: CharacterMonth) -> HorrorRecord | None:
    """The month's tome, with the rating that it had as the month began."""
    fixed = row.inputs.get("tome") if row.inputs else None
    return HorrorRecord(str(row.tome), fixed["rating"]) if row.tome and fixed else None


def details_of(row: CharacterMonth) -> EntryDetails:
    return EntryDetails("downtime", entity=row.tome, horror=tome_record(row), on=row.month.end)


def mark_mid_month(character: Character, mid_month: bool) -> None:
    if character.mid_month != mid_month:
        character.mid_month = mid_month
        character.save(update_fields=["mid_month"])


def _move_date(schedule: Schedule, number: int) -> Month:
    """The date never goes back: the Storyteller may have moved it on for a scene."""
    seat = schedule.seat.under(new_idempotency_key())  # Each month can be undone by itself.
    span = schedule.downtime.spans[number]
    since, today = seat.campaign.today, max(seat.campaign.today, span.end)
    details = EntryDetails("downtime", Audience.TABLE, on=span.end)
    entry = ledger.record_clock(seat, [MonthPassed(span.start, span.end)], details, today=today)
    assert entry
    turn_order.end_with_month(seat)
    for character in schedule.characters.values():
        # A character's month passes its own days. These come before it, or in place of it.
        until = span.start if schedule.takes_part(character) else today
        if since < until and character.standing == Standing.ACTIVE:
            passing = seat.system.pass_days(
                character.sheet, since, replace(seat.table, today=until)
            )
            ledger.run(seat, character, passing, replace(clock.TIME, on=until))
    return schedule.downtime.months.create(
        number=number, start=span.start, end=span.end, entry=entry
    )


def _start(schedule: Schedule, row: CharacterMonth, real_dice: bool) -> None:
    character = schedule.characters[row.character_id]
    planned = schedule.planned(character, row.month.number, row.month.span)
    row.inputs, row.carer, row.tome = stored.dump(planned.recovery), planned.carer, planned.tome
    row.under_way, row.real_dice = True, real_dice


def _advance(seat: Seat, row: CharacterMonth, character: Character, tap: Tap | None = None) -> bool:
    """Whether the month got to its end. One that would end the character is held."""
    rolling = rolling_of(seat, row, character)
    resolution = rolling.run(tap) if tap else rolling.go_on()
    row.throws = rolling.throws
    if resolution.result is None:
        mark_mid_month(character, True)
        return False
    if rolling.ends_character(resolution):
        holding.hold(seat, character, resolution.trace, resolution.result)
        row.held = True
        mark_mid_month(character, True)
        return False
    finish(seat, row, character, resolution.trace, resolution.result)
    return True


def finish(
    seat: Seat,
    row: CharacterMonth,
    character: Character,
    trace: Sequence[Throw | Record],
    sheet: BaseSheet,
) -> None:
    """Write a month to the ledger. The caller saves its row."""
    month = row.month
    was, now = (seat.system.gauge(each, seat.table).value for each in (character.sheet, sheet))
    opening: list[Fact] = [MonthResolved(month.start, month.end, was, now)]
    if row.carer_id and row.inputs and not row.inputs["carer"]:
        opening.append(Untreated())
    if row.tome:
        mark_met(seat.campaign, row.tome)
    row.entry = ledger.record(
        seat.under(month.entry.key), character, [*opening, *trace], details_of(row), sheet
    )
    mark_mid_month(character, False)
    row.under_way, row.held, row.spared, row.throws = False, False, False, []
