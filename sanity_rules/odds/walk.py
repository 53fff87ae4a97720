"""Exact odds of a rule, from the same generator that plays it."""

from collections.abc import Callable, Hashable, Iterator
from functools import lru_cache, partial
from typing import Any, Generic, NamedTuple, TypeVar

from sanity_rules.dice import AnyRoll, merged
from sanity_rules.procedure import Fact, Procedure

T = TypeVar("T")

Shared = tuple[tuple[AnyRoll, Hashable], ...]


class Path(NamedTuple, Generic[T]):
    """One way through a rule."""

    result: T
    chance: float
    shared: Shared = ()  # each roll on the way that a whole group shares, with its reading


def paths(start: Callable[[], Procedure[T]]) -> Iterator[Path[T]]:
    """Every path of readings through a rule.

    A generator cannot be forked, so each path starts the rule afresh and resends its readings.
    """
    forks: list[tuple[tuple[Any, ...], float, Shared]] = [((None,), 1.0, ())]
    while forks:
        sent, chance, shared = forks.pop()
        send = start().send
        try:
            for reading in sent:
                item = send(reading)
            while True:
                reading = None
                if not isinstance(item, Fact):
                    for reading, share in item.readings().items():
                        seen = (*shared, (item, reading)) if item.step.shared else shared
                        forks.append(((*sent, reading), chance * share, seen))
                    _, chance, shared = forks.pop()  # the last fork goes on from here
                sent += (reading,)
                item = send(reading)
        except StopIteration as end:
            yield Path(end.value, chance, shared)


def branches(start: Callable[[], Procedure[T]]) -> Iterator[tuple[T, float]]:
    """The result and probability of each path, for one character alone."""
    return ((result, chance) for result, chance, _ in paths(start))


def odds(start: Callable[[], Procedure[T]]) -> dict[T, float]:
    """The probability of each result of the rule that `start` begins."""
    return merged(branches(start))


@lru_cache(maxsize=4096)
def odds_of(rule: Callable[..., Procedure[Any]], *terms: Hashable) -> tuple[tuple[Any, float], ...]:
    """The `odds` of a part of a rule that reads a few numbers and nothing else, kept for reuse."""
    return tuple(odds(partial(rule, *terms)).items())
