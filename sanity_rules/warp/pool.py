"""A Trait's dice: d6 summed, with bonus or penalty dice, and some of them cracked."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from math import comb
from typing import NamedTuple

from sanity_rules.chance import chance_that
from sanity_rules.dice import Faces, Roll, Step, Working, merged
from sanity_rules.totals import ways

SIDES = 6


class Showing(NamedTuple):
    total: int
    unhinged: bool  # a cracked die is the highest of those kept, or tied for it


@dataclass(frozen=True, slots=True)
class PoolWorking(Working):
    edge: int
    cracked: int
    total: int | None = None


@dataclass(frozen=True, slots=True)
class Pool(Roll[Showing]):
    """The first `cracked` faces are those of the cracked dice."""

    edge: int = 0  # bonus dice less penalty dice; so many of `count` are dropped
    cracked: int = 0
    # What an ordinary roll has to beat, for its chances: a number, or the GM's dice.
    against: int = 0
    against_dice: int = 0

    @classmethod
    def of(
        cls, step: Step[Working], dice: int, edge: int, cracked: int = 0, **against: int
    ) -> "Pool":
        return cls(step, dice + abs(edge), edge, cracked, **against)

    @property
    def sides(self) -> int:
        return SIDES

    @property
    def keep(self) -> int:
        return self.count - abs(self.edge)

    def kept(self, faces: Faces) -> list[int]:
        """The places of the dice that count. The sort is stable, so a tie keeps a cracked die."""
        best_first = -1 if self.edge > 0 else 1
        return sorted(range(self.count), key=lambda place: best_first * faces[place])[: self.keep]

    def _cracked_on_top(self, faces: Faces) -> list[int]:
        kept = self.kept(faces)
        top = max(faces[place] for place in kept)
        return [place for place in kept if place < self.cracked and faces[place] == top]

    def read(self, faces: Faces) -> Showing:
        return Showing(
            sum(faces[place] for place in self.kept(faces)), bool(self._cracked_on_top(faces))
        )

    def readings(self) -> Mapping[Showing, float]:
        return _showings(self.count, self.edge, self.cracked)

    def totals(self) -> dict[int, float]:
        """The chance of each total, whatever the cracked dice show. Low dice mirror high ones."""
        rolls, mirror = SIDES**self.count, (SIDES + 1) * self.keep
        sums = _highest(self.count, SIDES, self.keep).items()
        return {mirror - total if self.edge < 0 else total: made / rolls for total, made in sums}

    def working(self, faces: Faces | None) -> PoolWorking:
        total = None if faces is None else self.read(faces).total
        return PoolWorking(self.edge, self.cracked, total)

    def marks(self, faces: Faces) -> tuple[str, ...]:
        kept, on_top = self.kept(faces), self._cracked_on_top(faces)

        def mark(place: int) -> str:
            if place >= self.cracked:
                return "plain" if place in kept else "dropped"
            if place in on_top:
                return "unhinged"
            return "cracked" if place in kept else "cracked-dropped"

        return tuple(map(mark, range(self.count)))

    def chances(self) -> dict[str, float]:
        readings, chances = self.readings(), {}
        if self.against or self.against_dice:
            lowest, rolls = self.against + self.against_dice, SIDES**self.against_dice
            leads = merged(
                (showing.total - total, chance * made / rolls)
                for showing, chance in readings.items()
                for total, made in enumerate(ways(self.against_dice, SIDES), lowest)
            )
            chances["success"] = chance_that(lambda lead: lead > 0, leads)
            chances["draw"] = chance_that(lambda lead: lead == 0, leads)
        if self.cracked:
            chances["unhinged"] = chance_that(lambda showing: showing.unhinged, readings)
        return chances


@lru_cache(maxsize=1024)
def _highest(count: int, sides: int, keep: int) -> dict[int, int]:
    """In how many ways the highest `keep` of these dice make each sum."""
    if not keep:
        return {0: sides**count}
    if not sides:
        return {}
    if keep == count:
        return dict(enumerate(ways(count, sides), count))
    sums: defaultdict[int, int] = defaultdict(int)
    for on_top in range(count + 1):
        kept, placings = min(on_top, keep), comb(count, on_top)
        for rest, made in _highest(count - on_top, sides - 1, keep - kept).items():
            sums[kept * sides + rest] += placings * made
    return sums


def _weighted(count: int, edge: int, cracked: int) -> Iterator[tuple[Showing, float]]:
    """Sort the rolls by the highest kept face, and by how many dice fall under it.

    Ties keep cracked dice, so a roll is unhinged just when a cracked die shows that face.
    """
    keep, skipped, rolls = count - abs(edge), max(-edge, 0), SIDES**count
    placings = comb(count, cracked)
    for top in range(1, SIDES + 1):
        for under in range(count - skipped):
            every = calm = 0  # the ways for the other dice, and for where the cracked ones are
            for over in range(skipped + 1):
                made = comb(count, under) * comb(count - under, over) * (SIDES - top) ** over
                every += made * placings
                calm += made * comb(under + over, cracked)
            on_top = min(count - skipped - under, keep)
            for rest, made in _highest(under, top - 1, keep - on_top).items():
                for unhinged, share in ((False, calm), (True, every - calm)):
                    if share:
                        chance = made * share / (rolls * placings)
                        yield Showing(on_top * top + rest, unhinged), chance


@lru_cache(maxsize=1024)
def _showings(count: int, edge: int, cracked: int) -> dict[Showing, float]:
    return merged(_weighted(count, edge, cracked))
