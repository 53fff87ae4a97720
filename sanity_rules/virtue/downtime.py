"""A month of downtime: daily rest and meditation, therapy and advancement, while wounds heal."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, timedelta
from enum import StrEnum
from functools import partial
from typing import Self

from sanity_rules.action import Table
from sanity_rules.procedure import Fact, Procedure, without_dice
from sanity_rules.recovery import Carer, Recovery, Stage, bank
from sanity_rules.secrecy import Secret
from sanity_rules.storyteller.experience import NotBought, Purchases, purchase
from sanity_rules.storyteller.healing import heal
from sanity_rules.storyteller.therapy import (
    TYPICAL_ANALYST,
    NothingToTreat,
    TherapyPlan,
    analyst_dice,
    treat,
    will_treat,
)
from sanity_rules.virtue.calm import BOTCH_COST, meditate, rest
from sanity_rules.virtue.derangement import end_scenes
from sanity_rules.virtue.mind import MAX_SCENES, TRACK, Derangement
from sanity_rules.virtue.options import Options
from sanity_rules.virtue.permanent import SanityNotBought, SpendExperience, buy, pay_for_lore
from sanity_rules.virtue.quote import quote
from sanity_rules.virtue.sheet import LORE, Sheet, VirtueTable

# Rest alone fills any track in this many days, so past them meditation is all risk.
DAYS_OF_MEDITATION = TRACK


class Meditation(StrEnum):
    NEVER = "never"
    WHEN_SAFE = "when_safe"  # not on a day when a botch would bring a collapse
    DAILY = "daily"


@dataclass(frozen=True, slots=True)
class Plan(TherapyPlan):
    meditation: Meditation = Meditation.NEVER
    purchases: Purchases = ()
    buy_sanity: bool = False

    @property
    def wants_carer(self) -> bool:
        return bool(self.derangement)

    @property
    def routine(self) -> Meditation:
        """Therapy takes the place of meditation (house)."""
        return Meditation.NEVER if self.wants_carer else self.meditation

    def untreated(self) -> Self:
        return replace(self, derangement="", meditation=Meditation.NEVER)

    def continued(self) -> Self:
        return replace(self, purchases=(), buy_sanity=False)


class Caution(StrEnum):
    FULL = "full"
    REST_SUFFICES = "rest_suffices"
    RISKS_COLLAPSE = "risks_collapse"
    LORE_COSTS = "lore_costs"
    LORE_ENDS = "lore_ends"


@dataclass(frozen=True, slots=True)
class Cautioned(Fact):
    id = "virtue.cautioned"
    secret = Secret.MIND

    caution: Caution


def _rest(days: int, sheet: Sheet, table: VirtueTable) -> Procedure[Sheet]:
    if not sheet.mind.missing:
        return sheet
    return (yield from rest(sheet, min(days, sheet.mind.missing)))


@dataclass(frozen=True, slots=True)
class Day:
    """The day's rest comes first, so nobody meditates for a point that it would bring."""

    today: date
    meditation: Meditation

    def __call__(self, sheet: Sheet, table: VirtueTable) -> Procedure[Sheet]:
        sheet = yield from _rest(1, sheet, table)
        mind = sheet.mind
        unsafe = self.meditation is Meditation.WHEN_SAFE and mind.temporary <= BOTCH_COST
        if unsafe or not mind.missing or mind.meditated == self.today:
            return sheet
        return (yield from meditate(sheet, Table(table.options, self.today)))


