"""Where Permanent Sanity comes from: the starting rating, Cthonic Lore, and experience."""

from dataclasses import dataclass, replace
from typing import Annotated

from sanity_rules.action import Action, Terms
from sanity_rules.procedure import Fact, Procedure
from sanity_rules.secrecy import Secret
from sanity_rules.storyteller import experience
from sanity_rules.virtue import refusals
from sanity_rules.virtue.options import Options
from sanity_rules.virtue.quote import Quote, quote
from sanity_rules.virtue.sheet import LORE, Sheet, VirtueTable


@dataclass(frozen=True, slots=True)
class SanityFixed(Fact):
    id = "virtue.sanity_fixed"

    permanent: Annotated[int | None, Secret.MIND]


def start(sheet: Sheet) -> Procedure[Sheet]:
    """Wits + Charisma, less Cthonic Lore. From here on it is stored, and follows neither."""
    points = sheet.starting_sanity
    if not points:
        raise refusals.NoStartingSanity
    yield SanityFixed(points)
    fixed = replace(sheet.mind, started=True, permanent=points, temporary=points)
    return sheet.with_mind(replace(fixed, lore_counted=sheet.lore))


@dataclass(frozen=True, slots=True)
class LorePaid(Fact):
    id = "virtue.lore_paid"
    filed_under = "horror"

    lore: int
    points: Annotated[int | None, Secret.MIND]
    permanent: Annotated[int | None, Secret.MIND]
    ended: bool


def pay_for_lore(sheet: Sheet, table: VirtueTable) -> Procedure[Sheet]:
    """Charge a Permanent point for every dot of Lore not yet counted."""
    mind = sheet.mind
    dots = sheet.lore - mind.lore_counted
    if not dots:
        return sheet
    if dots > 0 and mind.permanent:
        points = min(dots, mind.permanent - table.spares)
        mind = mind.lose_permanent(points, table.today)
        yield LorePaid(sheet.lore, points, mind.permanent, mind.is_lost)
    return sheet.with_mind(replace(mind, lore_counted=sheet.lore))


@dataclass(frozen=True, slots=True)
class SanityBought(Fact):
    id = "virtue.sanity_bought"
    secret = Secret.MIND

    permanent: int
    cost: int
    left: int


@dataclass(frozen=True, slots=True)
class SanityNotBought(Fact):
    id = "virtue.sanity_not_bought"
    secret = Secret.MIND

    quote: Quote


def buy(sheet: Sheet) -> Procedure[Sheet]:
    """The new dot comes with its Temporary point."""
    asked = quote(sheet)
    if asked.blocks:
        yield SanityNotBought(asked)
        return sheet
    points, left = sheet.mind.permanent + 1, sheet.person.experience - asked.cost
    yield SanityBought(points, asked.cost, left)
    mind = replace(sheet.mind, permanent=points, temporary=points)
    return replace(sheet, person=replace(sheet.person, experience=left), mind=mind)


@dataclass(frozen=True, slots=True)
class BuySanity(Action[Sheet, Options]):
    id = "virtue.buy_sanity"
    topic = "gain"
    by_player = True
    needs_approval = True
    secret_terms = Secret.MIND

    def terms(self, sheet: Sheet, table: VirtueTable) -> Terms:
        return Terms(amount=sheet.mind.permanent + 1, cost=quote(sheet).cost)

    def run(self, sheet: Sheet, table: VirtueTable) -> Procedure[Sheet]:
        if sheet.mind.is_lost:
            raise refusals.LostForGood
        asked = quote(sheet)
        if asked.blocks:
            raise refusals.PurchaseBlocked(asked, sheet.person.experience)
        return (yield from buy(sheet))


@dataclass(frozen=True, slots=True)
class SpendExperience(experience.SpendExperience[Sheet, Options]):
    id = "virtue.spend_experience"

    @classmethod
    def on_sale(cls, sheet: Sheet, table: VirtueTable) -> list[str]:
        return experience.for_sale(sheet.person, LORE)


@dataclass(frozen=True, slots=True)
class LearnLore(Action[Sheet, Options]):
    """A dot of Cthonic Lore that comes unbought, as from a tome."""

    id = "virtue.learn_lore"
    topic = "horror"

    def run(self, sheet: Sheet, table: VirtueTable) -> Procedure[Sheet]:
        if sheet.lore == 5:
            raise refusals.LoreAtMaximum
        learned = replace(sheet, person=sheet.person.with_ability(LORE, sheet.lore + 1))
        return (yield from pay_for_lore(learned, table))
