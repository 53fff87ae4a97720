"""A called roll. Everyone's Traits are their own, so the call names a Trait or just a task."""

from dataclasses import dataclass, replace
from typing import Annotated, Any

from sanity_rules import called_roll
from sanity_rules.bounds import Between, Line
from sanity_rules.dice import Step
from sanity_rules.procedure import Fact, Procedure, last_of
from sanity_rules.refusals import WrongTraitCount
from sanity_rules.scores import Score, Verdict, contest
from sanity_rules.secrecy import Secret
from sanity_rules.totals import SumWorking, Total
from sanity_rules.warp import refusals
from sanity_rules.warp.options import Options
from sanity_rules.warp.ordinary import Rolled, TraitRoll
from sanity_rules.warp.pool import SIDES
from sanity_rules.warp.sheet import Sheet, WarpTable

# Its dice would give away a foe's numbers.
RESISTANCE = Step(
    "warp.resistance", SumWorking, by_storyteller=True, shared=True, secret=Secret.STORYTELLER
)


def trait_names(sheet: Sheet) -> dict[str, str]:
    """By key, in the order of the sheet. A stored sheet does not keep that order."""
    names = {key: trait.name for key, trait in sheet.traits_in_order.items()}
    return {key: name for key, name in names.items() if name}


@dataclass(frozen=True, slots=True)
class CalledRoll(called_roll.CalledRoll[Sheet, Options]):
    difficulty: Annotated[int, Between(1, 60)] | None = None
    extra: Annotated[int, Between(-5, 5)] = 0  # bonus dice, or penalty dice
    trait: Line = ""  # the key of the one that is picked instead

    id = "warp.called_roll"
    choices = ("trait",)
    may_be_resisted = True

    def __post_init__(self) -> None:
        if len(self.traits) != 1:
            raise WrongTraitCount(1)
        if self.difficulty and (self.against_dice is not None or self.opposing):
            raise refusals.TwoOpponents

    def named_trait(self, sheet: Sheet) -> str:
        """The key of the character's Trait that the call names. With none they are untrained."""
        name = self.traits[0].casefold()
        return next((key for key, own in trait_names(sheet).items() if own.casefold() == name), "")

    def offers(self, sheet: Sheet, table: WarpTable) -> list[dict[str, Any]]:
        if self.trait or self.named_trait(sheet):
            return [{}]
        return [{}, *({"trait": key} for key in trait_names(sheet))]

    def picked(self, trait: str) -> "CalledRoll":
        return replace(self, trait=trait)

    def ordinary(self, sheet: Sheet) -> TraitRoll:
        bonus, penalty = max(self.extra, 0), max(-self.extra, 0)
        trait = self.trait or self.named_trait(sheet)
        return TraitRoll(trait, bonus, penalty, against=self.difficulty or 0)

    def score(self, facts: list[Fact]) -> Score:
        return last_of(Rolled, facts).score

    def resist(self, dice: int, options: Options) -> Procedure[int]:
        total: int = yield Total(RESISTANCE, dice)
        return total

    @classmethod
    def pool_die(cls, options: Options) -> int:
        return SIDES

    @classmethod
    def judge(cls, total: int, difficulty: int, options: Options) -> Verdict:
        return contest(total, difficulty)
