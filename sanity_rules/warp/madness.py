"""The Madness roll: a Trait of the player's choice against the GM's one roll for the horror."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Annotated, Any

from sanity_rules.action import Encounter, Horror
from sanity_rules.bounds import Line
from sanity_rules.dice import Step
from sanity_rules.errors import Illegal
from sanity_rules.odds import Path
from sanity_rules.procedure import Fact, Procedure
from sanity_rules.secrecy import Secret
from sanity_rules.totals import Total
from sanity_rules.warp.options import Options
from sanity_rules.warp.pool import Pool, Showing
from sanity_rules.warp.rating import Rating
from sanity_rules.warp.sheet import CENTRAL, Crack, Sheet, WarpTable

RESIST = Step("warp.resist", secret=Secret.MIND)
HORROR = Step("warp.horror", by_storyteller=True, shared=True, secret=Secret.HORROR)


@dataclass(frozen=True, slots=True)
class Faced(Fact):
    trait: str
    total: int
    against: Annotated[int, Secret.HORROR]
    failed: bool
    unhinged: bool
    madness: Annotated[int, Secret.MIND]
    sound_dice: Annotated[int, Secret.MIND]  # left in the Trait
    ended: bool


def fails(total: int, against: int) -> bool:
    """Only a lower total fails. A draw does not."""
    return total < against


def is_last_die(sheet: Sheet, key: str) -> bool:
    """Whether one more crack in this Trait would leave the character fully insane."""
    at_stake = [CENTRAL] if key == CENTRAL else sheet.sides
    return sheet.sound_dice(key) == 1 == sum(map(sheet.sound_dice, at_stake))


def usable_traits(sheet: Sheet) -> list[str]:
    """Those not fully cracked, with the most dice first, and last any that risks the end."""
    usable = [key for key in (*sheet.sides, CENTRAL) if sheet.sound_dice(key)]
    return sorted(usable, key=lambda key: (is_last_die(sheet, key), -sheet.traits[key].dice))


@dataclass(frozen=True, slots=True)
class MadnessRoll(Encounter[Sheet, Options]):
    horror: Horror[Rating]
    trait: Line = ""  # by name, as the player picks it; left out, the first on offer

    choices = ("trait",)

    def offers(self, sheet: Sheet, table: WarpTable) -> list[dict[str, Any]]:
        return [{"trait": sheet.traits[key].name} for key in usable_traits(sheet)] or [{}]

    def run(self, sheet: Sheet, table: WarpTable) -> Procedure[Sheet]:
        if sheet.is_lost:
            return sheet
        key = self._picked(sheet)
        against: int = yield self._horror_dice
        showing: Showing = yield self._pool(sheet, key)
        if failed := fails(showing.total, against):
            sheet = self._cracked(sheet, key, table)
        yield Faced(
            sheet.traits[key].name,
            showing.total,
            against,
            failed,
            showing.unhinged,
            sheet.mind.madness,
            sheet.sound_dice(key),
            sheet.is_lost,
        )
        return sheet

    def paths(self, sheet: Sheet, table: WarpTable) -> Iterator[Path[Sheet]]:
        """The odds of `run` without walking it: every pair of totals leads to one of two sheets."""
        key = self._picked(sheet)
        cracked, horror = self._cracked(sheet, key, table), self._horror_dice
        readings = sorted(replace(self._pool(sheet, key), cracked=0).readings().items())
        totals, shares = [showing.total for showing, _ in readings], [p for _, p in readings]
        lower = 0  # how many of the totals fail, which grows with the horror's
        for against, chance in sorted(horror.readings().items()):
            while lower < len(totals) and fails(totals[lower], against):
                lower += 1
            shared = ((horror, against),)
            if lower:
                yield Path(cracked, chance * sum(shares[:lower]), shared)
            if lower < len(totals):
                yield Path(sheet, chance * sum(shares[lower:]), shared)

    @property
    def _horror_dice(self) -> Total:
        return Total(HORROR, self.horror.rating.dice)

    def _picked(self, sheet: Sheet) -> str:
        if not self.trait:
            return usable_traits(sheet)[0]
        key = next((key for key, trait in sheet.traits.items() if trait.name == self.trait), None)
        if key is None:
            raise Illegal(f"{self.trait} is no longer on the sheet.")
        if not sheet.sound_dice(key):
            raise Illegal(f"{self.trait} is fully cracked, and cannot be picked against a horror.")
        return key

    def _pool(self, sheet: Sheet, key: str) -> Pool:
        """A penalty die for each point of Madness."""
        return Pool.of(RESIST, sheet.traits[key].dice, -sheet.mind.madness, sheet.cracked_dice(key))

    def _cracked(self, sheet: Sheet, key: str, table: WarpTable) -> Sheet:
        return sheet.with_crack(Crack(key, table.today, self.horror.key), madness=1)
