"""The odds of an attack, without walking every total of every die.

They use the very rolls, `Blow.harm` and `suffer` that play does, and merge equal harm in between.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache, partial, reduce
from operator import mul

from sanity_rules.dice import merged
from sanity_rules.odds import Path, paths
from sanity_rules.procedure import Procedure
from sanity_rules.stress.aftermath import follow
from sanity_rules.stress.attack import DAMAGE, Attack
from sanity_rules.stress.damage import Damage
from sanity_rules.stress.harm import Blow, Harm, felling, killing, suffer, throws
from sanity_rules.stress.options import Options
from sanity_rules.stress.rating import Rating
from sanity_rules.stress.sheet import Sheet, StressTable, Track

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
    return merged((blow.harm(rolled, options), chance) for rolled, chance in totals.items())


@lru_cache(maxsize=256)
def _spreads(hits: tuple[Blow, ...], options: Options) -> tuple[dict[Harm, float], Spread, Spread]:
    """All the harm, as three independent things to be added up.

    The dice of a type decide its hit points or its stress. Only psychic damage can decide both,
    so it stays whole, beside the hit points and the stress of all the rest.
    """
    psychic, body, mind = {Harm(): 1.0}, [], []
    for blow in hits:
        harms = _harms(blow, options)
        hit_points = merged((harm.hit_points, chance) for harm, chance in harms.items())
        stress = merged((harm.stress, chance) for harm, chance in harms.items())
        if len(hit_points) > 1 and len(stress) > 1:
            psychic = harms
        else:
            body.append(hit_points)
            mind.append(stress)
    return psychic, _added(body), _added(mind)


def essence(sheet: Sheet) -> Sheet:
    """A story's forecast follows stress, and takes it that wounds are healed between its steps.

    Following hit points too would make thousands of states of each character.
    """
    body = sheet.body if sheet.body.is_over else Track(sheet.hero.most_hit_points)
    return Sheet(sheet.calmed().hero, body, sheet.mind)


@lru_cache(maxsize=64)
def _alike(
    hits: tuple[Blow, ...], options: Options, fells: int, kills: int, empties: int
) -> dict[Harm, float]:
    """Each harm stands for all that end alike: the least that fells, or kills, or does neither."""
    psychic, body, mind = _spreads(hits, options)
    points, chances = zip(*sorted(body.items()), strict=True)
    before_mind: defaultdict[int, defaultdict[int, float]] = defaultdict(lambda: defaultdict(float))
    for harm, chance in psychic.items():
        standing = bisect_left(points, min(fells, kills) - harm.hit_points)
        alive = bisect_left(points, kills - harm.hit_points)
        bands = (0, chances[:standing]), (fells, chances[standing:alive]), (kills, chances[alive:])
        for least, band in bands:
            if band:
                before_mind[least][min(harm.stress, empties)] += chance * sum(band)
    more = merged((min(stress, empties), chance) for stress, chance in mind.items())
    return merged(
        (Harm(least, min(stress, empties)), chance)
        for least, so_far in before_mind.items()
        for stress, chance in _plus(so_far, more).items()
    )


def _suffered(sheet: Sheet, harm: Harm, critical: bool, table: StressTable) -> Procedure[Sheet]:
    return (yield from follow((yield from suffer(sheet, harm, critical)), table))


def attack_paths(attack: Attack, sheet: Sheet, table: StressTable) -> Iterator[Path[Sheet]]:
    """Exact in all but the hit points left to a character who stays on their feet."""
    if sheet.body.is_over or attack.passes_by(sheet, table):
        yield Path(sheet, 1.0)
        return
    roll = attack.saving_throw(sheet)
    limits = felling(sheet) + (not sheet.is_conscious), killing(sheet), max(sheet.mind.points, 1)
    harms = merged(
        (harm, chance * share)
        for saved, chance in (roll.readings() if roll else {False: 1.0}).items()
        for harm, share in _alike(attack.blows(sheet, saved=saved), table.options, *limits).items()
    )
    for harm, chance in harms.items():
        for path in paths(partial(_suffered, sheet, harm, attack.critical, table)):
            yield Path(path.result, chance * path.chance)
