"""Spending experience: one dot at a time, at a multiple of the current rating."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Annotated

from sanity_rules.action import Action, Table, Terms
from sanity_rules.bounds import AtMost, Name
from sanity_rules.errors import Illegal
from sanity_rules.procedure import Fact, Procedure
from sanity_rules.storyteller.person import Person
from sanity_rules.storyteller.refusals import AtMaximum, NotForSale, TooExpensive
from sanity_rules.storyteller.sheet import O, S
from sanity_rules.storyteller.traits import ABILITY_NAMES, VIRTUES

ATTRIBUTE, ABILITY, NEW_ABILITY, VIRTUE = 4, 2, 3, 2
TEN_DOT_TRAITS = {"Humanity": 2, "Willpower": 1}

Purchases = Annotated[tuple[Name, ...], AtMost(20)]  # a trait named twice rises by two dots


class Obstacle(StrEnum):
    NOT_FOR_SALE = "not_for_sale"
    AT_MOST = "at_most"
    TOO_DEAR = "too_dear"


@dataclass(frozen=True, slots=True)
class Bought(Fact):
    id = "storyteller.bought"

    trait: str
    dots: int
    cost: int
    left: int


@dataclass(frozen=True, slots=True)
class NotBought(Fact):
    id = "storyteller.not_bought"

    trait: str
    obstacle: Obstacle
    cost: int = 0
    left: int = 0


def price(person: Person, trait: str) -> int | None:
    """What the next dot costs, or None for a trait at its maximum."""
    dots = person.rating(trait)
    if trait in TEN_DOT_TRAITS:
        return TEN_DOT_TRAITS[trait] * max(dots, 1) if dots < 10 else None
    if dots >= 5:
        return None
    if trait in person.attributes:
        return ATTRIBUTE * dots
    return VIRTUE * dots if trait in VIRTUES else ABILITY * dots or NEW_ABILITY


def for_sale(person: Person, lore: str = "") -> list[str]:
    """Every trait but the Backgrounds. `lore` is the system's own Knowledge, if it is in play."""
    abilities = dict.fromkeys((*ABILITY_NAMES, *person.abilities, *filter(None, [lore])))
    return [*person.attributes, *abilities, *VIRTUES, *TEN_DOT_TRAITS]


def _raised(person: Person, trait: str) -> Person:
    dots = person.rating(trait) + 1
    if trait == "Humanity":
        return replace(person, humanity=dots)
    if trait == "Willpower":
        return replace(person, willpower=dots)
    if trait in person.attributes:
        return replace(person, attributes={**person.attributes, trait: dots})
    if trait in VIRTUES:
        return replace(person, virtues={**person.virtues, trait: dots})
    return person.with_ability(trait, dots)


def purchase(
    person: Person, traits: Purchases, on_sale: list[str]
) -> tuple[Person, list[Bought | NotBought]]:
    """Buy a dot of each trait in turn, passing over any that cannot be had."""
    receipts: list[Bought | NotBought] = []
    for trait in traits:
        cost = price(person, trait)
        if trait not in on_sale:
            receipts.append(NotBought(trait, Obstacle.NOT_FOR_SALE))
        elif cost is None:
            receipts.append(NotBought(trait, Obstacle.AT_MOST))
        elif cost > person.experience:
            receipts.append(NotBought(trait, Obstacle.TOO_DEAR, cost, person.experience))
        else:
            person = replace(_raised(person, trait), experience=person.experience - cost)
            receipts.append(Bought(trait, person.rating(trait), cost, person.experience))
    return person, receipts


@dataclass(frozen=True, slots=True)
class SpendExperience(Action[S, O]):
    """Buy one dot outside downtime. A system with a Knowledge of its own overrides `on_sale`."""

    trait: Name

    id = "storyteller.spend_experience"
    topic = "award"
    by_player = True
    needs_approval = True

    @classmethod
    def on_sale(cls, sheet: S, table: Table[O]) -> list[str]:
        return for_sale(sheet.person)

    def terms(self, sheet: S, table: Table[O]) -> Terms:
        person = sheet.person
        return Terms(self.trait, person.rating(self.trait) + 1, price(person, self.trait) or 0)

    def run(self, sheet: S, table: Table[O]) -> Procedure[S]:
        person, (receipt,) = purchase(sheet.person, (self.trait,), self.on_sale(sheet, table))
        if isinstance(receipt, NotBought):
            raise _refusal(receipt)
        yield receipt
        return sheet.with_person(person)


def _refusal(receipt: NotBought) -> Illegal:
    if receipt.obstacle is Obstacle.TOO_DEAR:
        return TooExpensive(receipt.trait, receipt.cost, receipt.left)
    if receipt.obstacle is Obstacle.AT_MOST:
        return AtMaximum(receipt.trait)
    return NotForSale(receipt.trait)
