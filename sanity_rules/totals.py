"""Dice that are added up: `3d6+1` for its total, or against a target."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import accumulate

from sanity_rules.chance import chance_that
from sanity_rules.dice import Faces, R, Roll, Working
from sanity_rules.refusals import TooManyDice

MAX_DICE = 100
MAX_SIDES = 100


@lru_cache(maxsize=256)
def ways(count: int, sides: int) -> tuple[int, ...]:
    """In how many ways the dice make each sum, from `count` up. Whole numbers keep it exact."""
    row = [1]
    for _ in range(count):
        running = list(accumulate(row + [0] * (sides - 1)))
        row = [upto - before for upto, before in zip(running, [0] * sides + running, strict=False)]
    return tuple(row)


@dataclass(frozen=True, slots=True)
class SumWorking(Working):
    modifier: int = 0
    target: int | None = None
    total: int | None = None


@dataclass(frozen=True, slots=True)
class Summed(Roll[R]):
    die: int = field(default=6, kw_only=True)
    modifier: int = field(default=0, kw_only=True)

    def __post_init__(self) -> None:
        if not (0 <= self.count <= MAX_DICE and 1 <= self.die <= MAX_SIDES):
            raise TooManyDice(self.count, self.die, MAX_DICE, MAX_SIDES)

    @property
    def sides(self) -> int:
        return self.die

    @property
    def lowest(self) -> int:
        return self.count + self.modifier

    def total(self, faces: Faces) -> int:
        return sum(faces) + self.modifier

    def working(self, faces: Faces | None) -> SumWorking:
        return SumWorking(self.modifier, total=None if faces is None else self.total(faces))


@dataclass(frozen=True, slots=True)
class Total(Summed[int]):
    """Read as the sum of its faces plus the modifier: `Total(step, 3, die=12, modifier=6)`."""

    def read(self, faces: Faces) -> int:
        return self.total(faces)

    def readings(self) -> Mapping[int, float]:
        rolls = self.die**self.count
        return {
            total: made / rolls
            for total, made in enumerate(ways(self.count, self.die), self.lowest)
        }


@dataclass(frozen=True, slots=True)
class Reaches(Summed[bool]):
    """Read as whether the total is at or over the target: `Reaches(step, 1, 10, die=20)`."""

    target: int

    def read(self, faces: Faces) -> bool:
        return self.total(faces) >= self.target

    def readings(self) -> Mapping[bool, float]:
        rolls = self.die**self.count
        short = sum(ways(self.count, self.die)[: max(self.target - self.lowest, 0)])
        sides = ((True, rolls - short), (False, short))
        return {reached: made / rolls for reached, made in sides if made}

    def working(self, faces: Faces | None) -> SumWorking:
        return replace(Summed.working(self, faces), target=self.target)

    def chances(self) -> dict[str, float]:
        return {"success": chance_that(bool, self.readings())}
