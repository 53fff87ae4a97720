"""The recovery board: who is fit to play, and when."""

from dataclasses import dataclass, replace
from datetime import date

from markupsafe import Markup

from campaign.campaigns import stored
from campaign.campaigns.access import Seat
from campaign.characters.access import known_characters
from campaign.characters.cast import players_first
from campaign.characters.models import Character, Standing
from campaign.characters.projection import ShownCharacter, show_character
from campaign.downtime import planning
from campaign.downtime.axis import Axis, Bar
from campaign.downtime.models import CharacterMonth, Month, plan_class
from campaign.downtime.reports import carer_name
from campaign.downtime.schedule import Schedule
from campaign.words.translation import say
from sanity_rules.calendar import Span, months_after
from sanity_rules.recovery import Plan
from sanity_rules.system import Affliction

MONTHS_BACK = 12
EDGE = 8  # in percent: a label centred any nearer to an edge would be cut off


@dataclass(frozen=True, slots=True)
class Treatment:
    patient: Character
    carer: Character | None  # none for care from outside the party
    outsider: str
    span: Span
    planned: bool


@dataclass(frozen=True, slots=True)
class Care:
    """A treatment, from the side of one of its two characters."""

    gives: bool
    other: str
    span: Span
    planned: bool

    @property
    def caption(self) -> Markup:
        if not self.other:
            return say("To be in care") if self.planned else say("In care")
        if self.gives and self.planned:
            return say("To treat %(name)s", name=self.other)
        if self.gives:
            return say("Treated %(name)s", name=self.other)
        if self.planned:
            return say("To be treated by %(name)s", name=self.other)
        return say("Treated by %(name)s", name=self.other)


@dataclass(frozen=True, slots=True)
class Row:
    c: ShownCharacter
    afflictions: list[Affliction]
    care: list[Care]
    is_fit: bool
    fit_on: date | None  # if not fit, and there is an end in sight


@dataclass(frozen=True, slots=True)
class Lane:
    """Where an affliction or a treatment lies on the board."""

    bar: Bar
    indent: int  # of its caption, in tenths of the width
    is_past: bool


@dataclass(frozen=True, slots=True)
class Board:
    rows: list[Row]
    axis: Axis
    coming: Span | None  # what is left of the open downtime
    today: date

    @property
    def today_x(self) -> float:
        return self.axis.at(self.today)

    @property
    def today_anchor(self) -> str:
        """The `text-anchor` that keeps today's label on the chart."""
        if EDGE <= self.today_x <= 100 - EDGE:
            return "middle"
        return "start" if self.today_x < EDGE else "end"

    def lane(self, start: date | None, end: date | None) -> Lane:
        bar = self.axis.bar(start, end)
        return Lane(bar, indent=int(bar.x // 10), is_past=end is not None and end <= self.today)


def show_board(seat: Seat, *, everything: bool) -> Board:
    """The past year and all that is to come, or else the whole campaign."""
    today = seat.campaign.today
    since = date.min if everything else months_after(today, -MONTHS_BACK)
    downtime = planning.latest(seat)
    schedule = Schedule(seat, downtime) if downtime else None
    approved = seat.campaign.characters.exclude(standing=Standing.DRAFT)
    cast = schedule.characters if schedule else approved.in_bulk()
    treatments = _joined([*_given(seat, cast, since), *(_planned(schedule) if schedule else ())])

    shown = known_characters(seat).filter(standing=Standing.ACTIVE).order_by("pk")
    shown = shown if seat.is_storyteller else shown.filter(player=seat.member)
    characters = players_first(cast[pk] for pk in shown.values_list("pk", flat=True))
    rows = [_row(seat, character, treatments, since) for character in characters]

    coming = None
    if schedule and (left := schedule.coming):
        coming = Span(schedule.downtime.spans[left[0]].start, schedule.downtime.whole.end)
    spans = [*(care.span for row in rows for care in row.care), *filter(None, [coming])]
    stretches: list[Span | Affliction] = [*spans, *(a for row in rows for a in row.afflictions)]
    days = [today, *(day for each in stretches for day in (each.start, each.end) if day)]
    first = max(min(days), since).replace(day=1)
    return Board(rows, Axis(first, months_after(max(days), 1)), coming, today)


def _row(seat: Seat, character: Character, treatments: list[Treatment], since: date) -> Row:
    today = seat.campaign.today
    afflictions = seat.system.afflictions(character.sheet, seat.table)
    ends = [each.end for each in afflictions if each.disabling and (each.end or date.max) > today]
    care = [
        Care(
            gives,
            carer_name(seat, each.patient if gives else each.carer) or each.outsider,
            each.span,
            each.planned,
        )
        for each in treatments
        if (gives := each.carer == character) or each.patient == character
        if seat.is_storyteller or not each.patient.is_npc
    ]
    is_known = not character.is_lost and None not in ends
    return Row(
        show_character(seat, character),
        [each for each in afflictions if (each.end or date.max) >= since],
        care,
        is_fit=character.is_in_play and not ends,
        fit_on=max(filter(None, ends), default=None) if is_known else None,
    )


def _given(seat: Seat, cast: dict[int, Character], since: date) -> list[Treatment]:
    months = Month.objects.filter(downtime__campaign=seat.campaign, end__gte=since)
    resolved = CharacterMonth.objects.filter(month__in=months, entry__undone=False)
    rows = resolved.values_list("character", "carer", "inputs", "month__start", "month__end")
    return [
        _treatment(cast[patient], cast.get(carer), plan, Span(start, end), planned=False)
        for patient, carer, inputs, start, end in rows
        if patient in cast and inputs
        if (plan := stored.load(plan_class(seat.system), inputs["plan"])).wants_carer
    ]


def _planned(schedule: Schedule) -> list[Treatment]:
    return [
        _treatment(patient, month.carer, month.recovery.plan, month.recovery.span, planned=True)
        for patient in schedule.characters.values()
        for month in schedule.planned_months(patient)
        if month.recovery.plan.wants_carer
    ]


def _treatment(
    patient: Character, carer: Character | None, plan: Plan, span: Span, *, planned: bool
) -> Treatment:
    return Treatment(patient, carer, "" if carer else plan.outsider, span, planned)


def _joined(months: list[Treatment]) -> list[Treatment]:
    """Months that follow one another in the same hands become one treatment."""
    joined: list[Treatment] = []
    for month in sorted(months, key=lambda each: (each.patient.pk, each.span.start)):
        last = joined[-1] if joined else None
        if last and last.span.end == month.span.start and replace(month, span=last.span) == last:
            joined[-1] = replace(last, span=Span(last.span.start, month.span.end))
        else:
            joined.append(month)
    return joined
