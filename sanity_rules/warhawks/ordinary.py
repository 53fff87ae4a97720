"""What a character does in a scene: roll a stat, or push past their limits."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from sanity_rules.action import Action
from sanity_rules.bounds import Between, Line
from sanity_rules.chance import chance_that
from sanity_rules.dice import Faces, Step
from sanity_rules.procedure import Fact, Procedure
from sanity_rules.scores import VERDICTS, HasScore, Score
from sanity_rules.secrecy import Secret
from sanity_rules.totals import SumWorking, Total
from sanity_rules.warhawks.options import Options, Stat
from sanity_rules.warhawks.refusals import IsDown
from sanity_rules.warhawks.sheet import Sheet, WarhawksTable
from sanity_rules.warhawks.strain import RULINGS, Gain, Ruling, Verdict, gain_stress, take_damage


@dataclass(frozen=True, slots=True)
class StatWorking(SumWorking):
    stat: str = ""


STAT_ROLL = Step("warhawks.stat_roll", StatWorking)

Difficulty = Annotated[int, Between(1, 200)] | None


class Deed(Action[Sheet, Options]):
    """Something that a character does, and so cannot do while down."""

    __slots__ = ()

    def hindrance(self, sheet: Sheet, table: WarhawksTable) -> IsDown | None:
        return IsDown() if sheet.is_down(table.options) else None


@dataclass(frozen=True, slots=True)
class StatDice(Total):
    """A stat's dice, and the total that they need if the Storyteller has named a difficulty."""

    stat: str  # by the campaign's name for it
    target: int | None

    def working(self, faces: Faces | None) -> StatWorking:
        total = None if faces is None else self.total(faces)
        return StatWorking(self.modifier, self.target, total, self.stat)

    def chances(self) -> dict[str, float]:
        if (target := self.target) is None:
            return {}
        return {"success": chance_that(lambda total: total >= target, self.readings())}


@dataclass(frozen=True, slots=True)
class Rolled(Fact, HasScore):
    id = "warhawks.rolled"

    stat: str
    total: int
    difficulty: int | None
    success: bool | None  # None where the Storyteller judges the total
    dice_lost: Annotated[int | None, Secret.SHEET]  # to Wounds

    @property
    def score(self) -> Score:
        return Score(self.total, VERDICTS[self.success])


def roll_stat(
    sheet: Sheet, stat: Stat, difficulty: int | None, options: Options, extra: int, modifier: int
) -> Procedure[Rolled]:
    name, dice = options.stat_names.of(stat), sheet.dice(stat, options, extra)
    target = None if difficulty is None else options.to_beat(difficulty)
    total = yield StatDice(STAT_ROLL, dice, name, target, die=options.die, modifier=modifier)
    success = None if target is None else total >= target
    return Rolled(name, total, difficulty, success, max(sheet.stats.of(stat) + extra - dice, 0))


@dataclass(frozen=True, slots=True)
class StatRoll(Deed):
    stat: Stat
    difficulty: Difficulty = None
    extra: Annotated[int, Between(-10, 10)] = 0  # dice

    id = "warhawks.stat_roll"
    topic = "roll"
    by_player = True
    public = True

    def run(self, sheet: Sheet, table: WarhawksTable) -> Procedure[Sheet]:
        options = table.options
        yield (yield from roll_stat(sheet, self.stat, self.difficulty, options, self.extra, 0))
        return sheet


class Payment(StrEnum):
    STRESS = "stress"
    DAMAGE = "damage"


@dataclass(frozen=True, slots=True)
class Pushed(Fact):
    id = "warhawks.pushed"

    buys: str
    cost: int
    payment: Payment


@dataclass(frozen=True, slots=True)
class ExtraEffort(Deed):
    """Buy an action, movement or the like. It is bought whether or not the test is passed."""

    payment: Payment
    cost: Gain
    buys: Line = ""
    verdict: Ruling = Verdict.ROLL

    id = "warhawks.extra_effort"
    topic = "damage"
    by_player = True
    public = True
    rulings = RULINGS

    def run(self, sheet: Sheet, table: WarhawksTable) -> Procedure[Sheet]:
        yield Pushed(self.buys, self.cost, self.payment)
        pay = gain_stress if self.payment is Payment.STRESS else take_damage
        return (yield from pay(sheet, self.cost, self.verdict, table.options))
