"""Taking damage: from a horror of the bestiary, or as typed at the table."""

from dataclasses import dataclass, replace
from typing import Annotated

from sanity_rules.action import Action, Encounter, Horror
from sanity_rules.bounds import Between
from sanity_rules.dice import Step
from sanity_rules.procedure import Fact, Procedure
from sanity_rules.secrecy import Secret
from sanity_rules.stress import refusals
from sanity_rules.stress.checks import Test, fails_outright, roll_name
from sanity_rules.stress.d20 import EDGES, D20Working, Edge, SavingThrow
from sanity_rules.stress.damage import MAX_POINTS, Damage
from sanity_rules.stress.harm import Blow, blows, strike
from sanity_rules.stress.hero import Defence
from sanity_rules.stress.options import Options
from sanity_rules.stress.rating import Rating
from sanity_rules.stress.sheet import Sheet, StressTable
from sanity_rules.totals import SumWorking

SAVE = Step("stress.save", D20Working, secret_working=Secret.HORROR)
DAMAGE = Step("stress.damage", SumWorking, by_storyteller=True, secret=Secret.HORROR)
TYPED_DAMAGE = Step("stress.typed_damage", SumWorking)

IMMUNE = "immune"


@dataclass(frozen=True, slots=True)
class Unaffected(Fact):
    id = "stress.unaffected"

    reasons: Annotated[tuple[str, ...] | None, Secret.STORYTELLER]


@dataclass(frozen=True, slots=True)
class Saved(Fact):
    id = "stress.saved"

    ability: str
    passed: bool
    modifier: int | None  # None where it failed with no roll


@dataclass(frozen=True, slots=True)
class Attack(Encounter[Sheet, Options]):
    """A horror has hit, or has caught the character in something that allows a save."""

    horror: Horror[Rating]
    critical: bool = False
    edge: Edge = Edge.NONE
    bonus: Annotated[int, Between(-20, 20)] = 0

    id = "stress.attack"
    choices = ("edge",)

    def offers(self, sheet: Sheet, table: StressTable) -> list[dict[str, object]]:
        rolls = self.saving_throw(sheet) and not self.passes_by(sheet, table)
        return EDGES if rolls else [{}]

    def heading(self) -> str:
        ability = self.horror.rating.save_ability
        return ability and roll_name(ability, Test.SAVE)

    def exemptions(self, sheet: Sheet, table: StressTable) -> tuple[str, ...]:
        parts = self.horror.rating.damage.parts
        immune = all(sheet.hero.defence(part.type) is Defence.IMMUNE for part in parts)
        return (IMMUNE,) if immune else ()

    def passes_by(self, sheet: Sheet, table: StressTable) -> bool:
        return IMMUNE not in self.overruled and bool(self.exemptions(sheet, table))

    def saving_throw(self, sheet: Sheet) -> SavingThrow | None:
        ability, dc = self.horror.rating.save_ability, self.horror.rating.save_dc
        if not ability or fails_outright(sheet, ability):
            return None
        return SavingThrow(
            SAVE, self.edge.dice, self.edge, sheet.hero.save(ability) + self.bonus, dc
        )

    def blows(self, sheet: Sheet, *, saved: bool) -> tuple[Blow, ...]:
        hits = blows(self.horror.rating.damage, sheet, critical=self.critical, saved=saved)
        if IMMUNE in self.overruled and all(hit.defence is Defence.IMMUNE for hit in hits):
            return tuple(replace(hit, defence=Defence.NONE) for hit in hits)
        return hits

    def outcomes_of_save(self, sheet: Sheet, table: StressTable) -> dict[tuple[Blow, ...], float]:
        """The chance of each set of blows that may land."""
        if self.passes_by(sheet, table):
            return {(): 1.0}
        roll = self.saving_throw(sheet)
        saves = roll.readings() if roll else {False: 1.0}
        return {self.blows(sheet, saved=saved): chance for saved, chance in saves.items()}

    def run(self, sheet: Sheet, table: StressTable) -> Procedure[Sheet]:
        if sheet.body.is_over:
            return sheet
        if self.passes_by(sheet, table):
            yield Unaffected((IMMUNE,))
            return sheet
        roll = self.saving_throw(sheet)
        saved = bool(roll and (yield roll))
        if ability := self.horror.rating.save_ability:
            yield Saved(ability, saved, roll.modifier if roll else None)
        return (yield from strike(sheet, self.blows(sheet, saved=saved), DAMAGE, table.options))


@dataclass(frozen=True, slots=True)
class TakeDamage(Action[Sheet, Options]):
    """Damage that the Storyteller has called out, with any save already made."""

    damage: Damage
    critical: bool = False
    saved: bool = False
    total: Annotated[int, Between(0, MAX_POINTS)] | None = None  # if someone has rolled the dice
    flat: bool = True  # a bare number had no dice, and is not their total

    id = "stress.take_damage"
    topic = "horror"
    by_player = True
    in_play = False  # a character in a Breakdown can still be hurt

    def run(self, sheet: Sheet, table: StressTable) -> Procedure[Sheet]:
        if sheet.body.is_over:
            raise refusals.DamageToTheDead
        hits = blows(self.damage, sheet, critical=self.critical, saved=self.saved)
        if not self.flat and table.options.damage_deals_stress:
            _refuse_bare_totals(self.damage)
        if self.total is not None:
            hits = (_already_rolled(hits, self.total),)
        return strike(sheet, hits, TYPED_DAMAGE, table.options)


def _refuse_bare_totals(damage: Damage) -> None:
    for part in damage.parts:
        if not (part.amount.dice or part.direct):
            raise refusals.DiceNeeded(part.amount.modifier)


def _already_rolled(hits: tuple[Blow, ...], total: int) -> Blow:
    blow, *others = hits
    if others:
        raise refusals.TotalOfSeveralTypes
    amount, times = blow.part.amount, 1 + blow.critical
    lowest = max(amount.count * times + amount.modifier, 0)
    highest = max((amount.highest - amount.modifier) * times + amount.modifier, 0)
    if not lowest <= total <= highest:
        raise refusals.ImpossibleTotal(total, lowest, highest)
    return replace(blow, rolled=total)
