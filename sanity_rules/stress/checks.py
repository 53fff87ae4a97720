"""Ordinary rolls: checks, saves, attacks, and the damage that a character deals."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from sanity_rules.action import Action
from sanity_rules.bounds import Between, Name
from sanity_rules.dice import Step
from sanity_rules.errors import Hindrance
from sanity_rules.procedure import Fact, Procedure
from sanity_rules.scores import VERDICTS, HasScore, Score
from sanity_rules.stress import refusals
from sanity_rules.stress.d20 import EDGES, AttackRoll, D20Working, Edge, Natural
from sanity_rules.stress.damage import Damage
from sanity_rules.stress.harm import Blow, total
from sanity_rules.stress.hero import ABILITIES, DEX, SKILLS, STR, Hero
from sanity_rules.stress.options import Options
from sanity_rules.stress.sheet import Sheet, StressTable
from sanity_rules.totals import SumWorking

CHECK = Step("stress.check", D20Working)
DEALT = Step("stress.dealt", SumWorking)

INITIATIVE = "Initiative"


class Test(StrEnum):
    CHECK = "check"
    SAVE = "save"
    ATTACK = "attack"


def roll_name(ability: str, test: Test) -> str:
    """The key of an ability's save or attack, such as "Wisdom save". Logs and prompts store it."""
    return f"{ability} {test}"


def parse_roll(name: str) -> tuple[str, Test]:
    """The trait and the kind of roll that a key names. A check's key is its trait."""
    ability, _, test = name.partition(" ")
    if ability in ABILITIES and test in (Test.SAVE, Test.ATTACK):
        return ability, Test(test)
    return name, Test.CHECK


def modifiers(hero: Hero) -> dict[str, int]:
    """Every d20 roll on the sheet, by name: "Wisdom", "Wisdom save", "Stealth" and so on."""
    return {
        **{name: hero.modifier(name) for name in ABILITIES},
        **{roll_name(name, Test.SAVE): hero.save(name) for name in ABILITIES},
        **{roll_name(name, Test.ATTACK): hero.attack(name) for name in ABILITIES},
        **{name: hero.skill(name) for name in SKILLS},
        INITIATIVE: hero.modifier(DEX),
    }


def fails_outright(sheet: Sheet, ability: str) -> bool:
    """The unconscious fail Strength and Dexterity saves. A Fugue State spoils no save."""
    return not sheet.is_conscious and ability in (STR, DEX)


def why_unable(sheet: Sheet) -> Hindrance | None:
    if not sheet.is_conscious:
        return refusals.Unconscious()
    return None if sheet.mind.points or sheet.mind.is_over else refusals.Incapacitated()


@dataclass(frozen=True, slots=True)
class Checked(Fact, HasScore):
    id = "stress.checked"

    name: str
    test: Test
    edge: Edge
    natural: int
    total: int
    dc: int | None
    passed: bool | None

    @property
    def score(self) -> Score:
        return Score(self.total, VERDICTS[self.passed])


@dataclass(frozen=True, slots=True)
class FailedOutright(Fact):
    id = "stress.failed_outright"

    name: str


def roll_d20(
    name: str, test: Test, edge: Edge, modifier: int, dc: int | None = None
) -> Procedure[None]:
    kind = AttackRoll if test is Test.ATTACK else Natural
    roll = kind(CHECK, edge.dice, edge, modifier, dc, name)
    natural = yield roll
    passed = roll.succeeds(natural) if dc else None
    yield Checked(name, test, edge, natural, natural + modifier, dc, passed)


@dataclass(frozen=True, slots=True)
class Check(Action[Sheet, Options]):
    name: Name
    edge: Edge = Edge.NONE
    bonus: Annotated[int, Between(-20, 20)] = 0
    dc: Annotated[int, Between(1, 40)] | None = None  # for an attack, the Armor Class

    id = "stress.check"
    topic = "roll"
    by_player = True
    public = True
    in_play = False  # a Berserk character still attacks
    choices = ("edge",)

    def offers(self, sheet: Sheet, table: StressTable) -> list[dict[str, object]]:
        return EDGES

    def hindrance(self, sheet: Sheet, table: StressTable) -> Hindrance | None:
        """A save is no action, and everyone has a place in a fight."""
        is_passive = parse_roll(self.name)[1] is Test.SAVE or self.name == INITIATIVE
        return None if is_passive else why_unable(sheet)

    def heading(self) -> str:
        return self.name

    def run(self, sheet: Sheet, table: StressTable) -> Procedure[Sheet]:
        modifier = modifiers(sheet.hero).get(self.name)
        if modifier is None:
            raise refusals.NoSuchRoll(self.name[:30])
        ability, test = parse_roll(self.name)
        if test is Test.SAVE and fails_outright(sheet, ability):
            yield FailedOutright(self.name)
            return sheet
        yield from roll_d20(self.name, test, self.edge, modifier + self.bonus, self.dc)
        return sheet


@dataclass(frozen=True, slots=True)
class Dealt(Fact):
    id = "stress.dealt"

    damage: str
    critical: bool
    hit_points: int
    stress: int
    by_type: dict[str, int]


@dataclass(frozen=True, slots=True)
class DealDamage(Action[Sheet, Options]):
    """Roll damage against someone who has no sheet here."""

    damage: Damage
    critical: bool = False

    id = "stress.deal_damage"
    topic = "roll"
    by_player = True
    public = True
    in_play = False

    def hindrance(self, sheet: Sheet, table: StressTable) -> Hindrance | None:
        return why_unable(sheet)

    def run(self, sheet: Sheet, table: StressTable) -> Procedure[Sheet]:
        by_type, stress = {}, 0
        for part in self.damage.parts:
            rolled = yield from total(part.amount, DEALT, critical=self.critical)
            harm = Blow(part, self.critical).harm(rolled, table.options)
            stress += harm.stress
            if harm.hit_points:
                by_type[part.type] = harm.hit_points
        yield Dealt(str(self.damage), self.critical, sum(by_type.values()), stress, by_type)
        return sheet
