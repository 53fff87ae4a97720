"""A pool of d10. A die at or over the difficulty is a success, and each 1 cancels one."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from math import comb
from typing import Annotated, NamedTuple

from sanity_rules.bounds import Between
from sanity_rules.chance import chance_that
from sanity_rules.dice import Faces, R, Roll, Working, merged

# A run of 10s may go on for ever. Past this length its chance is lost in a float's rounding.
LONGEST_RUN_OF_TENS = 17

MIN_DIFFICULTY, USUAL_DIFFICULTY, MAX_DIFFICULTY = 2, 6, 10
Difficulty = Annotated[int, Between(MIN_DIFFICULTY, MAX_DIFFICULTY)]


class Edition(StrEnum):
    TWENTIETH = "twentieth"
    REVISED = "revised"
    SECOND = "second"


@lru_cache(maxsize=1024)
def _net_successes(count: int, target: int) -> dict[int, float]:
    hit, miss, one = (11 - target) / 10, (target - 2) / 10, 0.1
    chances = [1.0]  # of each net from minus the dice so far to plus the dice so far
    for _ in range(count):
        row = [0.0, 0.0, *chances, 0.0, 0.0]
        chances = [a * hit + b * miss + c * one for a, b, c in zip(row, row[1:], row[2:])]  # noqa: B905
    return merged((max(net, 0), chance) for net, chance in enumerate(chances, -count))


@lru_cache(maxsize=1024)
def _passes(count: int, target: int) -> dict[bool, float]:
    return merged((net > 0, chance) for net, chance in _net_successes(count, target).items())


@dataclass(frozen=True, slots=True)
class PoolWorking(Working):
    difficulty: int
    successes: int | None = None


@dataclass(frozen=True, slots=True)
class Pool(Roll[R]):
    difficulty: int

    @property
    def sides(self) -> int:
        return 10

    @property
    def target(self) -> int:
        """The difficulty held to 2..10, so that a 1 never succeeds."""
        return min(max(self.difficulty, 2), 10)

    def successes(self, faces: Faces) -> int:
        return max(sum(face >= self.target for face in faces) - faces.count(1), 0)

    def working(self, faces: Faces | None) -> PoolWorking:
        return PoolWorking(self.target, None if faces is None else self.successes(faces))

    def marks(self, faces: Faces) -> tuple[str, ...]:
        ones = faces[: self.count].count(1)
        hits = sorted((face, place) for place, face in enumerate(faces) if face >= self.target)
        marks = {place: "hit" for _, place in hits} | {
            place: "cancelled" for _, place in hits[:ones]
        }
        return tuple(
            marks.get(place, "one" if face == 1 and place < self.count else "miss")
            for place, face in enumerate(faces)
        )


@dataclass(frozen=True, slots=True)
class Successes(Pool[int]):
    """Read as its net successes. It cannot botch."""

    def read(self, faces: Faces) -> int:
        return self.successes(faces)

    def readings(self) -> Mapping[int, float]:
        return _net_successes(self.count, self.target)


@dataclass(frozen=True, slots=True)
class Hits(Pool[int]):
    """Read as its successes, of which a 1 cancels none."""

    def successes(self, faces: Faces) -> int:
        return sum(face >= self.target for face in faces)

    def read(self, faces: Faces) -> int:
        return self.successes(faces)

    def readings(self) -> Mapping[int, float]:
        hit, count = (11 - self.target) / 10, self.count
        return {n: comb(count, n) * hit**n * (1 - hit) ** (count - n) for n in range(count + 1)}

    def marks(self, faces: Faces) -> tuple[str, ...]:
        return tuple("hit" if face >= self.target else "miss" for face in faces)


@dataclass(frozen=True, slots=True)
class Passes(Pool[bool]):
    """Read as a pass, which takes one net success, or a failure. It cannot botch."""

    def read(self, faces: Faces) -> bool:
        return self.successes(faces) > 0

    def readings(self) -> Mapping[bool, float]:
        return _passes(self.count, self.target)


@lru_cache(maxsize=1024)
def _totals(count: int, die: tuple[tuple[int, float], ...]) -> dict[tuple[int, bool], float]:
    """The chance of each net worth of some dice, and of whether any of them was a success."""
    if not count:
        return {(0, False): 1.0}
    return merged(
        ((net + worth, any_hit or worth > 0), chance * share)
        for (net, any_hit), chance in _totals(count - 1, die).items()
        for worth, share in die
    )


class Outcome(NamedTuple):
    successes: int
    botched: bool


@dataclass(frozen=True, slots=True)
class Attempt(Pool[Outcome]):
    """The full roll of the base game, with botches, specialties and Willpower."""

    edition: Edition = Edition.TWENTIETH
    specialty: bool = False
    willpower: bool = False

    @property
    def _rerolls_tens(self) -> bool:
        return self.specialty and self.edition is not Edition.TWENTIETH

    def _worth(self, face: int) -> int:
        if face == 10 and self.specialty and not self._rerolls_tens:
            return 2
        return -1 if face == 1 else int(face >= self.target)

    def _outcome(self, net: int, any_hit: bool) -> Outcome:
        botched = net < 0 and (self.edition is Edition.SECOND or not any_hit)
        return Outcome(max(net, 0) + self.willpower, botched and not self.willpower)

    def wanted(self, faces: Faces) -> int:
        return self.count + (faces.count(10) if self._rerolls_tens else 0)

    def read(self, faces: Faces) -> Outcome:
        first, rerolled = faces[: self.count], faces[self.count :]
        net = sum(map(self._worth, first)) + sum(face >= self.target for face in rerolled)
        return self._outcome(net, any(face >= self.target for face in first))

    def successes(self, faces: Faces) -> int:
        return self.read(faces).successes

    def _one_die(self) -> dict[int, float]:
        if not self._rerolls_tens:
            return merged((self._worth(face), 0.1) for face in range(1, 11))
        runs = [
            (tens + (face >= self.target), 0.1 ** (tens + 1))
            for tens in range(1, LONGEST_RUN_OF_TENS)
            for face in range(1, 10)
        ]
        return merged([*((self._worth(face), 0.1) for face in range(1, 10)), *runs])

    def readings(self) -> Mapping[Outcome, float]:
        totals = _totals(self.count, tuple(self._one_die().items()))
        return merged((self._outcome(*total), chance) for total, chance in totals.items())

    def chances(self) -> dict[str, float]:
        readings = self.readings()
        return {
            "success": chance_that(lambda outcome: outcome.successes, readings),
            "botch": chance_that(lambda outcome: outcome.botched, readings),
        }
