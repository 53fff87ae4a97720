"""Ordinary rolls. Madness does not touch them, but cracks do."""

from dataclasses import dataclass, replace
from typing import Annotated

from sanity_rules.action import Action
from sanity_rules.bounds import Between, Line
from sanity_rules.dice import Step
from sanity_rules.procedure import Fact, Procedure
from sanity_rules.scores import HasScore, Score, Verdict, contest
from sanity_rules.totals import SumWorking, Total
from sanity_rules.warp import refusals
from sanity_rules.warp.options import Options
from sanity_rules.warp.pool import Pool, PoolWorking, Showing
from sanity_rules.warp.sheet import MAX_EXPERIENCE, Sheet, WarpTable

ORDINARY = Step("warp.ordinary", PoolWorking)
OPPOSITION = Step("warp.opposition", SumWorking, by_storyteller=True)

UNTRAINED = 2  # dice, with no Trait

Extra = Annotated[int, Between(0, 5)]


@dataclass(frozen=True, slots=True)
class Rolled(Fact, HasScore):
    id = "warp.rolled"

    trait: str
    total: int
    against: int | None  # higher wins, and equal is a draw
    unhinged: bool
    experience: bool

    @property
    def score(self) -> Score:
        if self.against is None:
            return Score(self.total, Verdict.OPEN)
        return Score(self.total, contest(self.total, self.against))


@dataclass(frozen=True, slots=True)
class TraitRoll(Action[Sheet, Options]):
    trait: Line = ""  # its key
    bonus: Extra = 0
    penalty: Extra = 0
    experience: bool = False  # use a die of the experience pool, as one more bonus die
    against: Annotated[int, Between(0, 60)] = 0
    against_dice: Annotated[int, Between(0, 10)] = 0

    id = "warp.trait_roll"
    topic = "roll"
    by_player = True
    public = True

    def run(self, sheet: Sheet, table: WarpTable) -> Procedure[Sheet]:
        if self.against and self.against_dice:
            raise refusals.TwoOpponents
        if self.experience:
            sheet = use_experience(sheet)
        name, dice, cracked = "", UNTRAINED, 0
        if self.trait:
            trait = sheet.trait(self.trait)
            name, dice, cracked = trait.name, trait.dice, sheet.cracked_dice(self.trait)
        edge = self.bonus + self.experience - self.penalty
        showing: Showing = yield Pool.of(
            ORDINARY, dice, edge, cracked, against=self.against, against_dice=self.against_dice
        )
        against = self.against or None
        if self.against_dice:
            against = yield Total(OPPOSITION, self.against_dice)
        yield Rolled(name, showing.total, against, showing.unhinged, self.experience)
        return sheet


def use_experience(sheet: Sheet) -> Sheet:
    person = sheet.person
    if not person.experience_left:
        raise refusals.NoExperienceLeft
    return replace(sheet, person=replace(person, experience_used=person.experience_used + 1))


@dataclass(frozen=True, slots=True)
class ExperienceGained(Fact):
    id = "warp.experience_gained"

    dice: int
    pool: int


@dataclass(frozen=True, slots=True)
class AwardExperience(Action[Sheet, Options]):
    dice: Annotated[int, Between(1, 5)] = 1

    id = "warp.award_experience"
    topic = "award"

    def run(self, sheet: Sheet, table: WarpTable) -> Procedure[Sheet]:
        pool = sheet.person.experience + self.dice
        if pool > MAX_EXPERIENCE:
            raise refusals.ExperiencePoolFull(MAX_EXPERIENCE)
        yield ExperienceGained(self.dice, pool)
        return replace(sheet, person=replace(sheet.person, experience=pool))
