"""A month of downtime: therapy, then rest or study, then advancement, while wounds heal."""

from collections.abc import Generator, Iterator
from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum
from typing import Self

from sanity_rules.action import Horror
from sanity_rules.bounds import Line
from sanity_rules.dice import Step
from sanity_rules.procedure import Fact, Procedure, without_dice
from sanity_rules.recovery import Carer, Recovery, Stage, bank
from sanity_rules.sanity.gain import Occasion, gain
from sanity_rules.sanity.lore import pay_for_new_lore
from sanity_rules.sanity.mind import Derangement
from sanity_rules.sanity.options import Options
from sanity_rules.sanity.ordinary import OrdinaryRoll
from sanity_rules.sanity.passage import EpisodeEnded
from sanity_rules.sanity.rating import Rating
from sanity_rules.sanity.roll import Exemption, SanityRoll
from sanity_rules.sanity.sheet import LORE, SanityTable, Sheet
from sanity_rules.secrecy import Secret
from sanity_rules.storyteller import experience
from sanity_rules.storyteller.experience import Bought, NotBought, Purchases, for_sale, purchase
from sanity_rules.storyteller.healing import heal
from sanity_rules.storyteller.person import Person
from sanity_rules.storyteller.pool import PoolWorking, Successes
from sanity_rules.storyteller.therapy import (
    DIFFICULTY,
    TYPICAL_ANALYST,
    NothingToTreat,
    TherapyPlan,
    analyst_dice,
    treat,
    will_treat,
)

# The number of these dice is on the analyst's sheet, which the patient's player may not see.
ANALYSIS = Step("sanity.analysis", PoolWorking, by_storyteller=True, secret=Secret.STORYTELLER)


class Activity(StrEnum):
    REST = "rest"
    THERAPY = "therapy"
    STUDY = "study"
    WORK = "work"


@dataclass(frozen=True, slots=True)
class Plan(TherapyPlan):
    activity: Activity = Activity.REST
    subject: Line = ""  # of study or work
    purchases: Purchases = ()
    willpower: bool = False  # spent on the Sanity Roll that a tome calls for

    @property
    def wants_carer(self) -> bool:
        return self.activity is Activity.THERAPY

    @property
    def wants_tome(self) -> bool:
        return self.activity is Activity.STUDY

    @property
    def rests(self) -> bool:
        return self.activity in (Activity.REST, Activity.THERAPY)

    def untreated(self) -> Self:
        return replace(self, activity=Activity.REST)

    def continued(self) -> Self:
        return replace(self, purchases=(), willpower=False)


@dataclass(frozen=True, slots=True)
class Analysed(Fact):
    id = "sanity.analysed"

    dice: int  # Gain dice: one for each of the analyst's successes


@dataclass(frozen=True, slots=True)
class StillInsane(Fact):
    """A Derangement is lasting only once its episode is over. Until then therapy is for Sanity."""

    id = "sanity.still_insane"

    name: str
    until: date


@dataclass(frozen=True, slots=True)
class Occupied(Fact):
    id = "sanity.occupied"

    activity: Activity
    subject: str


class Limit(StrEnum):
    BASE = "base"
    CEILING = "ceiling"


@dataclass(frozen=True, slots=True)
class AtLimit(Fact):
    """Therapy or rest can add no dot."""

    id = "sanity.at_limit"
    secret = Secret.MIND

    activity: Activity
    limit: Limit
    cuts_months: bool = False  # but its successes still shorten Insanity
    until_bought: bool = False  # the plan buys the Willpower that lifts the ceiling


@dataclass(frozen=True, slots=True)
class BaseOutOfReach(Fact):
    id = "sanity.base_out_of_reach"
    secret = Secret.MIND

    ceiling: int


@dataclass(frozen=True, slots=True)
class NoDice(Fact):
    id = "sanity.no_dice"

    activity: Activity


@dataclass(frozen=True, slots=True)
class LoreWillCost(Fact):
    """Buying Mythos Lore crosses out a dot for good, and costs a dot of Current."""

    id = "sanity.lore_will_cost"


@dataclass(frozen=True, slots=True)
class ReadBefore(Fact):
    """The tome has given this reader all that it has."""

    id = "sanity.read_before"


