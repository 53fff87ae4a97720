"""How far a downtime has got, and what each character does in each of its months."""

from collections import defaultdict
from dataclasses import dataclass, replace
from itertools import chain
from typing import Any

from django.db.models import F

from campaign.campaigns import stored
from campaign.campaigns.access import Seat
from campaign.characters.models import Character, Standing
from campaign.downtime.models import CharacterMonth, Downtime, Month, Plan, plan_class
from sanity_rules import recovery
from sanity_rules.action import Table
from sanity_rules.calendar import Span
from sanity_rules.recovery import Carer, Recovery


def takes_part(character: Character) -> bool:
    return character.standing == Standing.ACTIVE and not character.is_lost


@dataclass(frozen=True, slots=True)
class Intent:
    """The plan in force for one character in one month."""

    plan: recovery.Plan
    carer: Character | None = None
    row: Plan | None = None  # none for anyone silent, who rests


class Schedule:
    """A downtime, read whole in four queries."""

    def __init__(self, seat: Seat, downtime: Downtime) -> None:
        self.seat, self.downtime = seat, downtime
        approved = seat.campaign.characters.exclude(standing=Standing.DRAFT)
        self.characters = approved.order_by("is_npc", "name", "pk").in_bulk()
        every = downtime.months.annotate(undone=F("entry__undone")).order_by("number")
        months = {month.pk: month for month in every}
        self.months: dict[int, Month] = {each.number: each for each in every if not each.undone}

        self._rest = Intent(plan_class(seat.system)())
        self._intents: defaultdict[int, dict[int, Intent]] = defaultdict(dict)  # by first month
        for row in downtime.plans.order_by("first_month"):
            plan = stored.load(plan_class(seat.system), row.stored_plan)
            intent = Intent(plan, self.characters.get(row.carer_id or 0), row)
            going_on = replace(intent, plan=plan.continued())
            self._intents[row.character_id] |= {
                row.first_month: intent,
                row.first_month + 1: going_on,
            }

        self.done: defaultdict[int, list[CharacterMonth]] = defaultdict(list)
        self._due: defaultdict[int, list[CharacterMonth]] = defaultdict(list)
        stints = CharacterMonth.objects.filter(month__in=months).annotate(undone=F("entry__undone"))
        # Of several tries at one month, one that stands counts, or else the latest.
        # A stint can stand in an undone month, if its own undo was taken back.
        live = (each for each in stints if each.undone is False or not months[each.month_id].undone)
        tries = sorted(live, key=lambda stint: (stint.undone is False, stint.pk))
        counted = {(months[each.month_id].number, each.character_id): each for each in tries}
        for (_, character_id), stint in sorted(counted.items()):
            stint.month = months[stint.month_id]
            (self.done if stint.undone is False else self._due)[character_id].append(stint)

    @property
    def coming(self) -> list[int]:
        """The months that have not passed."""
        return [number for number in self.downtime.spans if number not in self.months]

    @property
    def uses_real_dice(self) -> bool:
        """Whether the latest month did."""
        last = max(self.months, default=0)
        stints = chain(*self.done.values(), *self._due.values())
        return any(stint.real_dice for stint in stints if stint.month.number == last)

    def due(self, character: Character) -> list[CharacterMonth]:
        """The months that have passed without this character, the earliest first."""
        return self._due[character.pk] if takes_part(character) else []

    def has_lived(self, character: Character, number: int) -> bool:
        return any(stint.month.number == number for stint in self.done[character.pk])

    def open_months(self, character: Character) -> dict[int, Span]:
        """The months that this character can still plan."""
        if not takes_part(character):
            return {}
        held_out = [stint.month for stint in self.due(character) if not stint.under_way]
        coming = {
            n: self.downtime.spans[n] for n in self.coming if not self.has_lived(character, n)
        }
        return {month.number: month.span for month in held_out} | coming

    def intent(self, character: Character, number: int) -> Intent:
        for first, intent in reversed(self._intents[character.pk].items()):
            if first <= number:
                return intent
        return self._rest

    def care_of(self, carer: Character, span: Span) -> Carer | None:
        """What a character brings to treating another, if they still can."""
        table = Table(self.seat.campaign.options, span.start)
        return self.seat.system.recovery.as_carer(carer.sheet, table) if takes_part(carer) else None

    def recovery(self, intent: Intent, span: Span) -> Recovery[Any, Any]:
        month = self.seat.system.recovery(span, intent.plan)
        if not (intent.carer and intent.row):
            return month
        care = self.care_of(intent.carer, span) or Carer(0)
        applies = care.presumed if intent.row.penalised is None else intent.row.penalised
        return replace(month, carer=Carer(max(care.dice - care.penalty * applies, 0)))
