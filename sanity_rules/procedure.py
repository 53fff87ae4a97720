"""Rules as generators, and the drivers that run them with dice."""

from collections.abc import Callable, Generator, Iterable
from dataclasses import dataclass
from random import Random
from secrets import SystemRandom
from typing import Any, ClassVar, Generic, TypeVar

from sanity_rules.dice import Faces, Roll
from sanity_rules.errors import Malformed
from sanity_rules.secrecy import Secret

T = TypeVar("T")
F = TypeVar("F", bound="Fact")


class Fact:
    """Something that happened. Subclasses are frozen dataclasses; templates put them in words."""

    __slots__ = ()
    secret: ClassVar[Secret] = Secret.NONE  # that it happened at all


Procedure = Generator[Roll[Any] | Fact, Any, T]


@dataclass(frozen=True, slots=True)
class Throw:
    """The faces that answered a roll."""

    roll: Roll[Any]
    faces: Faces
    typed: bool = False


@dataclass(frozen=True, slots=True)
class Resolution(Generic[T]):
    """How far a rule got: to its result, or to a roll that nobody has answered."""

    trace: tuple[Throw | Fact, ...]
    result: T | None = None
    awaiting: Roll[Any] | None = None

    @property
    def throws(self) -> list[Throw]:
        return [item for item in self.trace if isinstance(item, Throw)]

    def facts(self, kind: type[F]) -> list[F]:
        return [item for item in self.trace if isinstance(item, kind)]


def unchanged(value: T) -> Procedure[T]:
    """The rule that does nothing."""
    yield from ()
    return value


def drive(procedure: Procedure[T], answer: Callable[[Roll[Any]], Throw | None]) -> Resolution[T]:
    """Run a rule until it ends, or until `answer` has no faces for a roll."""
    trace: list[Throw | Fact] = []
    reading = None
    while True:
        try:
            item = procedure.send(reading)
        except StopIteration as end:
            return Resolution(tuple(trace), result=end.value)
        if isinstance(item, Fact):
            trace.append(item)
            reading = None
            continue
        throw = answer(item) if item.count else Throw(item, ())
        if throw is None:
            return Resolution(tuple(trace), awaiting=item)
        trace.append(throw)
        reading = item.read(throw.faces)


def play(procedure: Procedure[T], source: Random | None = None) -> Resolution[T]:
    """Run a rule to its end, with the operating system's randomness unless given a source."""
    dice = source or SystemRandom()
    return drive(procedure, lambda roll: Throw(roll, roll.throw(dice)))


def replay(procedure: Procedure[T], *throws: Iterable[int]) -> Resolution[T]:
    """Run a rule with the given faces, one set for each roll, as far as they go."""
    left = [tuple(faces) for faces in throws]
    resolution = drive(
        procedure, lambda roll: Throw(roll, roll.check(left.pop(0)), typed=True) if left else None
    )
    if left:
        raise Malformed(f"The rule ended with {len(left)} of the given rolls unused.")
    return resolution
