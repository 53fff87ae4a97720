"""Cracks that the GM gives or mends by hand."""

from dataclasses import dataclass
from typing import Annotated

from sanity_rules.action import Action
from sanity_rules.bounds import Between, Line, Name
from sanity_rules.procedure import Fact, Procedure
from sanity_rules.secrecy import Secret
from sanity_rules.warp import refusals
from sanity_rules.warp.options import Options
from sanity_rules.warp.sheet import CENTRAL, Crack, Sheet, WarpTable


@dataclass(frozen=True, slots=True)
class Cracked(Fact):
    id = "warp.cracked"
    secret = Secret.MIND

    trait: str
    cause: str
    ended: bool


@dataclass(frozen=True, slots=True)
class CrackTrait(Action[Sheet, Options]):
    """A crack with no roll and no Madness, such as one copied from a paper sheet."""

    trait: Name
    cause: Line = ""

    id = "warp.crack_trait"
    in_play = False

    def run(self, sheet: Sheet, table: WarpTable) -> Procedure[Sheet]:
        name = sheet.trait(self.trait).name
        if not sheet.sound_dice(self.trait):
            raise refusals.AlreadyFullyCracked(name)
        sheet = sheet.with_crack(Crack(self.trait, table.today, cause=self.cause))
        yield Cracked(name, self.cause, sheet.is_lost)
        return sheet


@dataclass(frozen=True, slots=True)
class Mended(Fact):
    id = "warp.mended"
    secret = Secret.MIND

    trait: str
    cracks: int  # left in it


def mend(sheet: Sheet, crack: Crack) -> Procedure[Sheet]:
    sheet = sheet.without_crack(crack)
    yield Mended(sheet.traits[crack.trait].name, len(sheet.cracks_in(crack.trait)))
    return sheet


@dataclass(frozen=True, slots=True)
class MendCrack(Action[Sheet, Options]):
    trait: Name
    place: Annotated[int, Between(0, 99)] = 0  # among the Trait's cracks, from the oldest

    id = "warp.mend_crack"
    in_play = False

    def run(self, sheet: Sheet, table: WarpTable) -> Procedure[Sheet]:
        cracks = sheet.cracks_in(self.trait)
        if self.place >= len(cracks):
            raise refusals.NoSuchCrack
        return mend(sheet, cracks[self.place])


def at_the_brink(sheet: Sheet) -> Sheet:
    """Take back the newest of the cracks that make the character fully insane."""
    while sheet.is_lost:
        central = not sheet.sound_dice(CENTRAL)
        fatal = [crack for crack in sheet.mind.cracks if (crack.trait == CENTRAL) == central]
        sheet = sheet.without_crack(fatal[-1])
    return sheet
