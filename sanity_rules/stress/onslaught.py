"""The odds of the harm that some blows do, without walking every total of every die.

They use the very rolls and `Blow.harms` that play does, and merge equal harm in between.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache, partial, reduce
from operator import mul

from sanity_rules.dice import merged
from sanity_rules.stress.attack import DAMAGE
from sanity_rules.stress.harm import Blow, Harm, throws
from sanity_rules.stress.options import Options

Chances = Mapping[int, float]


def plus(left: Chances, right: Chances) -> dict[int, float]:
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


def _added(amounts: Iterable[Chances]) -> Chances:
    return reduce(plus, amounts, {0: 1.0})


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
        self.worst = Harm(
            self.points[-1] + max(harm.hit_points for harm in self.psychic),
            max(self.mind) + max(harm.stress for harm in self.psychic),
        )
        self._known = lru_cache(maxsize=16)(self._alike)

    def apart(self) -> Iterator[tuple[float, Chances, Chances]]:
        """Cases in which hit points and stress are independent: the chance, and those of each."""
        body = dict(zip(self.points, self.chances, strict=True))
        for harm, chance in self.psychic.items():
            yield chance, plus(body, {harm.hit_points: 1.0}), plus(self.mind, {harm.stress: 1.0})

    def alike(self, fells: int, kills: int, empties: int) -> dict[Harm, float]:
        """Each harm stands for all that end alike: the least that fells, kills, or does neither."""
        beyond = self.worst.hit_points + 1  # Those whom it cannot reach share their odds.
        return self._known(min(fells, beyond), min(kills, beyond), min(empties, self.worst.stress))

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
            for stress, chance in plus(so_far, more).items()
        )


onslaught = lru_cache(maxsize=256)(_Onslaught)
