"""Gaining a level."""

from dataclasses import dataclass, replace

from sanity_rules.action import Action, Terms
from sanity_rules.dice import Step
from sanity_rules.procedure import Fact, Procedure
from sanity_rules.stress.damage import MAX_POINTS
from sanity_rules.stress.hero import CHA, CON, STRESS_DIE, TOP_LEVEL, fixed
from sanity_rules.stress.options import Options
from sanity_rules.stress.sheet import Sheet, StressTable
from sanity_rules.totals import SumWorking, Total

HIT_DIE = Step("stress.level_hit_die", SumWorking)
STRESS = Step("stress.level_stress_die", SumWorking)


@dataclass(frozen=True, slots=True)
class Levelled(Fact):
    id = "stress.levelled"

    level: int
    hit_points: int
    stress_points: int


@dataclass(frozen=True, slots=True)
class AtTopLevel(Fact):
    id = "stress.at_top_level"


@dataclass(frozen=True, slots=True)
class LevelUp(Action[Sheet, Options]):
    """Each maximum grows by its die, rolled or fixed, and its modifier."""

    roll_hit_die: bool = False
    roll_stress_die: bool = False

    id = "stress.level_up"
    topic = "award"
    by_player = True
    needs_approval = True
    choices = ("roll_hit_die", "roll_stress_die")

    def terms(self, sheet: Sheet, table: StressTable) -> Terms:
        return Terms(amount=min(sheet.hero.level + 1, TOP_LEVEL))

    def offers(self, sheet: Sheet, table: StressTable) -> list[dict[str, object]]:
        if sheet.hero.level == TOP_LEVEL:
            return [{}]
        hit: dict[str, object] = {"roll_hit_die": True}
        stress: dict[str, object] = {"roll_stress_die": True}
        return [{}, hit | stress, hit, stress]

    def run(self, sheet: Sheet, table: StressTable) -> Procedure[Sheet]:
        hero = sheet.hero
        if hero.level == TOP_LEVEL:
            yield AtTopLevel()
            return sheet
        hit = (yield Total(HIT_DIE, 1, die=hero.hit_die)) if self.roll_hit_die else None
        stress = (yield Total(STRESS, 1, die=STRESS_DIE)) if self.roll_stress_die else None
        hit, stress = hit or fixed(hero.hit_die), stress or fixed(STRESS_DIE)
        level, hit_points = hero.level + 1, hero.gain(hit, CON)
        yield Levelled(level, hit_points, hero.gain(stress, CHA))
        hero = replace(
            hero,
            level=level,
            most_hit_points=min(hero.most_hit_points + hit_points, MAX_POINTS),
            stress_rolls={**hero.stress_rolls, str(level): stress},
        )
        return replace(sheet, hero=hero)


@dataclass(frozen=True, slots=True)
class HitDieChosen(Fact):
    id = "stress.hit_die_chosen"

    sides: int


@dataclass(frozen=True, slots=True)
class ChooseHitDie(Action[Sheet, Options]):
    """Answer the sheet's question, for a class that does not tell the hit die."""

    sides: int

    id = "stress.choose_hit_die"
    by_player = True
    in_play = False

    def run(self, sheet: Sheet, table: StressTable) -> Procedure[Sheet]:
        if not sheet.hero.asks_hit_die:
            return sheet
        yield HitDieChosen(self.sides)
        return replace(sheet, hero=replace(sheet.hero, hit_die=self.sides, asks_hit_die=False))
