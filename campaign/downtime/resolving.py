"""Passing a downtime's months, and resolving each character's stint in them."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import date
from typing import Annotated, Any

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
from sanity_rules.calendar import Span
from sanity_rules.procedure import Fact, Resolution
from sanity_rules.secrecy import Secret

MAX_STINTS_AT_ONCE = 2000


@dataclass(frozen=True)
class MonthPassed(Fact):
    id = "downtime.month_passed"

    start: date
    end: date


@dataclass(frozen=True)
class Lived(Fact):
    """The heading of one character's month, with the gauge at each end of it."""

    id = "downtime.lived"

    start: date
    end: date
    was: Annotated[int, Secret.MIND]
    now: Annotated[int, Secret.MIND]


def pass_months(
    schedule: Schedule, count: int, held_out: Collection[int] = (), *, real_dice: bool = False
) -> None:
    """Move the date through the next months, and resolve everyone who is not held out.

    Someone with an earlier month still due waits behind it.
    """
    seat, numbers = schedule.seat, schedule.coming[:count]
    if not numbers:
        return
    if len(numbers) * len(schedule.characters) > MAX_STINTS_AT_ONCE:
        raise Refusal("With so many characters, resolve this downtime a month at a time.")
    spans = schedule.downtime.spans
    refuse_overlap(schedule.downtime, Span(spans[numbers[0]].start, spans[numbers[-1]].end))
    stints: list[CharacterMonth] = []
    for number in numbers:
        month = _move_date(schedule, number)
        party = [each for each in schedule.characters.values() if takes_part(each)]
        added = [
            CharacterMonth(month=month, character=character)
            for character in party
            if not schedule.has_lived(character, number)
        ]
        # Everyone starts before anyone rolls, so a carer is as they were when the month began.
        for stint in added:
            earlier = schedule.due(stint.character)
            if stint.character_id not in held_out and all(each.under_way for each in earlier):
                _start(schedule, stint, real_dice)
        for stint in added:
            due = schedule.due(stint.character)
            is_next = stint.under_way and not due
            if not (is_next and _advance(seat, stint, stint.character, _first_tap(stint))):
                due.append(stint)
        stints += added
    CharacterMonth.objects.bulk_create(stints)


def catch_up(schedule: Schedule, character: Character, *, real_dice: bool = False) -> None:
    """Resolve the months that passed without a character. The date stays where it is."""
    for stint in schedule.due(character):
        if stint.entry_id:
            stint.pk = stint.entry = None
        if not stint.under_way:
            _start(schedule, stint, real_dice)
        stint.real_dice = real_dice
        stint.save()
    _go_on(schedule, character)


def answer(schedule: Schedule, character: Character, tap: Tap) -> None:
    """Give real dice, or with no faces the server's, to the roll that a stint waits for."""
    stint = schedule.due(character)[0]
    is_done = _advance(schedule.seat, stint, character, tap)
    stint.save()
    if is_done:
        _go_on(schedule, character, after=1)


def confirm(schedule: Schedule, character: Character, *, spare: bool = False) -> None:
    """Give the Storyteller's word on a month that would end a character."""
    seat, stint = schedule.seat, schedule.due(character)[0]
    _finish(seat, stint, character, rolling_of(seat, stint, character).confirmed(spare=spare))
    stint.save()
    _go_on(schedule, character, after=1)


def rolling_of(seat: Seat, stint: CharacterMonth, character: Character) -> Rolling:
    month, typed = stored.load(seat.system.recovery, stint.inputs), stint.real_dice
    return Rolling(
        seat, character, month, stint.throws, player_types=typed, storyteller_types=typed
    )


def _move_date(schedule: Schedule, number: int) -> Month:
    """The date never goes back: the Storyteller may have moved it on for a scene."""
    seat = schedule.seat.under(new_key())  # Each month can be undone by itself.
    span = schedule.downtime.spans[number]
    since, today = seat.campaign.today, max(seat.campaign.today, span.end)
    details = EntryDetails("downtime", Audience.TABLE, on=span.end)
    entry = ledger.record_clock(seat, [MonthPassed(span.start, span.end)], details, today=today)
    assert entry
    for character in schedule.characters.values():
        # A stint passes its own days. These are the days before it, or of those who have none.
        until = span.start if takes_part(character) else today
        if since < until and character.standing == Standing.ACTIVE:
            passing = seat.system.pass_days(
                character.sheet, since, replace(seat.table, today=until)
            )
            ledger.run(seat, character, passing, replace(clock.TIME, on=until))
    return schedule.downtime.months.create(
        number=number, start=span.start, end=span.end, entry=entry
    )


def _start(schedule: Schedule, stint: CharacterMonth, real_dice: bool) -> None:
    intent = schedule.intent(schedule.characters[stint.character_id], stint.month.number)
    stint.inputs = stored.dump(schedule.recovery(intent, stint.month.span))
    stint.carer, stint.under_way, stint.real_dice = intent.carer, True, real_dice


def _first_tap(stint: CharacterMonth) -> Tap | None:
    return None if stint.real_dice else Tap()


def _go_on(schedule: Schedule, character: Character, after: int = 0) -> None:
    """Resolve a character's due stints in order, until one has to wait for someone."""
    for stint in schedule.due(character)[after:]:
        if not (stint.under_way and takes_part(character)):
            return
        is_done = _advance(schedule.seat, stint, character, _first_tap(stint))
        stint.save()
        if not is_done:
            return


def _advance(seat: Seat, stint: CharacterMonth, character: Character, tap: Tap | None) -> bool:
    """Whether the stint got to its end. One that would end the character is held."""
    rolling = rolling_of(seat, stint, character)
    resolution = rolling.run(tap)
    if resolution.awaiting or rolling.ends_character(resolution):
        stint.throws = rolling.throws
        return False
    _finish(seat, stint, character, resolution)
    return True


def _finish(
    seat: Seat, stint: CharacterMonth, character: Character, resolution: Resolution[Any]
) -> None:
    month, sheets = stint.month, (character.sheet, resolution.result)
    was, now = (seat.system.gauge(sheet, seat.table).value for sheet in sheets)
    happened = (Lived(month.start, month.end, was, now), *resolution.trace)
    details = EntryDetails("downtime", on=month.end)
    stint.entry = ledger.record(
        seat.under(month.entry.key), character, happened, details, resolution.result
    )
    stint.under_way, stint.throws = False, []
