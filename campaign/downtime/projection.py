"""Each character's downtime, as one viewer may know it. A player gets only their own."""

from dataclasses import dataclass, field
from itertools import groupby
from typing import Literal

from campaign.characters import access, records
from campaign.characters.models import Character
from campaign.characters.projection import (
    ShownCharacter,
    ShownEntry,
    show_character,
    show_result,
)
from campaign.downtime.odds import ShownOdds, show_odds
from campaign.downtime.reports import MonthReport, carer_name
from campaign.downtime.resolving import rolling_of
from campaign.downtime.schedule import MonthPlan, Schedule, takes_part
from campaign.jobs.odds import Pending
from campaign.play.waiting import typing_for
from sanity_rules.action import Table
from sanity_rules.bases import BaseSheet, BaseView
from sanity_rules.calendar import Span
from sanity_rules.dice import RollRecord, Working
from sanity_rules.recovery import Plan
from sanity_rules.secrecy import disclose


@dataclass(slots=True)
class PlanSpan:
    """A run of months under one plan."""

    first: int
    last: int
    plan: Plan
    carer: str
    carer_id: int | None
    advice: ShownEntry
    is_default: bool  # no plan was sent, so the character rests
    starts_here: bool  # it was set for its first month, and does not run on from an earlier one
    # For the Storyteller alone.
    row_id: int | None = None
    carer_is_unfit: bool = False
    penalty: int = 0
    penalised: bool = False


@dataclass(slots=True)
class DueMonth:
    """The earliest of the months that a character has still to resolve."""

    stage: str
    months: list[int]
    state: Literal["held_out", "needs_dice", "needs_ruling"] = "held_out"
    result: ShownEntry | None = None
    typing: RollRecord[Working] | None = None
    ends_character: bool = False


@dataclass(slots=True)
class CharacterDowntime:
    c: ShownCharacter
    open_months: dict[int, Span]
    plans: list[PlanSpan]
    due: DueMonth | None
    found_odds: ShownOdds | Pending | None
    editing: PlanSpan | None  # the plan in the planner's form, where that is open
    view: BaseView | None  # the sheet as that plan will find it
    report: list[MonthReport] = field(default_factory=list)

    @property
    def odds(self) -> ShownOdds | None:
        return self.found_odds if isinstance(self.found_odds, ShownOdds) else None

    @property
    def pending(self) -> Pending | None:
        return self.found_odds if isinstance(self.found_odds, Pending) else None

    @property
    def is_held_out(self) -> bool:
        return self.due is not None and self.due.state == "held_out"

    @property
    def may_drop_plan(self) -> bool:
        """Whether the plan being edited could give way to that of an earlier open month."""
        plan = self.editing
        return plan is not None and plan.starts_here and plan.first > min(self.open_months)


def in_view(schedule: Schedule) -> list[Character]:
    seat = schedule.seat
    return [
        each
        for each in schedule.characters.values()
        if (seat.is_storyteller or (access.is_mine(seat, each) and not each.is_npc))
        and (schedule.done[each.pk] or schedule.due(each) or (takes_part(each) and schedule.coming))
    ]


def show_downtime(
    schedule: Schedule, character: Character, editing: int | None
) -> CharacterDowntime:
    """`editing` is the month to open the planner at. Any that is not open means the first."""
    seat, months = schedule.seat, schedule.open_months(character)
    by_month = {number: schedule.plan_for(character, number) for number in months}
    runs = [list(run) for _, run in groupby(months, lambda number: by_month[number].row)]
    plans = [_plan_span(schedule, character, by_month, run) for run in runs]
    form = view = None
    if months and editing is not None:
        number = editing if editing in months else min(months)
        form = _plan_span(schedule, character, by_month, [number])
        view = seat.system.view(_foreseen(schedule, character, by_month, number), seat.table)
        view = disclose(view, access.withheld(seat, character))
    odds = show_odds(schedule, character, in_full=form is not None)
    shown = show_character(seat, character)
    return CharacterDowntime(
        shown, months, plans, _due_month(schedule, character), odds, form, view
    )


def _foreseen(
    schedule: Schedule, character: Character, by_month: dict[int, MonthPlan], month: int
) -> BaseSheet:
    """The sheet with what the plans before this month buy."""
    seat, sheet = schedule.seat, character.sheet
    for number, span in schedule.open_months(character).items():
        if number < month:
            sheet = seat.system.recovery(span, by_month[number].plan).foreseen(sheet, seat.table)
    return sheet


def _plan_span(
    schedule: Schedule, character: Character, by_month: dict[int, MonthPlan], numbers: list[int]
) -> PlanSpan:
    planned, span = by_month[numbers[0]], schedule.open_months(character)[numbers[0]]
    seat, row, carer = schedule.seat, planned.row, planned.carer
    table = Table(seat.campaign.options, span.start)
    sheet = _foreseen(schedule, character, by_month, numbers[0])
    advice = seat.system.recovery(span, planned.plan).advice(sheet, table)
    shown = PlanSpan(
        numbers[0],
        numbers[-1],
        planned.plan,
        carer_name(seat, carer),
        carer.pk if carer and (seat.is_storyteller or not carer.is_npc) else None,
        show_result(seat, character, records.of(advice)),
        is_default=row is None,
        starts_here=row is not None and row.first_month == numbers[0],
    )
    if seat.is_storyteller and row and carer:
        care = schedule.care_of(carer, span)
        shown.row_id, shown.carer_is_unfit = row.pk, care is None
        if care:
            shown.penalty = care.penalty
            shown.penalised = care.presumed if row.penalised is None else row.penalised
    return shown


def _due_month(schedule: Schedule, character: Character) -> DueMonth | None:
    seat, due = schedule.seat, schedule.due(character)
    if not due:
        return None
    shown = DueMonth(due[0].stage, [each.month.number for each in due])
    if not due[0].under_way:
        return shown
    rolling = rolling_of(seat, due[0], character)
    resolution = rolling.run()
    roll = resolution.awaiting
    typing = typing_for(rolling, roll) if roll else None
    if not (seat.is_storyteller or (typing and due[0].real_dice)):
        # Until it is written, a player is not told what a month came to.
        shown.state = "needs_ruling"
        return shown
    shown.state, shown.typing = "needs_dice" if roll else "needs_ruling", typing
    shown.result = show_result(seat, character, records.of(resolution.trace))
    shown.ends_character = not roll and rolling.ends_character(resolution)
    return shown
