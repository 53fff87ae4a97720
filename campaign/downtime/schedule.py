"""How far a downtime has got, and what each character does in each of its months."""

from collections import defaultdict
from dataclasses import dataclass, replace
from itertools import chain

from django.db.models import F

from campaign.campaigns import stored
from campaign.campaigns.access import Seat
from campaign.characters.models import Character, Standing
from campaign.downtime.models import CharacterMonth, Downtime, Month, Plan, plan_class
from sanity_rules import recovery
from sanity_rules.action import Table
from sanity_rules.calendar import Span
from sanity_rules.recovery import AnyRecovery, Carer


def takes_part(character: Character) -> bool:
    return character.standing == Standing.ACTIVE and not character.is_lost


@dataclass(frozen=True, slots=True)
class MonthPlan:
    """The plan in force for one character in one month."""

    plan: recovery.Plan
    carer: Character | None = None
    row: Plan | None = None  # none if no plan was sent, and so the character rests


class Schedule:
    """A downtime, read whole in four queries."""

    def __init__(self, seat: Seat, downtime: Downtime) -> None:
        self.seat, self.downtime = seat, downtime
        approved = seat.campaign.characters.exclude(standing=Standing.DRAFT)
        self.characters = approved.order_by("is_npc", "name", "pk").in_bulk()
        every = downtime.months.annotate(undone=F("entry__undone")).order_by("number")
        months = {month.pk: month for month in every}
        self.months: dict[int, Month] = {each.number: each for each in every if not each.undone}

        self._rest = MonthPlan(plan_class(seat.system)())
        # By character, and then by first month.
        self._plans: defaultdict[int, dict[int, MonthPlan]] = defaultdict(dict)
        for row in downtime.plans.order_by("first_month"):
            plan = stored.load(plan_class(seat.system), row.stored_plan)
            planned = MonthPlan(plan, self.characters.get(row.carer_id or 0), row)
            going_on = replace(planned, plan=plan.continued())
            self._plans[row.character_id] |= {
                row.first_month: planned,
                row.first_month + 1: going_on,
            }

        self.done: defaultdict[int, list[CharacterMonth]] = defaultdict(list)
        self._due: defaultdict[int, list[CharacterMonth]] = defaultdict(list)
        rows = CharacterMonth.objects.filter(month__in=months).annotate(undone=F("entry__undone"))
        # Of several tries at one month, one that stands counts, or else the latest.
        # A try can stand in an undone month, if its own undo was taken back.
        live = (each for each in rows if each.undone is False or not months[each.month_id].undone)
        tries = sorted(live, key=lambda each: (each.undone is False, each.pk))
        counted = {(months[each.month_id].number, each.character_id): each for each in tries}
        for (_, character_id), each in sorted(counted.items()):
            each.month = months[each.month_id]
            (self.done if each.undone is False else self._due)[character_id].append(each)

    @property
    def coming(self) -> list[int]:
        """The months that have not passed."""
        return [number for number in self.downtime.spans if number not in self.months]

    @property
    def uses_real_dice(self) -> bool:
        """Whether the latest month did."""
        last = max(self.months, default=0)
        rows = chain(*self.done.values(), *self._due.values())
        return any(each.real_dice for each in rows if each.month.number == last)

    def due(self, character: Character) -> list[CharacterMonth]:
        """The months that have passed without this character, the earliest first."""
        return self._due[character.pk] if takes_part(character) else []

    def has_resolved(self, character: Character, number: int) -> bool:
        return any(each.month.number == number for each in self.done[character.pk])

    def open_months(self, character: Character) -> dict[int, Span]:
        """The months that this character can still plan."""
        if not takes_part(character):
            return {}
        held_out = [each.month for each in self.due(character) if not each.under_way]
        coming = {
            n: self.downtime.spans[n] for n in self.coming if not self.has_resolved(character, n)
        }
        return {month.number: month.span for month in held_out} | coming

    def plan_for(self, character: Character, number: int) -> MonthPlan:
        for first, planned in reversed(self._plans[character.pk].items()):
            if first <= number:
                return planned
        return self._rest

    def care_of(self, carer: Character, span: Span) -> Carer | None:
        """What a character brings to treating another, if they still can."""
        table = Table(self.seat.campaign.options, span.start)
        return self.seat.system.recovery.as_carer(carer.sheet, table) if takes_part(carer) else None

    def recovery(self, planned: MonthPlan, span: Span) -> AnyRecovery:
        month = self.seat.system.recovery(span, planned.plan)
        if not (planned.carer and planned.row):
            return month
        care = self.care_of(planned.carer, span) or Carer(0)
        applies = care.presumed if planned.row.penalised is None else planned.row.penalised
        return replace(month, carer=Carer(max(care.dice - care.penalty * applies, 0)))
