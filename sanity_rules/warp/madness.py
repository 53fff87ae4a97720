"""The Madness roll: a Trait of the player's choice against the GM's one roll for the horror."""

from dataclasses import dataclass
from datetime import date
from typing import Annotated

from sanity_rules.action import Encounter, Horror
from sanity_rules.bounds import Line
from sanity_rules.dice import Step
from sanity_rules.procedure import Fact, Procedure
from sanity_rules.secrecy import Secret
from sanity_rules.totals import SumWorking, Total
from sanity_rules.warp import refusals
from sanity_rules.warp.options import Options
from sanity_rules.warp.pool import Pool, PoolWorking, Showing
from sanity_rules.warp.rating import Rating
from sanity_rules.warp.sheet import CENTRAL, Crack, Sheet, WarpTable

RESIST = Step("warp.resist", PoolWorking, secret=Secret.MIND)
HORROR = Step("warp.horror", SumWorking, by_storyteller=True, shared=True, secret=Secret.HORROR)


@dataclass(frozen=True, slots=True)
class Faced(Fact):
    id = "warp.faced"

    trait: str
    total: int
    against: Annotated[int | None, Secret.HORROR]
    failed: bool
    unhinged: bool
    madness: Annotated[int | None, Secret.MIND]
    sound_dice: Annotated[int | None, Secret.MIND]  # left in the Trait
    ended: bool


def fails(total: int, against: int) -> bool:
    """Only a lower total fails. A draw does not."""
    return total < against


def is_last_die(sheet: Sheet, key: str) -> bool:
    """Whether one more crack in this Trait would leave the character fully insane."""
    return _is_last_die(sheet.sound, key)


def _is_last_die(sound: dict[str, int], key: str) -> bool:
    return sound[key] == 1 and (key == CENTRAL or sum(sound.values()) - sound[CENTRAL] == 1)


def usable_traits(sheet: Sheet) -> list[str]:
    """Those not fully cracked, with the most dice first, and last any that risks the end."""
    sound = sheet.sound
    usable = [key for key in (*sheet.sides, CENTRAL) if sound[key]]
    return sorted(usable, key=lambda key: (_is_last_die(sound, key), -sheet.traits[key].dice))


def resisting(sheet: Sheet, key: str) -> Pool:
    """A penalty die for each point of Madness."""
    return Pool.of(RESIST, sheet.traits[key].dice, -sheet.mind.madness, sheet.cracked_dice(key))


def cracked(sheet: Sheet, key: str, since: date = date.min, horror: str = "") -> Sheet:
    return sheet.with_crack(Crack(key, since, horror), madness=1)


@dataclass(frozen=True, slots=True)
class MadnessRoll(Encounter[Sheet, Options]):
    horror: Horror[Rating]
    trait: Line = ""  # by name, as the player picks it; left out, the first on offer

    id = "warp.madness_roll"
    choices = ("trait",)

    def offers(self, sheet: Sheet, table: WarpTable) -> list[dict[str, object]]:
        return [{"trait": sheet.traits[key].name} for key in usable_traits(sheet)] or [{}]

    def run(self, sheet: Sheet, table: WarpTable) -> Procedure[Sheet]:
        if sheet.is_lost:
            return sheet
        key = self.picked(sheet)
        against: int = yield self.horror_dice
        showing: Showing = yield resisting(sheet, key)
        if failed := fails(showing.total, against):
            sheet = cracked(sheet, key, table.today, self.horror.key)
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

    @property
    def horror_dice(self) -> Total:
        return Total(HORROR, self.horror.rating.dice)

    def picked(self, sheet: Sheet) -> str:
        if not self.trait:
            return usable_traits(sheet)[0]
        key = next((key for key, trait in sheet.traits.items() if trait.name == self.trait), None)
        if key is None:
            raise refusals.NoSuchTrait(self.trait)
        if not sheet.sound_dice(key):
            raise refusals.UselessAgainstHorror(self.trait)
        return key
