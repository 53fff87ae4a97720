"""Rolls: what a rule asks for, and how the faces are read."""

import re
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, TypeVar

from sanity_rules.errors import Malformed
from sanity_rules.secrecy import Secret

R = TypeVar("R")
Faces = tuple[int, ...]

MOST_TYPED_CHARACTERS = 1000


@dataclass(frozen=True, slots=True)
class Step:
    """One kind of roll in a rule: its name, who makes it, and who may see it."""

    name: str  # "package.step", which also finds its caption among the templates
    by_storyteller: bool = False
    shared: bool = False  # rolled once for everyone in a call
    secret: Secret = Secret.NONE  # all of it, faces included
    secret_working: Secret = Secret.NONE  # everything but the faces
    topic: str = "roll"  # the log's kind for an edit to a sheet that sets it off

    def __hash__(self) -> int:
        """The odds key on rolls, and the flags are slow to hash."""
        return hash(self.name)


@dataclass(frozen=True, slots=True)
class Roll(ABC, Generic[R]):
    """Some dice of one size, and the way to read them."""

    step: Step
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

    def terms(self) -> dict[str, Any]:
        """What is known before the dice fall, such as the difficulty."""
        return {}

    def working(self, faces: Faces) -> dict[str, Any]:
        """What the faces came to, such as the successes."""
        return {}

    def marks(self, faces: Faces) -> tuple[str, ...]:
        """The part that each die played: "hit", "miss", "cancelled" and the like."""
        return ("plain",) * len(faces)

    def chances(self) -> dict[str, float]:
        """The chances worth showing beside the roll, by name."""
        return {}

    def throw(self, source: Random) -> Faces:
        faces: Faces = ()
        while len(faces) < self.wanted(faces):
            faces += (source.randint(1, self.sides),)
        return faces

    def check(self, faces: Faces) -> Faces:
        for face in faces:
            if not 1 <= face <= self.sides:
                raise Malformed(f"A d{self.sides} cannot show {face}.")
        wanted = self.wanted(faces)
        if len(faces) != wanted:
            dice = "1 die" if wanted == 1 else f"{wanted} dice"
            rerolls = ", rerolls included" if wanted != self.count else ""
            raise Malformed(f"This roll needs {dice}{rerolls}; you gave {len(faces)}.")
        return faces

    def parse_faces(self, text: str) -> Faces:
        """Read faces as people type them: `8 5 1`, `8,5,1`, `851`, and `0` for ten on a d10."""
        if len(text) > MOST_TYPED_CHARACTERS:
            raise Malformed(f"Typed dice can be {MOST_TYPED_CHARACTERS} characters at most.")
        words = [word for word in re.split(r"[\s,;./+]+", text) if word]
        if len(words) == 1 and self.sides <= 10 and len(words[0]) == self.count > 1:
            words = self._split_run(words[0])
        for word in words:
            if not word.isdecimal():
                raise Malformed(f"“{word[:20]}” is not a die face. Type numbers, such as 4 2 1.")
        return self.check(tuple(int(word) or (10 if self.sides == 10 else 0) for word in words))

    def _split_run(self, digits: str) -> list[str]:
        """A phone's number pad has no space bar, so faces may come run together."""
        if self.sides == 10 and "10" in digits:
            raise Malformed(
                f"“{digits}” could hold a ten, or a 1 and a 0. "
                f"This roll needs {self.count} dice: put spaces or commas between them."
            )
        return list(digits)


def merged(weighted: Iterable[tuple[R, float]]) -> dict[R, float]:
    """Add up the probabilities of equal outcomes, leaving out the impossible."""
    chances: defaultdict[R, float] = defaultdict(float)
    for outcome, chance in weighted:
        if chance:
            chances[outcome] += chance
    return dict(chances)
