"""What damage costs in hit points and in stress."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Annotated, NamedTuple

from sanity_rules.dice import Step, Working
from sanity_rules.procedure import Fact, Procedure
from sanity_rules.secrecy import Secret
from sanity_rules.stress.damage import Amount, Damage, Part
from sanity_rules.stress.hero import Defence
from sanity_rules.stress.options import Options, Psychic
from sanity_rules.stress.sheet import SAVES, Sheet
from sanity_rules.stress.side import Side
from sanity_rules.totals import Total


class Harm(NamedTuple):
    hit_points: int = 0
    stress: int = 0


def throws(amount: Amount, step: Step[Working], *, critical: bool = False) -> list[Total]:
    """One roll for each size of die, the last with the modifier. A critical doubles the dice."""
    last = len(amount.dice)
    return [
        Total(step, count * (1 + critical), die=sides, modifier=amount.modifier * (place == last))
        for place, (count, sides) in enumerate(amount.dice, 1)
    ]


def total(amount: Amount, step: Step[Working], *, critical: bool = False) -> Procedure[int]:
    points = 0 if amount.dice else amount.modifier
    for roll in throws(amount, step, critical=critical):
        points += yield roll
    return max(points, 0)


@dataclass(frozen=True, slots=True)
class Blow:
    """One type of damage against one character, before its dice are rolled."""

    part: Part
    critical: bool = False
    saved: bool = False
    defence: Defence = Defence.NONE
    rolled: int | None = None  # the total, if it was called out at the table

    def harm(self, rolled: int, options: Options) -> Harm:
        return self.harms([rolled], options)[0]

    def harms(self, totals: Iterable[int], options: Options) -> list[Harm]:
        """Stress is the number of dice plus the modifier, whatever the dice show.

        That is the lowest that they can roll, so no damage always means no stress.
        """
        amount, lessened = self.part.amount, map(self._lessened, totals)
        psychic = options.psychic if self.part.type == "psychic" else Psychic.ORDINARY
        if self.part.direct or psychic is Psychic.STRESS:
            return [Harm(0, points) for points in lessened]
        if psychic is Psychic.BOTH:
            return [Harm(points, points) for points in lessened]
        least = amount.count * (1 + self.critical) + amount.modifier
        stress = self._lessened(least) if options.damage_deals_stress else 0
        return [Harm(points, stress) for points in lessened]

    def _lessened(self, points: int) -> int:
        points = max(points, 0)
        return self.defence.against(points // 2 if self.saved else points)


def blows(damage: Damage, sheet: Sheet, *, critical: bool, saved: bool) -> tuple[Blow, ...]:
    hero = sheet.hero
    return tuple(Blow(part, critical, saved, hero.defence(part.type)) for part in damage.parts)


@dataclass(frozen=True, slots=True)
class Reckoned(Fact):
    """The working for one type of damage."""

    id = "stress.reckoned"
    secret = Secret.HORROR

    part: str
    rolled: int | None  # None for flat damage
    critical: bool
    saved: bool
    defence: Defence
    hit_points: int
    stress: int


@dataclass(frozen=True, slots=True)
class Struck(Fact):
    id = "stress.struck"

    hit_points: int
    stress: int
    critical: bool
    absorbed: int  # by temporary hit points
    hit_points_left: Annotated[int | None, Secret.SHEET]
    stress_points_left: Annotated[int | None, Secret.MIND]


@dataclass(frozen=True, slots=True)
class StruckAtZero(Fact):
    id = "stress.struck_at_zero"

    side: Side
    added: int
    failures: int


@dataclass(frozen=True, slots=True)
class KilledOutright(Fact):
    """The damage left over at 0 reached the hit point maximum."""

    id = "stress.killed_outright"


def strike(
    sheet: Sheet, hits: tuple[Blow, ...], step: Step[Working], options: Options
) -> Procedure[Sheet]:
    hit_points = stress = 0
    for blow in hits:
        rolled = blow.rolled
        if rolled is None:
            rolled = yield from total(blow.part.amount, step, critical=blow.critical)
        harm = blow.harm(rolled, options)
        shown = rolled if blow.part.amount.dice else None
        yield Reckoned(str(blow.part), shown, blow.critical, blow.saved, blow.defence, *harm)
        hit_points, stress = hit_points + harm.hit_points, stress + harm.stress
    return (yield from suffer(sheet, Harm(hit_points, stress), hits[0].critical))


def felling(sheet: Sheet) -> int:
    """The damage that leaves no hit points."""
    return sheet.temporary_hit_points + sheet.body.points


def killing(sheet: Sheet) -> int:
    """The damage that kills outright."""
    return felling(sheet) + sheet.hero.most_hit_points


def suffer(sheet: Sheet, harm: Harm, critical: bool) -> Procedure[Sheet]:
    absorbed = min(sheet.temporary_hit_points, harm.hit_points)
    body = sheet.body.lose(harm.hit_points - absorbed, critical=critical)
    mind = sheet.mind
    if mind.points or sheet.is_conscious:  # the counts pause while the character is unconscious
        mind = mind.lose(harm.stress, critical=critical)
    yield Struck(*harm, critical, absorbed, body.points, mind.points)
    if harm.hit_points >= killing(sheet):
        yield KilledOutright()
        body = body.fail(SAVES)
    elif body.failures > sheet.body.failures:
        yield StruckAtZero(Side.BODY, body.failures - sheet.body.failures, body.failures)
    if body.is_over and mind.is_over:
        mind = sheet.mind  # the dead have no Breakdown
    if mind.failures > sheet.mind.failures:
        yield StruckAtZero(Side.MIND, mind.failures - sheet.mind.failures, mind.failures)
    left = sheet.temporary_hit_points - absorbed
    return replace(sheet, body=body, mind=mind, temporary_hit_points=left)
