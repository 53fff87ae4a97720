"""Where Permanent Sanity comes from: the starting rating, Cthonic Lore, and experience."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Annotated

from sanity_rules.action import Action
from sanity_rules.errors import Illegal
from sanity_rules.procedure import Fact, Procedure
from sanity_rules.secrecy import Secret
from sanity_rules.storyteller import experience
from sanity_rules.virtue.options import Options
from sanity_rules.virtue.sheet import LORE, Sheet, VirtueTable

PRICE = 5  # times the current rating


@dataclass(frozen=True, slots=True)
class SanityFixed(Fact):
    id = "virtue.sanity_fixed"

    permanent: Annotated[int, Secret.MIND]


def start(sheet: Sheet) -> Procedure[Sheet]:
    """Wits + Charisma, less Cthonic Lore. From here on it is stored, and follows neither."""
    points = sheet.starting_sanity
    if not points:
        raise Illegal(f"Wits + Charisma must be more than {LORE}, or there is no Sanity to lose.")
    yield SanityFixed(points)
    fixed = replace(sheet.mind, started=True, permanent=points, temporary=points)
    return sheet.with_mind(replace(fixed, lore_counted=sheet.lore))


@dataclass(frozen=True, slots=True)
class LorePaid(Fact):
    id = "virtue.lore_paid"

    lore: int
    points: Annotated[int, Secret.MIND]
    permanent: Annotated[int, Secret.MIND]
    ended: bool


def pay_for_lore(sheet: Sheet, table: VirtueTable) -> Procedure[Sheet]:
    """Charge a Permanent point for every dot of Lore not yet counted."""
    mind = sheet.mind
    dots = sheet.lore - mind.lore_counted
    if not dots:
        return sheet
    if points := min(max(dots, 0), mind.permanent):
        mind = mind.lose_permanent(points, table.today)
        yield LorePaid(sheet.lore, points, mind.permanent, mind.is_lost)
    return sheet.with_mind(replace(mind, lore_counted=sheet.lore))


class Block(StrEnum):
    APTITUDE = "aptitude"
    CEILING = "ceiling"
    DERANGED = "deranged"
    NOT_FULL = "not_full"
    TOO_DEAR = "too_dear"


@dataclass(frozen=True, slots=True)
class Quote:
    """What the next Permanent point costs, and everything that stands in its way."""

    cost: int
    blocks: tuple[Block, ...]


def quote(sheet: Sheet) -> Quote:
    mind, cost = sheet.mind, PRICE * sheet.mind.permanent
    conditions = {
        Block.APTITUDE: mind.permanent >= sheet.aptitude,
        Block.CEILING: mind.permanent >= sheet.ceiling,
        Block.DERANGED: bool(mind.carried),
        Block.NOT_FULL: mind.missing > 0,
        Block.TOO_DEAR: cost > sheet.person.experience,
    }
    return Quote(cost, tuple(block for block, holds in conditions.items() if holds))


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


_REFUSALS = {
    Block.APTITUDE: "Permanent Sanity has reached Wits + Charisma",
    Block.CEILING: f"Permanent Sanity has reached 10 less {LORE}",
    Block.DERANGED: "the mind still carries an affliction",
    Block.NOT_FULL: "Temporary Sanity is not full",
    Block.TOO_DEAR: "it costs {cost} experience, with {left} to spend",
}


@dataclass(frozen=True, slots=True)
class BuySanity(Action[Sheet, Options]):
    id = "virtue.buy_sanity"
    topic = "gain"
    by_player = True
    needs_approval = True

    def run(self, sheet: Sheet, table: VirtueTable) -> Procedure[Sheet]:
        if sheet.mind.is_lost:
            raise Illegal("Experience cannot bring back a character with no Permanent Sanity.")
        asked = quote(sheet)
        if reasons := "; ".join(_REFUSALS[block] for block in asked.blocks):
            reasons = reasons.format(cost=asked.cost, left=sheet.person.experience)
            raise Illegal(f"Sanity cannot be bought now: {reasons}.")
        return (yield from buy(sheet))


@dataclass(frozen=True, slots=True)
class SpendExperience(experience.SpendExperience):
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
            raise Illegal(f"{LORE} can go no higher.")
        learned = replace(sheet, person=sheet.person.with_ability(LORE, sheet.lore + 1))
        return (yield from pay_for_lore(learned, table))
