"""Each character's part in a downtime, as one viewer may know it. A player gets only their own."""

from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

from campaign.characters import access, records
from campaign.characters.models import Character
from campaign.characters.projection import (
    ShownCharacter,
    ShownEntry,
    show_character,
    show_result,
)
from campaign.downtime.odds import ShownOdds, show_odds
from campaign.downtime.reports import Chapter, carer_name
from campaign.downtime.resolving import rolling_of
from campaign.downtime.schedule import Intent, Schedule, takes_part
from campaign.play.waiting import typing_for
from sanity_rules.action import Table
from sanity_rules.calendar import Span
from sanity_rules.dice import RollRecord, Working
from sanity_rules.secrecy import disclose


@dataclass(slots=True)
class PlanSpan:
    """A run of months under one plan."""

    first: int
    last: int
    plan: Any
    carer: str
    carer_id: int | None
    advice: ShownEntry
    is_silent: bool
    is_own: bool  # it was set for its first month, and does not run on from an earlier one
    # For the Storyteller alone.
    row_id: int | None = None
    carer_is_unfit: bool = False
    penalty: int = 0
    penalised: bool = False


@dataclass(slots=True)
class Wait:
    """The earliest of the months that a character has still to resolve."""

    stage: str
    months: list[int]
    state: str = "held_out"  # or waiting for "dice", or for the Storyteller's "word"
    result: ShownEntry | None = None
    typing: RollRecord[Working] | None = None
    ends: bool = False


@dataclass(slots=True)
class CharacterDowntime:
    c: ShownCharacter
    open_months: dict[int, Span]
    legs: list[PlanSpan]
    wait: Wait | None
    odds: ShownOdds | None
    editing: PlanSpan | None  # the plan in the planner's form, where that is open
    view: Any  # the sheet as that plan will find it
    report: list[Chapter] = field(default_factory=list)


def in_view(schedule: Schedule) -> list[Character]:
    seat = schedule.seat
    return [
        each
        for each in schedule.characters.values()
        if (seat.is_storyteller or (access.is_mine(seat, each) and not each.is_npc))
        and (schedule.done[each.pk] or schedule.due(each) or (takes_part(each) and schedule.coming))
    ]


def show_part(schedule: Schedule, character: Character, editing: int | None) -> CharacterDowntime:
    """`editing` is the month to open the planner at. Any that is not open means the first."""
    seat, months = schedule.seat, schedule.open_months(character)
    intents = {number: schedule.intent(character, number) for number in months}
    runs = [list(run) for _, run in groupby(months, lambda number: intents[number].row)]
    legs = [_leg(schedule, character, intents, run) for run in runs]
    form = view = None
    if months and editing is not None:
        number = editing if editing in months else min(months)
        form = _leg(schedule, character, intents, [number])
        view = seat.system.view(_foreseen(schedule, character, intents, number), seat.table)
        view = disclose(view, access.withheld(seat, character))
    odds = show_odds(schedule, character, in_full=form is not None)
    shown = show_character(seat, character)
    return CharacterDowntime(shown, months, legs, _wait(schedule, character), odds, form, view)


def _foreseen(
    schedule: Schedule, character: Character, intents: dict[int, Intent], month: int
) -> Any:
    """The sheet with what the plans before this month buy."""
    seat, sheet = schedule.seat, character.sheet
    for number, span in schedule.open_months(character).items():
        if number < month:
            sheet = seat.system.recovery(span, intents[number].plan).foreseen(sheet, seat.table)
    return sheet


def _leg(
    schedule: Schedule, character: Character, intents: dict[int, Intent], numbers: list[int]
) -> PlanSpan:
    intent, span = intents[numbers[0]], schedule.open_months(character)[numbers[0]]
    seat, row, carer = schedule.seat, intent.row, intent.carer
    table = Table(seat.campaign.options, span.start)
    sheet = _foreseen(schedule, character, intents, numbers[0])
    advice = seat.system.recovery(span, intent.plan).advice(sheet, table)
    leg = PlanSpan(
        numbers[0],
        numbers[-1],
        intent.plan,
        carer_name(seat, carer),
        carer.pk if carer and (seat.is_storyteller or not carer.is_npc) else None,
        show_result(seat, character, records.of(advice)),
        is_silent=row is None,
        is_own=row is not None and row.first_month == numbers[0],
    )
    if seat.is_storyteller and row and carer:
        care = schedule.care_of(carer, span)
        leg.row_id, leg.carer_is_unfit = row.pk, care is None
        if care:
            leg.penalty = care.penalty
            leg.penalised = care.presumed if row.penalised is None else row.penalised
    return leg


def _wait(schedule: Schedule, character: Character) -> Wait | None:
    seat, due = schedule.seat, schedule.due(character)
    if not due:
        return None
    wait = Wait(due[0].stage, [stint.month.number for stint in due])
    if not due[0].under_way:
        return wait
    rolling = rolling_of(seat, due[0], character)
    resolution = rolling.run()
    roll = resolution.awaiting
    typing = typing_for(rolling, roll) if roll else None
    if not (seat.is_storyteller or (typing and due[0].real_dice)):
        wait.state = "word"  # Until it is written, a player is not told what a month came to.
        return wait
    wait.state, wait.typing = "dice" if roll else "word", typing
    wait.result = show_result(seat, character, records.of(resolution.trace))
    wait.ends = not roll and rolling.ends_character(resolution)
    return wait
