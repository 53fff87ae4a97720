"""Rules as generators, and the drivers that run them with dice."""

from collections.abc import Callable, Generator, Iterable
from dataclasses import dataclass
from random import Random
from secrets import SystemRandom
from typing import Any, ClassVar, Generic, TypeVar

from sanity_rules.dice import AnyRoll, Faces
from sanity_rules.refusals import UnusedRolls
from sanity_rules.secrecy import Secret

T = TypeVar("T")
F = TypeVar("F", bound="Fact")


class Fact:
    """Something that happened. Each kind is a frozen dataclass with an `id`."""

    __slots__ = ()

    id: ClassVar[str]  # its name in the log, which never changes
    secret: ClassVar[Secret] = Secret.NONE  # that it happened at all
    filed_under: ClassVar[str] = ""  # the log's topic for an edit that brings it about

    def __init_subclass__(cls) -> None:
        # `dataclass(slots=True)` makes each class a second time, and that one counts.
        taken = FACTS.get(cls.id, cls)
        if (taken.__module__, taken.__name__) != (cls.__module__, cls.__name__):
            raise TypeError(f"{cls.__name__} has the id of {taken.__name__}.")
        FACTS[cls.id] = cls


FACTS: dict[str, type[Fact]] = {}  # by id

Procedure = Generator[AnyRoll | Fact, Any, T]


@dataclass(frozen=True, slots=True)
class Throw:
    """The faces that answered a roll."""

    roll: AnyRoll
    faces: Faces
    typed: bool = False


@dataclass(frozen=True, slots=True)
class Resolution(Generic[T]):
    """How far a rule got: to its result, or to a roll that nobody has answered."""

    trace: tuple[Throw | Fact, ...]
    result: T | None = None
    awaiting: AnyRoll | None = None

    @property
    def throws(self) -> list[Throw]:
        return [item for item in self.trace if isinstance(item, Throw)]

    def facts(self, kind: type[F]) -> list[F]:
        return [item for item in self.trace if isinstance(item, kind)]


def unchanged(value: T) -> Procedure[T]:
    """The rule that does nothing."""
    yield from ()
    return value


def with_facts(procedure: Procedure[T]) -> Procedure[tuple[T, list[Fact]]]:
    """The same rule, which also returns what it reported, for a rule that builds on it."""
    facts: list[Fact] = []
    reading = None
    while True:
        try:
            item = procedure.send(reading)
        except StopIteration as end:
            return end.value, facts
        if isinstance(item, Fact):
            facts.append(item)
        reading = yield item


def last_of(kind: type[F], facts: list[Fact]) -> F:
    return [fact for fact in facts if isinstance(fact, kind)][-1]


def drive(procedure: Procedure[T], answer: Callable[[AnyRoll], Throw | None]) -> Resolution[T]:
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
        raise UnusedRolls(len(left))
    return resolution


def without_dice(procedure: Procedure[T]) -> T:
    """The result of a rule that rolls nothing."""
    result = replay(procedure).result
    assert result is not None
    return result
