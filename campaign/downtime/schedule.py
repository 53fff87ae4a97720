"""How far a downtime has got, and what each character does in each of its months."""

from collections import defaultdict
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain

from django.db.models import F

from campaign.bestiary.models import Entity, Status
from campaign.campaigns import stored
from campaign.campaigns.access import Seat
from campaign.characters.cast import players_first
from campaign.characters.models import Character, Standing
from campaign.downtime.models import CharacterMonth, Downtime, Month, Plan, plan_class
from campaign.downtime.owed import Owed, owed_before
from sanity_rules import recovery
from sanity_rules.action import AnyTable, Kind, Table
from sanity_rules.bases import BaseSheet
from sanity_rules.calendar import Span
from sanity_rules.recovery import AnyRecovery, Carer


def can_recover(character: Character) -> bool:
    return character.standing == Standing.ACTIVE and not character.is_lost


@dataclass(frozen=True, slots=True)
class Choice:
    """What was chosen for one character's month, as the planner's form holds it."""

    plan: recovery.Plan
    carer: Character | None = None
    offer_id: int | None = None
    row: Plan | None = None  # none if no plan was sent, and so the character rests


@dataclass(frozen=True, slots=True)
class PlannedMonth:
    """What one character will do in one month. The page, the odds and the dice all read this."""

    number: int
    choice: Choice
    recovery: AnyRecovery
    carer: Character | None = None  # whom the plan counts on
    care: Carer | None = None  # what they bring, if they can treat
    tome: Entity | None = None

    @property
    def is_untreated(self) -> bool:
        return self.carer is not None and self.care is None


class Schedule:
    """A downtime, read whole in a few queries."""

    def __init__(self, seat: Seat, downtime: Downtime) -> None:
        self.seat, self.downtime = seat, downtime
        approved = seat.campaign.characters.exclude(standing=Standing.DRAFT)
        self.characters = {each.pk: each for each in players_first(approved.order_by("pk"))}
        every = downtime.months.annotate(undone=F("entry__undone")).order_by("number")
        months = {month.pk: month for month in every}
        self.months: dict[int, Month] = {each.number: each for each in every if not each.undone}

        self._rest = Choice(plan_class(seat.system)())
        # By character, and then by first month.
        self._choices: defaultdict[int, dict[int, Choice]] = defaultdict(dict)
        for row in downtime.plans.order_by("first_month"):
            plan = stored.load(plan_class(seat.system), row.stored_plan).under(
                seat.campaign.options
            )
            choice = Choice(plan, self.characters.get(row.carer_id or 0), row.offer_id, row)
            self._choices[row.character_id] |= {
                row.first_month: choice,
                row.first_month + 1: replace(choice, plan=plan.continued(), offer_id=None),
            }
        self._foreseen: dict[tuple[int, int, int], BaseSheet] = {}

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

    @cached_property
    def tomes(self) -> dict[int, Entity]:
        """Those on offer, by the offer's id, and in an order that says nothing of their names."""
        if not self.seat.system.recovery.has_study:
            return {}
        offers = self.downtime.offers.filter(entity__kind=Kind.TOME).select_related("entity")
        offers = offers.exclude(entity__status=Status.DELETED).order_by("pk")
        return {offer.pk: offer.entity for offer in offers}

    @cached_property
    def owed(self) -> dict[int, Owed]:
        """By character, the first month that is still due in an earlier downtime."""
        owed = owed_before(self.downtime).items()
        able = {pk for pk, each in self.characters.items() if can_recover(each)}
        return {pk: month for pk, month in owed if pk in able}

    def takes_part(self, character: Character) -> bool:
        """One of the Storyteller's own characters does only if given a plan."""
        is_included = not character.is_npc or bool(self._choices[character.pk])
        return is_included and can_recover(character)

    def due(self, character: Character) -> list[CharacterMonth]:
        """The months that have passed without this character, the earliest first."""
        return self._due[character.pk] if can_recover(character) else []

    def has_resolved(self, character: Character, number: int) -> bool:
        return any(each.month.number == number for each in self.done[character.pk])

    def unresolved_months(self, character: Character) -> dict[int, Span]:
        """The months that this character has still to go through, in order."""
        months = {each.month.number: each.month.span for each in self.due(character)}
        if self.takes_part(character):
            resolved = {each.month.number for each in self.done[character.pk]}
            months |= {n: self.downtime.spans[n] for n in self.coming if n not in resolved}
        return months

    def open_months(self, character: Character) -> dict[int, Span]:
        """Those of them that can still be planned."""
        begun = {each.month.number for each in self.due(character) if each.under_way}
        return {n: span for n, span in self.unresolved_months(character).items() if n not in begun}

    def choice(self, character: Character, number: int) -> Choice:
        for first, choice in reversed(self._choices[character.pk].items()):
            if first <= number:
                return choice
        return self._rest

    def planned(self, character: Character, number: int, span: Span) -> PlannedMonth:
        """What the choice for a month comes to, given who can treat and what is on offer."""
        system, choice = self.seat.system, self.choice(character, number)
        plan, row = choice.plan, choice.row
        carer = choice.carer if plan.wants_carer else None
        care = self._care(carer, number, span) if carer else None
        given = None
        if care and row:
            applies = care.presumed if row.penalised is None else row.penalised
            given = Carer(max(care.dice - care.penalty * applies, 0))
        elif carer:
            plan = plan.untreated()
        tome = self.tomes.get(choice.offer_id) if choice.offer_id and plan.wants_tome else None
        month = system.recovery(span, plan, given, tome.horror(system) if tome else None)
        return PlannedMonth(number, choice, month, carer, care, tome)

    def planned_months(self, character: Character) -> list[PlannedMonth]:
        months = self.open_months(character).items()
        return [self.planned(character, number, span) for number, span in months]

    def patients_of(self, carer: Character) -> list[Character]:
        """Those who name this carer in any plan."""
        return [
            patient
            for patient in self.characters.values()
            if any(choice.carer == carer for choice in self._choices[patient.pk].values())
        ]

    def foreseen(self, character: Character, number: int) -> BaseSheet:
        """The sheet as a month will find it, as far as no die decides that."""
        key = character.pk, character.version, number
        if key not in self._foreseen:
            months, sheet = self.unresolved_months(character), character.sheet
            if before := max((n for n in months if n < number), default=0):
                span, plan = months[before], self.choice(character, before).plan
                month, table = self.seat.system.recovery(span, plan), self.table_at(span)
                sheet = month.foreseen(self.foreseen(character, before), table)
            self._foreseen[key] = sheet
        return self._foreseen[key]

    def table_at(self, span: Span) -> AnyTable:
        return Table(self.seat.campaign.options, span.start)

    def _care(self, carer: Character, number: int, span: Span) -> Carer | None:
        if not can_recover(carer):
            return None
        return self.seat.system.recovery.as_carer(self.foreseen(carer, number), self.table_at(span))
