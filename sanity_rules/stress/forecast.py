"""The odds of an attack, and what a forecast keeps of a sheet from one step to the next."""

from collections import defaultdict
from enum import StrEnum
from functools import lru_cache, partial

from sanity_rules.dice import merged
from sanity_rules.odds import branches
from sanity_rules.stress.attack import Attack
from sanity_rules.stress.damage import Damage
from sanity_rules.stress.harm import Harm, felling, killing, suffer
from sanity_rules.stress.hero import Hero
from sanity_rules.stress.onslaught import onslaught
from sanity_rules.stress.rating import Rating
from sanity_rules.stress.sheet import SAVES, Sheet, Side, StressTable, Track
from sanity_rules.system import End, Ends, Wear

# What advice picks from. Each deals at least as much stress, and more damage, than the last.
RATINGS = tuple(
    Rating(Damage.parse(text))
    for text in (
        *("1d4", "1d6+1", "1d8+2", "2d6+2", "2d6+3", "2d8+4", "2d10+5", "3d10+5", "3d12+6"),
        *("4d12+6", "5d12+7", "6d12+8", "8d12+8", "10d12+10", "14d12+10", "20d12+10"),
    )
)


class Outcome(StrEnum):
    STEADY = "steady"
    STRESSED = "stressed"
    FUGUE = "fugue"
    UNCONSCIOUS = "unconscious"  # in a Fugue State or not
    LOST = "lost"  # to a Breakdown, or to death


RANKS = {each: rank for rank, each in enumerate(Outcome)}
_unhurt = lru_cache(maxsize=64)(Track)


def outcome(before: Sheet, after: Sheet) -> Outcome:
    if after.is_lost:
        return Outcome.LOST
    if not after.is_conscious:
        return Outcome.UNCONSCIOUS
    return _outcome_on_foot(before.mind.points, after.mind.points)


def _outcome_on_foot(points: int, left: int) -> Outcome:
    if not left:
        return Outcome.FUGUE
    return Outcome.STRESSED if left < points else Outcome.STEADY


def essence(sheet: Sheet) -> Sheet:
    """A story's forecast follows stress, and takes it that wounds are healed between its steps.

    Following hit points too would make thousands of states of each character.
    """
    return left_at(_wear_of(sheet), sheet.calmed())


def _wear_of(sheet: Sheet) -> Wear:
    mind = sheet.mind
    return mind.points, mind.failures, mind.hours, sheet.body.is_over


def left_at(wear: Wear, sheet: Sheet) -> Sheet:
    points, failures, hours, is_dead = wear
    body = Track(0, failures=SAVES) if is_dead else _unhurt(sheet.hero.most_hit_points)
    mind = Track(points, sheet.mind.dice_spent, sheet.mind.successes, failures, hours)
    return Sheet(sheet.hero, body, mind)


@lru_cache(maxsize=1024)
def _suffered(sheet: Sheet, hit_points: int, stress: int, critical: bool) -> End:
    ((after, _),) = branches(partial(suffer, sheet, Harm(hit_points, stress), critical))
    return RANKS[outcome(sheet, after)], _wear_of(after)


class AttackOdds:
    """One attack's odds against any sheet."""

    def __init__(self, attack: Attack, table: StressTable) -> None:
        self.attack, self.table = attack, table
        self.harms: dict[tuple[Hero, int, int], dict[Harm, float]] = {}

    def __call__(self, sheet: Sheet) -> Ends | None:
        if sheet.is_lost:
            return None
        found: defaultdict[End, float] = defaultdict(float)
        points, kills, critical = sheet.mind.points, killing(sheet), self.attack.critical
        is_on_foot = sheet.is_conscious
        for harm, chance in self._harms_to(sheet).items():
            if not points:  # Any stress at all is then one failure, however much it is.
                found[_suffered(sheet, harm.hit_points, min(harm.stress, 1), critical)] += chance
            elif not is_on_foot or harm.hit_points >= kills:
                found[_suffered(sheet, *harm, critical)] += chance
            else:  # most attacks, which need no sheet made
                left = max(points - harm.stress, 0)
                result = Outcome.UNCONSCIOUS if harm.hit_points else _outcome_on_foot(points, left)
                found[RANKS[result], (left, 0, 0, False)] += chance
        return found

    def _harms_to(self, sheet: Sheet) -> dict[Harm, float]:
        """They are the same whatever the state of the mind."""
        key = sheet.hero, sheet.body.points, sheet.temporary_hit_points
        return self.harms.get(key) or self.harms.setdefault(key, self._work_out(sheet))

    def _work_out(self, sheet: Sheet) -> dict[Harm, float]:
        attack, options = self.attack, self.table.options
        if attack.passes_by(sheet, self.table):
            return {Harm(): 1.0}
        roll = attack.saving_throw(sheet)
        limits = felling(sheet) + (not sheet.is_conscious), killing(sheet), sheet.most(Side.MIND)
        found: list[tuple[Harm, float]] = []
        for saved, chance in (roll.readings() if roll else {False: 1.0}).items():
            harms = onslaught(attack.blows(sheet, saved=saved), options).alike(*limits)
            found += [(harm, chance * share) for harm, share in harms.items()]
        return merged(found)
