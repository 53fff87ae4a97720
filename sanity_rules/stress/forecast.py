"""The odds of an attack, without walking every total of every die.

They use the very rolls, `Blow.harm` and `suffer` that play does, and merge equal harm in between.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Mapping
from enum import StrEnum
from functools import lru_cache, partial, reduce
from operator import mul

from sanity_rules.dice import merged
from sanity_rules.odds import branches
from sanity_rules.stress.attack import DAMAGE, Attack
from sanity_rules.stress.damage import Damage
from sanity_rules.stress.harm import Blow, Harm, felling, killing, suffer, throws
from sanity_rules.stress.hero import Hero
from sanity_rules.stress.options import Options
from sanity_rules.stress.rating import Rating
from sanity_rules.stress.sheet import SAVES, Sheet, Side, StressTable, Track
from sanity_rules.system import End, Ends, Wear

Spread = Mapping[int, float]

# What advice picks from. Each deals at least as much stress, and more damage, than the last.
RATINGS = tuple(
    Rating(Damage.parse(text))
    for text in (
        *("1d4", "1d6+1", "1d8+2", "2d6+2", "2d6+3", "2d8+4", "2d10+5", "3d10+5", "3d12+6"),
        *("4d12+6", "5d12+7", "6d12+8", "8d12+8", "10d12+10", "14d12+10", "20d12+10"),
    )
)


def _plus(left: Spread, right: Spread) -> Spread:
    """The sum of two independent amounts. Each total is one dot product, for there can be 2,000."""
    if len(left) == 1 or len(right) == 1:
        return {a + b: p * q for a, p in left.items() for b, q in right.items()}
    low = min(left) + min(right)
    up = [left.get(points, 0.0) for points in range(min(left), max(left) + 1)]
    down = [right.get(points, 0.0) for points in range(max(right), min(right) - 1, -1)]
    return merged(
        (total, sum(map(mul, up[max(shift, 0) :], down[max(-shift, 0) :])))
        for total, shift in enumerate(range(1 - len(down), len(up)), low)
    )


def _added(spreads: Iterable[Spread]) -> Spread:
    return reduce(_plus, spreads, {0: 1.0})


@lru_cache(maxsize=256)
def _harms(blow: Blow, options: Options) -> dict[Harm, float]:
    amount = blow.part.amount
    rolls = throws(amount, DAMAGE, critical=blow.critical)
    totals = _added(roll.readings() for roll in rolls) if rolls else {amount.modifier: 1.0}
    return merged(zip(blow.harms(totals, options), totals.values(), strict=True))


class _Onslaught:
    """All the harm of some blows, as three independent things to be added up.

    The dice of a type decide its hit points or its stress. Only psychic damage can decide both,
    so it stays whole, beside the hit points and the stress of all the rest.
    """

    def __init__(self, hits: tuple[Blow, ...], options: Options) -> None:
        self.psychic, body, mind = {Harm(): 1.0}, [], []
        for blow in hits:
            harms = _harms(blow, options)
            hit_points = merged((harm.hit_points, chance) for harm, chance in harms.items())
            stress = merged((harm.stress, chance) for harm, chance in harms.items())
            if len(hit_points) > 1 and len(stress) > 1:
                self.psychic = harms
            else:
                body.append(hit_points)
                mind.append(stress)
        self.points, self.chances = zip(*sorted(_added(body).items()), strict=True)
        self.mind = _added(mind)
        self.most = Harm(
            self.points[-1] + max(harm.hit_points for harm in self.psychic),
            max(self.mind) + max(harm.stress for harm in self.psychic),
        )
        self._known = lru_cache(maxsize=16)(self._alike)

    def alike(self, fells: int, kills: int, empties: int) -> dict[Harm, float]:
        """Each harm stands for all that end alike: the least that fells, kills, or does neither."""
        beyond = self.most.hit_points + 1  # Those whom it cannot reach share their odds.
        return self._known(min(fells, beyond), min(kills, beyond), min(empties, self.most.stress))

    def _alike(self, fells: int, kills: int, empties: int) -> dict[Harm, float]:
        points, chances = self.points, self.chances
        before_mind: defaultdict[int, defaultdict[int, float]]
        before_mind = defaultdict(partial(defaultdict, float))
        for harm, chance in self.psychic.items():
            up = bisect_left(points, min(fells, kills) - harm.hit_points)
            alive = bisect_left(points, kills - harm.hit_points)
            bands = (0, chances[:up]), (fells, chances[up:alive]), (kills, chances[alive:])
            for least, band in bands:
                if band:
                    before_mind[least][min(harm.stress, empties)] += chance * sum(band)
        more = merged((min(stress, empties), chance) for stress, chance in self.mind.items())
        return merged(
            (Harm(least, min(stress, empties)), chance)
            for least, so_far in before_mind.items()
            for stress, chance in _plus(so_far, more).items()
        )


_onslaught = lru_cache(maxsize=256)(_Onslaught)


class Outcome(StrEnum):
    STEADY = "steady"
    STRESSED = "stressed"
    FUGUE = "fugue"
    UNCONSCIOUS = "unconscious"  # in a Fugue State or not
    LOST = "lost"  # to a Breakdown, or to death


RANKS = {each: rank for rank, each in enumerate(Outcome)}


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
    body = Track(0, failures=SAVES) if is_dead else Track(sheet.hero.most_hit_points)
    mind = Track(points, sheet.mind.dice_spent, sheet.mind.successes, failures, hours)
    return Sheet(sheet.hero, body, mind)


@lru_cache(maxsize=1024)
def _suffered(sheet: Sheet, harm: Harm, critical: bool) -> End:
    ((after, _),) = branches(partial(suffer, sheet, harm, critical))
    return RANKS[outcome(sheet, after)], _wear_of(after)


class AttackOdds:
    """One attack's odds against any sheet."""

    def __init__(self, attack: Attack, table: StressTable) -> None:
        self.attack, self.table = attack, table
        self.harms: dict[tuple[Hero, int, int], dict[Harm, float]] = {}

    def __call__(self, sheet: Sheet) -> Ends | None:
        if sheet.is_lost:
            return None
        found: dict[End, float] = {}
        points = sheet.mind.points
        is_whole = points and sheet.is_conscious
        for harm, chance in self._harms_to(sheet).items():
            if is_whole and not harm.hit_points:  # most attacks, which need no sheet made
                left = max(points - harm.stress, 0)
                end: End = RANKS[_outcome_on_foot(points, left)], (left, 0, 0, False)
            else:
                end = _suffered(sheet, harm, self.attack.critical)
            found[end] = found.get(end, 0) + chance
        return found

    def _harms_to(self, sheet: Sheet) -> dict[Harm, float]:
        """They are the same whatever the state of the mind."""
        key = sheet.hero, sheet.body.points, sheet.temporary_hit_points
        if key not in self.harms:
            self.harms[key] = self._work_out(sheet)
        return self.harms[key]

    def _work_out(self, sheet: Sheet) -> dict[Harm, float]:
        attack, options = self.attack, self.table.options
        if attack.passes_by(sheet, self.table):
            return {Harm(): 1.0}
        roll = attack.saving_throw(sheet)
        limits = felling(sheet) + (not sheet.is_conscious), killing(sheet), sheet.most(Side.MIND)
        return merged(
            (harm, chance * share)
            for saved, chance in (roll.readings() if roll else {False: 1.0}).items()
            for harm, share in _onslaught(attack.blows(sheet, saved=saved), options)
            .alike(*limits)
            .items()
        )
