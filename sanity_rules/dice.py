"""Rolls: what a rule asks for, and how the faces are read."""

import re
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, TypeVar

from sanity_rules import refusals
from sanity_rules.secrecy import Secret

R = TypeVar("R")
Faces = tuple[int, ...]

MAX_TYPED_CHARACTERS = 1000


@dataclass(frozen=True, slots=True)
class Working:
    """What a roll is made against and, once its dice have fallen, what they came to."""

    @property
    def open_dice(self) -> int:
        """How many of the first faces are shown even while a veil hides the rest of the roll."""
        return 0


W = TypeVar("W", bound=Working, covariant=True)


@dataclass(frozen=True, slots=True)
class Step(Generic[W]):
    """One kind of roll in a rule: who makes it, and who may see it."""

    id: str  # its name in the log, which never changes
    working: type[W]  # what its roll's `working` returns
    by_storyteller: bool = False
    shared: bool = False  # rolled once for everyone in a call
    secret: Secret = Secret.NONE  # all of it, faces included
    secret_working: Secret = Secret.NONE  # everything but the faces
    topic: str = "roll"  # the log's kind for an edit to a sheet that sets it off

    def __post_init__(self) -> None:
        if STEPS.setdefault(self.id, self) != self:
            raise TypeError(f"Two steps have the id {self.id}.")

    def __hash__(self) -> int:
        """The odds key on rolls, and the flags are slow to hash."""
        return hash(self.id)


STEPS: dict[str, Step[Working]] = {}  # by id


@dataclass(frozen=True, slots=True)
class RollRecord(Generic[W]):
    """A roll as the log keeps it. It has no faces until its dice fall."""

    step: Step[W]
    count: int
    sides: int
    working: W | None  # None for a viewer from whom it is withheld
    faces: Faces = ()
    marks: tuple[str, ...] = ()
    typed: bool = False


@dataclass(frozen=True, slots=True)
class Roll(ABC, Generic[R]):
    """Some dice of one size, and the way to read them."""

    step: Step[Working]
    count: int

    @property
    @abstractmethod
    def sides(self) -> int: ...

    @abstractmethod
    def read(self, faces: Faces) -> R:
        """All that the rule needs to know of these faces."""

    @abstractmethod
    def readings(self) -> Mapping[R, float]:
        """Each possible reading, with its probability."""

    def wanted(self, faces: Faces) -> int:
        """How many faces make the whole roll, given those so far: rerolls can add to them."""
        return self.count

    @abstractmethod
    def working(self, faces: Faces | None) -> Working:
        """With no faces, only what is known before the dice fall, such as the difficulty."""

    def marks(self, faces: Faces) -> tuple[str, ...]:
        """The part that each die played: "hit", "miss", "cancelled" and the like."""
        return ("plain",) * len(faces)

    def chances(self) -> dict[str, float]:
        """The chances worth showing beside the roll, by name."""
        return {}

    def record(self, faces: Faces | None = None, *, typed: bool = False) -> RollRecord[Working]:
        marks = () if faces is None else self.marks(faces)
        working = self.working(faces)
        return RollRecord(self.step, self.count, self.sides, working, faces or (), marks, typed)

    def throw(self, source: Random) -> Faces:
        faces: Faces = ()
        while len(faces) < self.wanted(faces):
            faces += (source.randint(1, self.sides),)
        return faces

    def check(self, faces: Faces) -> Faces:
        for face in faces:
            if not 1 <= face <= self.sides:
                raise refusals.NoSuchFace(self.sides, face)
        wanted = self.wanted(faces)
        if len(faces) != wanted:
            raise refusals.WrongDiceCount(wanted, len(faces), with_rerolls=wanted != self.count)
        return faces

    def parse_faces(self, text: str) -> Faces:
        """Read faces as people type them: `8 5 1`, `8,5,1`, `851`, and `0` for ten on a d10."""
        if len(text) > MAX_TYPED_CHARACTERS:
            raise refusals.FacesTooLong(MAX_TYPED_CHARACTERS)
        words = split_faces(text)
        if len(words) == 1 and self.sides <= 10 and len(words[0]) == self.count > 1:
            words = self._split_run(words[0])
        for word in words:
            if not word.isdecimal():
                raise refusals.NotAFace(word[:20])
        return self.check(tuple(int(word) or (10 if self.sides == 10 else 0) for word in words))

    def _split_run(self, digits: str) -> list[str]:
        """A phone's number pad has no space bar, so faces may come run together."""
        if self.sides == 10 and "10" in digits:
            raise refusals.AmbiguousTen(digits, self.count)
        return list(digits)


AnyRoll = Roll[Any]  # however it is read

_AND = {"and", "e", "et", "und", "y"}


def split_faces(text: str) -> list[str]:
    """The items of a typed list such as `1, 2 and 3`."""
    return [word for word in re.findall(r"[^\s,;./+&]+", text) if word.lower() not in _AND]


def merged(weighted: Iterable[tuple[R, float]]) -> dict[R, float]:
    """Add up the probabilities of equal outcomes, leaving out the impossible."""
    chances: defaultdict[R, float] = defaultdict(float)
    for outcome, chance in weighted:
        if chance:
            chances[outcome] += chance
    return dict(chances)