@dataclass(frozen=True, slots=True)
class SpendExperience(experience.SpendExperience[Sheet, Options]):
    id = "sanity.spend_experience"

    @classmethod
    def on_sale(cls, sheet: Sheet, table: SanityTable) -> list[str]:
        traits = for_sale(sheet.person, LORE)
        return [trait for trait in traits if trait != LORE or table.options.mythos]

    def run(self, sheet: Sheet, table: SanityTable) -> Procedure[Sheet]:
        bought = yield from experience.SpendExperience.run(self, sheet, table)
        return (yield from pay_for_new_lore(sheet, bought, table))


def at_limit(sheet: Sheet, activity: Activity, table: SanityTable) -> AtLimit | None:
    mind = sheet.mind
    if mind.current >= sheet.ceiling(table.options):
        cuts = any(episode.months > 1 for episode in mind.running(table.today).values())
        at_base = activity is Activity.THERAPY and mind.current >= mind.base
        return AtLimit(activity, Limit.BASE if at_base else Limit.CEILING, cuts)
    if activity is Activity.THERAPY and mind.current >= mind.base:
        return AtLimit(activity, Limit.BASE)
    return None


@dataclass(frozen=True, slots=True)
class Month(Recovery[Sheet, Options]):
    plan: Plan
    tome: Horror[Rating] | None = None

    has_study = True
    typical_carer = Carer(TYPICAL_ANALYST)

    def stages(self) -> Iterator[Stage[Sheet, Options]]:
        if self.plan.activity is Activity.THERAPY:
            yield self._therapy
        # A tome's Lore would raise the price that the plan showed, so that dot is bought first.
        buys_first = self.tome is not None and LORE in self.plan.purchases
        if buys_first:
            yield self._advance
        yield self._rest if self.plan.rests else self._study
        if self.plan.purchases and not buys_first:
            yield self._advance
        yield self._heal

    def _therapy(self, sheet: Sheet, table: SanityTable) -> Procedure[Sheet]:
        """The analyst rolls at difficulty 6, for Gain dice or to work off a Derangement."""
        if derangement := (yield from self._to_work_off(sheet, table)):
            return (yield from self._work_off(derangement, sheet, table))
        due, sheet = yield from self._is_due(sheet, Activity.THERAPY, table)
        if not due:
            return sheet
        dice = yield Successes(ANALYSIS, self.plan.dice_with(self.carer), DIFFICULTY)
        yield Analysed(dice)
        return (yield from _recover(sheet, dice, Occasion.THERAPY, table))

    def _to_work_off(
        self, sheet: Sheet, table: SanityTable
    ) -> Generator[Fact, None, Derangement | None]:
        """The Derangement that this month goes to, or why the one in the plan cannot have it."""
        if not self.plan.works_off:
            return None
        derangement = sheet.mind.derangements.get(self.plan.works_off)
        if not derangement or derangement.worked_off:
            yield NothingToTreat(goes_to_sanity=True)
            return None
        if derangement.episode and not derangement.episode.is_over(table.today):
            yield StillInsane(derangement.name, derangement.episode.end)
            return None
        return derangement

    def _work_off(
        self, derangement: Derangement, sheet: Sheet, table: SanityTable
    ) -> Procedure[Sheet]:
        """The successes go to a lasting Derangement, and give no Gain dice (house)."""
        complete, sheet = yield from self._bank(sheet, Activity.THERAPY)
        if not complete:
            return sheet
        dice = self.plan.dice_with(self.carer)
        treated = yield from treat(derangement, dice, table.options, self.span.end)
        if treated.worked_off and (episode := treated.episode) and episode.fades:
            treated = replace(treated, episode=replace(episode, ended=episode.end))
        return sheet.with_mind(sheet.mind.with_derangement(treated, self.plan.works_off))

    def _bank(self, sheet: Sheet, activity: Activity) -> Procedure[tuple[bool, Sheet]]:
        complete, banked = yield from bank(sheet.mind.banked, activity.value, self.span)
        if banked is not sheet.mind.banked:
            sheet = sheet.with_mind(replace(sheet.mind, banked=banked))
        return complete, sheet

    def _rest(self, sheet: Sheet, table: SanityTable) -> Procedure[Sheet]:
        due, sheet = yield from self._is_due(sheet, Activity.REST, table)
        dice = table.options.rest_dice if due else 0
        return (yield from _recover(sheet, dice, Occasion.REST, table))

    def _is_due(
        self, sheet: Sheet, activity: Activity, table: SanityTable
    ) -> Procedure[tuple[bool, Sheet]]:
        """Dice are due when a month is complete, and are spared when they can change nothing."""
        complete, sheet = yield from self._bank(sheet, activity)
        limit = at_limit(sheet, activity, table)
        # Where Sanity is hidden, a month without its roll would give the limit away.
        if complete and limit and not limit.cuts_months and not table.options.hidden_sanity:
            yield limit
            return False, sheet
        return complete, sheet

    def _study(self, sheet: Sheet, table: SanityTable) -> Procedure[Sheet]:
        yield Occupied(self.plan.activity, self.plan.subject)
        if not self.tome:
            return sheet
        return (yield from self.reading(self.tome, sheet, table).run(sheet, table))

    def reading(self, tome: Horror[Rating], sheet: Sheet, table: SanityTable) -> SanityRoll:
        """A tome is met as at the table. Willpower is spent only where it could be there."""
        may_spend = {"willpower": True} in SanityRoll(tome).offers(sheet, table)
        return SanityRoll(tome, willpower=self.plan.willpower and may_spend)

    def _advance(self, sheet: Sheet, table: SanityTable) -> Procedure[Sheet]:
        person, receipts = self._purchase(sheet, table)
        yield from iter(receipts)
        return (yield from pay_for_new_lore(sheet, Sheet(person, sheet.mind), table))

    def _heal(self, sheet: Sheet, table: SanityTable) -> Procedure[Sheet]:
        person, banked = yield from heal(
            sheet.person, sheet.mind.banked, self.span.days, table.options.healing_days
        )
        if person is sheet.person:
            return sheet
        return Sheet(person, replace(sheet.mind, banked=banked))

    def advice(self, sheet: Sheet, table: SanityTable) -> Iterator[Fact]:
        plan, ceiling = self.plan, self.foreseen(sheet, table).ceiling(table.options)
        if not plan.rests:
            yield NoDice(plan.activity)
        if self.tome and Exemption.ALREADY_READ in SanityRoll(self.tome).exemptions(sheet, table):
            yield ReadBefore()
        if derangement := (yield from self._to_work_off(sheet, table)):
            yield will_treat(derangement, table.options)
        elif plan.wants_carer and (limit := at_limit(sheet, Activity.THERAPY, table)):
            yield limit
        if plan.rests and not table.options.rest_dice:
            yield NoDice(Activity.REST)
        elif plan.rests and (limit := at_limit(sheet, Activity.REST, table)):
            yield replace(limit, until_bought=ceiling > sheet.mind.current)
        if ceiling < sheet.mind.base:
            yield BaseOutOfReach(ceiling)
        for receipt in self._purchase(sheet, table)[1]:
            if isinstance(receipt, NotBought):
                yield receipt
            elif receipt.trait == LORE:
                yield LoreWillCost()

    def foreseen(self, sheet: Sheet, table: SanityTable) -> Sheet:
        if self.plan.purchases:
            sheet = Sheet(self._purchase(sheet, table)[0], sheet.mind)
        return without_dice(self._heal(sheet, table))

    def _purchase(
        self, sheet: Sheet, table: SanityTable
    ) -> tuple[Person, list[Bought | NotBought]]:
        return purchase(sheet.person, self.plan.purchases, SpendExperience.on_sale(sheet, table))

    @classmethod
    def goals(cls, sheet: Sheet, table: SanityTable) -> dict[str, bool]:
        """A ceiling below Base stands in for it."""
        mind = sheet.mind
        return {
            "base": mind.current >= sheet.therapy_limit(table.options),
            "sane": not (mind.is_lost or mind.running(table.today)),
        }

    @classmethod
    def as_carer(cls, sheet: Sheet, table: SanityTable) -> Carer | None:
        """Being Insane can count against an analyst. Shaken is over in a day."""
        dice = analyst_dice(sheet.person)
        if sheet.mind.is_lost or dice is None:
            return None
        return Carer(
            dice=dice,
            penalty=max(sheet.mind.insane_penalties(table.today).values(), default=0),
            presumed=OrdinaryRoll("Intelligence").penalties(sheet, table)["insane"] > 0,
        )


def _recover(sheet: Sheet, dice: int, occasion: Occasion, table: SanityTable) -> Procedure[Sheet]:
    """A Gain Roll, and the end of any episode that it cuts back to today."""
    after = yield from gain(sheet, dice, occasion, table)
    if after.mind.derangements is not sheet.mind.derangements:
        for key in sheet.mind.running(table.today):
            derangement = after.mind.derangements[key]
            if (episode := derangement.episode) and not episode.is_running(table.today):
                yield EpisodeEnded(derangement.name, episode.end, episode.penalty_on(table.today))
    return after
