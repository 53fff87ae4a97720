"""What any World of Darkness character does, whichever track of sanity is in play."""

from dataclasses import dataclass, field, replace
from typing import Annotated

from sanity_rules.action import Action, Table
from sanity_rules.bounds import Between, Line, Name
from sanity_rules.dice import Step
from sanity_rules.procedure import Fact, Procedure
from sanity_rules.scores import HasScore, Score, successes
from sanity_rules.secrecy import Secret
from sanity_rules.storyteller import refusals
from sanity_rules.storyteller.point_pools import pay_for
from sanity_rules.storyteller.pool import (
    USUAL_DIFFICULTY,
    Attempt,
    Difficulty,
    Outcome,
    PoolWorking,
)
from sanity_rules.storyteller.rated_item import RatedItem
from sanity_rules.storyteller.sheet import O, S
from sanity_rules.storyteller.traits import PRINTED_TRAITS

ORDINARY = Step("storyteller.ordinary", PoolWorking)

NO_ITEM = RatedItem("", rating=0)


@dataclass(frozen=True, slots=True)
class Pooled(Fact):
    """How a pool was made up. Other players learn only which traits were rolled."""

    id = "storyteller.pooled"

    traits: tuple[str, ...]
    extra: int
    penalties: Annotated[dict[str, int] | None, Secret.SHEET]
    specialty: bool
    willpower: bool
    item: str = ""  # the name of the Merit, Flaw or power that was rolled


@dataclass(frozen=True, slots=True)
class Attempted(Fact, HasScore):
    id = "storyteller.attempted"

    traits: tuple[str, ...]
    successes: int
    botched: bool

    @property
    def score(self) -> Score:
        return successes(self.successes, botched=self.botched)


@dataclass(frozen=True, slots=True)
class OrdinaryRoll(Action[S, O]):
    """An Attribute and an Ability, or any one trait, against a difficulty.

    A Merit, Flaw or power adds its dice and takes its cost. Its stored traits and difficulty
    stand wherever the roll names none.
    """

    attribute: Line = ""
    ability: Line = ""
    difficulty: Difficulty | None = None
    extra: Annotated[int, Between(-20, 20)] = 0
    specialty: bool = False
    willpower: bool = False
    wounds: bool = True
    item: Line = field(default="", kw_only=True)  # its key

    id = "storyteller.ordinary_roll"
    topic = "roll"
    by_player = True
    public = True

    def rating(self, sheet: S, trait: str, table: Table[O]) -> int:
        return sheet.person.dice_in(trait)

    def penalties(self, sheet: S, table: Table[O]) -> dict[str, int]:
        penalty = sheet.person.wound_penalty if self.wounds else 0
        if penalty is None:
            raise refusals.Incapacitated
        return {"wounds": penalty}

    def run(self, sheet: S, table: Table[O]) -> Procedure[S]:
        item = sheet.person.item(self.item) if self.item else NO_ITEM
        roll = replace(
            self, attribute=self.attribute or item.attribute, ability=self.ability or item.ability
        )
        traits = tuple(trait for trait in (roll.attribute, roll.ability) if trait)
        if not traits and self.extra + item.own_dice <= 0:
            raise refusals.NothingToRoll
        penalties = {name: dice for name, dice in roll.penalties(sheet, table).items() if dice}
        dice = sum(self.rating(sheet, trait, table) for trait in traits) + item.own_dice
        dice = max(dice + self.extra - sum(penalties.values()), 0)
        if item.adds_rating and item.rating:
            traits += (item.name,)
        person = sheet.person.spend_willpower() if self.willpower else sheet.person
        person, payment = pay_for(person, item)
        yield Pooled(traits, self.extra, penalties, self.specialty, self.willpower, item.name)
        difficulty = self.difficulty or item.difficulty or USUAL_DIFFICULTY
        outcome: Outcome = yield Attempt(
            ORDINARY, dice, difficulty, table.options.edition, self.specialty, self.willpower
        )
        yield Attempted(traits, *outcome)
        yield from payment
        return sheet.with_person(person)


@dataclass(frozen=True, slots=True)
class WillpowerRegained(Fact):
    id = "storyteller.willpower_regained"

    points: int


def regain_willpower(sheet: S, points: int) -> Procedure[S]:
    person = sheet.person.regain_willpower(points)
    yield WillpowerRegained(person.temporary_willpower - sheet.person.temporary_willpower)
    return sheet.with_person(person)


@dataclass(frozen=True, slots=True)
class GrantWillpower(Action[S, O]):
    """Give back spent Willpower: by default all of it, as when a story ends."""

    points: Annotated[int, Between(1, 10)] = 10

    id = "storyteller.grant_willpower"
    topic = "award"

    def run(self, sheet: S, table: Table[O]) -> Procedure[S]:
        return regain_willpower(sheet, self.points)


@dataclass(frozen=True, slots=True)
class ExperienceGained(Fact):
    id = "storyteller.experience_gained"

    points: int


@dataclass(frozen=True, slots=True)
class AwardExperience(Action[S, O]):
    points: Annotated[int, Between(1, 100)] = 1

    id = "storyteller.award_experience"
    topic = "award"

    def run(self, sheet: S, table: Table[O]) -> Procedure[S]:
        yield ExperienceGained(self.points)
        person = sheet.person
        return sheet.with_person(replace(person, experience=person.experience + self.points))


@dataclass(frozen=True, slots=True)
class TraitAdded(Fact):
    id = "storyteller.trait_added"

    name: str


@dataclass(frozen=True, slots=True)
class AddTrait(Action[S, O]):
    """Put a Background, or an Ability of the group's own, on the sheet with no dots yet."""

    name: Name
    background: bool = False

    id = "storyteller.add_trait"
    by_player = True
    in_play = False

    def run(self, sheet: S, table: Table[O]) -> Procedure[S]:
        person = sheet.person
        pools = (pool.name for pool in person.pools.values())  # A namesake would hide its dice.
        for taken in (*PRINTED_TRAITS, *person.abilities, *person.backgrounds, *pools):
            if taken.casefold() == self.name.casefold():
                raise refusals.TraitExists(taken)
        yield TraitAdded(self.name)
        if self.background:
            return sheet.with_person(person.with_background(self.name, 0))
        return sheet.with_person(person.with_ability(self.name, 0))


@dataclass(frozen=True, slots=True)
class TraitDropped(Fact):
    id = "storyteller.trait_dropped"

    name: str


@dataclass(frozen=True, slots=True)
class DropTrait(Action[S, O]):
    """Take an added trait off the sheet again, once it has no dots."""

    name: Name

    id = "storyteller.drop_trait"
    by_player = True
    in_play = False

    def run(self, sheet: S, table: Table[O]) -> Procedure[S]:
        person = sheet.person
        if person.rating(self.name):
            raise refusals.TraitHasDots(self.name)
        yield TraitDropped(self.name)
        return sheet.with_person(person.without_trait(self.name))
