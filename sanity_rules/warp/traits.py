"""Making a character, and changing their Traits afterwards."""

from dataclasses import dataclass, replace
from typing import ClassVar

from sanity_rules.action import Action
from sanity_rules.bounds import Line, Name
from sanity_rules.procedure import Fact, Procedure
from sanity_rules.secrecy import Secret
from sanity_rules.warp import refusals
from sanity_rules.warp.options import Options
from sanity_rules.warp.sheet import (
    CENTRAL,
    MAX_TRAITS,
    Crack,
    Person,
    Sheet,
    Trait,
    TraitDice,
    WarpTable,
)


@dataclass(frozen=True, slots=True)
class FringeCracked(Fact):
    id = "warp.fringe_cracked"
    secret = Secret.MIND

    trait: str
    waived: bool


def crack_if_fringe(sheet: Sheet, key: str, table: WarpTable) -> Procedure[Sheet]:
    """A fringe power starts with one crack, unless that would end the character."""
    trait = sheet.traits[key]
    if not (trait.fringe and table.options.fringe_cracks) or sheet.cracks_in(key):
        return sheet
    cracked = sheet.with_crack(Crack(key, table.today, is_fringe=True))
    yield FringeCracked(trait.name, waived=cracked.is_lost)
    return sheet if cracked.is_lost else cracked


def follow_fringe_marks(before: Sheet, after: Sheet, table: WarpTable) -> Procedure[Sheet]:
    """In play, a Trait marked as a fringe power gets its crack, and loses it if unmarked."""
    for key, trait in after.traits.items():
        if key not in before.traits or before.traits[key].fringe == trait.fringe:
            continue
        if trait.fringe:
            after = yield from crack_if_fringe(after, key, table)
        else:
            others = (c for c in after.mind.cracks if not (c.trait == key and c.is_fringe))
            after = after.with_mind(after.mind.madness, tuple(others))
    return after


def start(sheet: Sheet, table: WarpTable) -> Procedure[Sheet]:
    """Approve a draft. Side Traits that were left unnamed are dropped."""
    if not sheet.traits[CENTRAL].name:
        raise refusals.CentralTraitUnnamed
    for key in sheet.sides:
        if not sheet.traits[key].name:
            sheet = _without_trait(sheet, key)
    if sheet.is_lost:
        raise refusals.LostFromTheStart
    for key in (CENTRAL, *sheet.sides):
        sheet = yield from crack_if_fringe(sheet, key, table)
    return replace(sheet, started=True)


def _without_trait(sheet: Sheet, key: str) -> Sheet:
    cracks = tuple(crack for crack in sheet.mind.cracks if crack.trait != key)
    traits = {other: trait for other, trait in sheet.traits.items() if other != key}
    person = _no_longer_fighting_with(sheet.person, key)
    return replace(sheet, person=person, traits=traits).with_mind(sheet.mind.madness, cracks)


def _no_longer_fighting_with(person: Person, key: str) -> Person:
    """A later Trait may be given the same key."""
    weapons = (replace(each, trait="") if each.trait == key else each for each in person.weapons)
    fights_with = "" if person.fights_with == key else person.fights_with
    return replace(person, fights_with=fights_with, weapons=tuple(weapons))


def _refuse_in_play(sheet: Sheet) -> None:
    if sheet.started:
        raise refusals.TraitsFixedInPlay


@dataclass(frozen=True, slots=True)
class TraitAdded(Fact):
    id = "warp.trait_added"

    name: str
    dice: int


@dataclass(frozen=True, slots=True)
class GrantTrait(Action[Sheet, Options]):
    name: Name
    sign: Line = ""
    dice: TraitDice = 3
    fringe: bool = False

    id = "warp.grant_trait"
    in_play = False

    def run(self, sheet: Sheet, table: WarpTable) -> Procedure[Sheet]:
        if self.by_player:
            _refuse_in_play(sheet)
        if len(sheet.traits) == MAX_TRAITS:
            raise refusals.TooManyTraits(MAX_TRAITS)
        key = str(max(map(int, filter(str.isdecimal, sheet.traits)), default=0) + 1)
        trait = Trait(self.name, self.sign, self.dice, self.fringe)
        sheet = replace(sheet, traits={**sheet.traits, key: trait})
        yield TraitAdded(self.name, self.dice)
        return (yield from crack_if_fringe(sheet, key, table)) if sheet.started else sheet


@dataclass(frozen=True, slots=True)
class AddTrait(GrantTrait):
    by_player: ClassVar[bool] = True

    id = "warp.add_trait"


@dataclass(frozen=True, slots=True)
class TraitRemoved(Fact):
    id = "warp.trait_removed"

    name: str
    ended: bool


@dataclass(frozen=True, slots=True)
class StripTrait(Action[Sheet, Options]):
    """Take a side Trait off the sheet, and its cracks with it."""

    trait: Name

    id = "warp.strip_trait"
    in_play = False

    def run(self, sheet: Sheet, table: WarpTable) -> Procedure[Sheet]:
        if self.by_player:
            _refuse_in_play(sheet)
        if self.trait == CENTRAL:
            raise refusals.CentralTraitStays
        name = sheet.trait(self.trait).name
        after = _without_trait(sheet, self.trait)
        yield TraitRemoved(name, after.is_lost and not sheet.is_lost)
        return after


@dataclass(frozen=True, slots=True)
class RemoveTrait(StripTrait):
    by_player: ClassVar[bool] = True

    id = "warp.remove_trait"