@dataclass(frozen=True, slots=True)
class Month(Recovery[Sheet, Options]):
    plan: Plan

    typical_carer = Carer(TYPICAL_ANALYST)

    def stages(self) -> Iterator[Stage[Sheet, Options]]:
        yield self._begin
        meditating = self.plan.routine is not Meditation.NEVER
        days = min(self.span.days, DAYS_OF_MEDITATION) if meditating else 0
        for day in range(days):
            yield Day(self.span.start + timedelta(day), self.plan.meditation)
        if self.span.days > days:
            yield partial(_rest, self.span.days - days)
        if self.plan.works_off:
            yield self._therapy
        if self.plan.purchases:
            yield self._advance
        if self.plan.buy_sanity:
            yield lambda sheet, table: buy(sheet)
        yield self._heal

    def _begin(self, sheet: Sheet, table: VirtueTable) -> Procedure[Sheet]:
        if not sheet.mind.missing:  # or the month's report would be blank
            yield from rest(sheet, self.span.days)
        return (yield from end_scenes(sheet, MAX_SCENES))

    def _to_work_off(self, sheet: Sheet) -> Derangement | None:
        derangement = sheet.mind.carried.get(self.plan.works_off)
        return derangement if derangement and derangement.is_permanent else None

    def _therapy(self, sheet: Sheet, table: VirtueTable) -> Procedure[Sheet]:
        if not (derangement := self._to_work_off(sheet)):
            yield NothingToTreat(goes_to_sanity=False)
            return sheet
        complete, banked = yield from bank(sheet.banked, "therapy", self.span)
        mind = sheet.mind
        if complete:
            dice = self.plan.dice_with(self.carer)
            treated = yield from treat(derangement, dice, table.options, self.span.end)
            mind = mind.with_derangement(treated, self.plan.works_off)
        return Sheet(sheet.person, mind, banked)

    def _advance(self, sheet: Sheet, table: VirtueTable) -> Procedure[Sheet]:
        on_sale = SpendExperience.on_sale(sheet, table)
        person, receipts = purchase(sheet.person, self.plan.purchases, on_sale)
        yield from iter(receipts)
        return replace(sheet, person=person)

    def _heal(self, sheet: Sheet, table: VirtueTable) -> Procedure[Sheet]:
        rates = table.options.healing_days
        person, banked = yield from heal(sheet.person, sheet.banked, self.span.days, rates)
        return sheet if person is sheet.person else Sheet(person, sheet.mind, banked)

    def advice(self, sheet: Sheet, table: VirtueTable) -> Iterator[Fact]:
        plan, mind = self.plan, sheet.mind
        if derangement := self._to_work_off(sheet):
            yield will_treat(derangement, table.options)
            # Whether a Permanent point can be bought is told as if the therapy had succeeded.
            sheet = sheet.with_mind(mind.without_derangement(plan.works_off))
        elif plan.works_off:
            yield NothingToTreat(goes_to_sanity=False)
        elif not mind.missing:
            yield Cautioned(Caution.FULL)
        elif plan.meditation is not Meditation.NEVER and mind.missing <= self.span.days:
            yield Cautioned(Caution.REST_SUFFICES)
        if plan.routine is Meditation.DAILY and mind.missing > 1:
            yield Cautioned(Caution.RISKS_COLLAPSE)
        on_sale = SpendExperience.on_sale(sheet, table)
        person, receipts = purchase(sheet.person, plan.purchases, on_sale)
        yield from (receipt for receipt in receipts if isinstance(receipt, NotBought))
        lore = person.rating(LORE) - sheet.lore
        if lore:
            yield Cautioned(Caution.LORE_ENDS if lore >= mind.permanent else Caution.LORE_COSTS)
        if plan.buy_sanity and (asked := quote(self._before_buying(sheet, table))).blocks:
            yield SanityNotBought(asked)

    def foreseen(self, sheet: Sheet, table: VirtueTable) -> Sheet:
        sheet = self._before_buying(sheet, table)
        return without_dice(buy(sheet)) if self.plan.buy_sanity else sheet

    def _before_buying(self, sheet: Sheet, table: VirtueTable) -> Sheet:
        """As the month's rest and its other purchases leave the sheet, meditation aside."""
        resting = partial(_rest, self.span.days)
        for stage in (self._begin, resting, self._advance, pay_for_lore):
            sheet = without_dice(stage(sheet, table))
        return sheet

    @classmethod
    def goals(cls, sheet: Sheet, table: VirtueTable) -> dict[str, bool]:
        mind = sheet.mind
        return {"full": not (mind.missing or mind.is_lost), "clear": not mind.carried}

    @classmethod
    def as_carer(cls, sheet: Sheet, table: VirtueTable) -> Carer | None:
        dice = analyst_dice(sheet.person)
        return None if sheet.mind.is_lost or dice is None else Carer(dice)
