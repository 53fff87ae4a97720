"""Each character's downtime, as one viewer may know it. A player gets only their own."""

from dataclasses import dataclass, field
from itertools import groupby

from campaign.characters import access, records
from campaign.characters.models import Character
from campaign.characters.projection import (
    ShownCharacter,
    ShownEntry,
    show_character,
    show_result,
)
from campaign.downtime.due import DueMonth, show_due
from campaign.downtime.odds import ShownOdds, as_known, show_odds
from campaign.downtime.owed import Owed
from campaign.downtime.reports import MonthReport, carer_name
from campaign.downtime.schedule import PlannedMonth, Schedule
from campaign.downtime.tomes import ShownTome, show_tome
from campaign.jobs.odds import Pending
from sanity_rules.bases import BaseView
from sanity_rules.calendar import Span
from sanity_rules.recovery import Plan
from sanity_rules.secrecy import disclose


@dataclass(slots=True)
class PlanSpan:
    """A run of months in which a character does the same."""

    first: int
    last: int
    plan: Plan
    carer: str  # who treats
    missing_carer: str  # who was to, and cannot
    tome: ShownTome | None
    advice: ShownEntry
    is_default: bool  # no plan was sent, so the character rests
    # For the Storyteller alone.
    row_id: int | None = None
    penalty: int = 0
    penalised: bool = False


@dataclass(slots=True)
class PlanForm:
    """The planner, open at one month."""

    month: int
    plan: Plan
    carer_id: int | None
    has_secret_carer: bool  # one of the Storyteller's own characters
    offer_id: int | None
    view: BaseView  # the sheet as that month will find it
    is_default: bool
    may_drop: bool  # it could give way to the plan of an earlier open month


@dataclass(slots=True)
class CharacterDowntime:
    c: ShownCharacter
    open_months: dict[int, Span]
    plans: list[PlanSpan]
    due: DueMonth | None
    found_odds: ShownOdds | Pending | None
    editing: PlanForm | None
    owed: Owed | None  # to an earlier downtime
    cannot_treat: list[str]  # the patients who count on this character
    report: list[MonthReport] = field(default_factory=list)

    @property
    def odds(self) -> ShownOdds | None:
        return self.found_odds if isinstance(self.found_odds, ShownOdds) else None

    @property
    def pending(self) -> Pending | None:
        return self.found_odds if isinstance(self.found_odds, Pending) else None

    @property
    def is_held_out(self) -> bool:
        """Whether the next month will pass without this character, whatever is ticked."""
        return self.owed is not None or (self.due is not None and self.due.state == "held_out")


def in_view(schedule: Schedule) -> list[Character]:
    seat = schedule.seat
    return [
        each
        for each in schedule.characters.values()
        if seat.is_storyteller or (access.is_mine(seat, each) and not each.is_npc)
        if schedule.done[each.pk] or each.pk in schedule.owed or schedule.unresolved_months(each)
    ]


def show_downtime(
    schedule: Schedule, character: Character, editing: int | None
) -> CharacterDowntime:
    """`editing` is the month to open the planner at. Any that is not open means the first."""
    months, numbers = schedule.planned_months(character), schedule.open_months(character)
    form = None
    if months and editing is not None:
        form = _plan_form(schedule, character, editing if editing in numbers else min(numbers))
    return CharacterDowntime(
        show_character(schedule.seat, character),
        numbers,
        [_plan_span(schedule, character, list(run)) for _, run in groupby(months, _as_listed)],
        show_due(schedule, character),
        show_odds(schedule, character, months, in_full=form is not None) if months else None,
        form,
        schedule.owed.get(character.pk),
        _untreated_by(schedule, character),
    )


def _as_listed(month: PlannedMonth) -> tuple[object, ...]:
    """Equal for months that one line of the page describes."""
    return month.choice.row, month.recovery.plan, month.is_untreated, month.tome


def _plan_span(schedule: Schedule, character: Character, run: list[PlannedMonth]) -> PlanSpan:
    seat, month, row = schedule.seat, run[0], run[0].choice.row
    sheet, table = (
        schedule.foreseen(character, month.number),
        schedule.table_at(month.recovery.span),
    )
    advice = as_known(seat, month).advice(sheet, table)
    shown = PlanSpan(
        month.number,
        run[-1].number,
        month.recovery.plan,
        carer_name(seat, None if month.is_untreated else month.carer),
        carer_name(seat, month.carer if month.is_untreated else None),
        show_tome(schedule, month.tome) if month.tome else None,
        show_result(seat, character, records.of(advice)),
        is_default=row is None,
    )
    if seat.is_storyteller and row and (care := month.care):
        shown.row_id, shown.penalty = row.pk, care.penalty
        shown.penalised = care.presumed if row.penalised is None else row.penalised
    return shown


def _plan_form(schedule: Schedule, character: Character, number: int) -> PlanForm:
    seat, choice = schedule.seat, schedule.choice(character, number)
    carer, row = choice.carer, choice.row
    is_secret = carer is not None and carer.is_npc and not seat.is_storyteller
    view = seat.system.view(schedule.foreseen(character, number), seat.table)
    starts_here = row is not None and row.first_month == number
    return PlanForm(
        number,
        choice.plan,
        carer.pk if carer and not is_secret else None,
        is_secret,
        choice.offer_id,
        disclose(view, access.withheld(seat, character)),
        is_default=row is None,
        may_drop=starts_here and number > min(schedule.open_months(character)),
    )


def _untreated_by(schedule: Schedule, carer: Character) -> list[str]:
    """The Storyteller reads it on the patient's own card."""
    if schedule.seat.is_storyteller:
        return []
    return [
        patient.name
        for patient in schedule.patients_of(carer)
        if not patient.is_npc
        if any(m.is_untreated and m.carer == carer for m in schedule.planned_months(patient))
    ]
