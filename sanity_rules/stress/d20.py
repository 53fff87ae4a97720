"""The d20, with advantage or disadvantage."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import Any

from sanity_rules.dice import Faces, R, Roll, Working, merged


class Edge(StrEnum):
    NONE = "none"
    ADVANTAGE = "advantage"
    DISADVANTAGE = "disadvantage"

    @property
    def dice(self) -> int:
        return 1 if self is Edge.NONE else 2

    def chance(self, face: int) -> float:
        """That this face is the one kept."""
        if self is Edge.NONE:
            return 1 / 20
        return (2 * face - 1 if self is Edge.ADVANTAGE else 41 - 2 * face) / 400


# What a player who is called to roll a d20 picks from.
EDGES: list[dict[str, Any]] = [{}, {"edge": Edge.ADVANTAGE}, {"edge": Edge.DISADVANTAGE}]


@dataclass(frozen=True, slots=True)
class D20Working(Working):
    edge: Edge = Edge.NONE
    modifier: int = 0
    target: int | None = None
    name: str = ""
    total: int | None = None


@dataclass(frozen=True, slots=True)
class D20(Roll[R]):
    edge: Edge = Edge.NONE
    modifier: int = 0
    target: int | None = None
    name: str = ""  # of the check, for its caption

    @property
    def sides(self) -> int:
        return 20

    def kept(self, faces: Faces) -> int:
        return min(faces) if self.edge is Edge.DISADVANTAGE else max(faces)

    def succeeds(self, face: int) -> bool:
        return self.target is not None and face + self.modifier >= self.target

    def readings(self) -> Mapping[R, float]:
        return _readings(self)

    def working(self, faces: Faces | None) -> D20Working:
        total = None if faces is None else self.kept(faces) + self.modifier
        return D20Working(self.edge, self.modifier, self.target, self.name, total)

    def marks(self, faces: Faces) -> tuple[str, ...]:
        kept = faces.index(self.kept(faces))
        return tuple("plain" if place == kept else "dropped" for place in range(len(faces)))

    def chances(self) -> dict[str, float]:
        if self.target is None:
            return {}
        ways = (round(400 * self.edge.chance(face)) for face in range(1, 21) if self.succeeds(face))
        return {"success": sum(ways) / 400}


@lru_cache(maxsize=256)
def _readings(roll: D20[R]) -> dict[R, float]:
    return merged((roll.read((face,)), roll.edge.chance(face)) for face in range(1, 21))


@dataclass(frozen=True, slots=True)
class Natural(D20[int]):
    """Read as the face that is kept."""

    def read(self, faces: Faces) -> int:
        return self.kept(faces)


@dataclass(frozen=True, slots=True)
class AttackRoll(Natural):
    """A 20 always hits and a 1 always misses."""

    def succeeds(self, face: int) -> bool:
        return face == 20 or (face > 1 and D20.succeeds(self, face))


@dataclass(frozen=True, slots=True)
class SavingThrow(D20[bool]):
    def read(self, faces: Faces) -> bool:
        return self.succeeds(self.kept(faces))

    def readings(self) -> Mapping[bool, float]:
        """Saves that need the same face share their odds."""
        needed = None if self.target is None else self.target - self.modifier
        return _readings(SavingThrow(self.step, self.count, self.edge, 0, needed))


class Luck(StrEnum):
    """What a death save or a Breakdown save comes to."""

    TWO_FAILURES = "two_failures"
    FAILURE = "failure"
    SUCCESS = "success"
    RALLY = "rally"


@dataclass(frozen=True, slots=True)
class LastSave(D20[Luck]):
    target: int | None = 10

    def read(self, faces: Faces) -> Luck:
        face = self.kept(faces)
        if face in (1, 20):
            return Luck.RALLY if face == 20 else Luck.TWO_FAILURES
        return Luck.SUCCESS if self.succeeds(face) else Luck.FAILURE
