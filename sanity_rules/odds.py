"""Exact odds of a rule, from the same generator that plays it."""

from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from sanity_rules.dice import merged
from sanity_rules.procedure import Fact, Procedure

T = TypeVar("T")


def branches(start: Callable[[], Procedure[T]]) -> Iterator[tuple[T, float]]:
    """The result and probability of every path of readings through a rule.

    A generator cannot be forked, so each path starts the rule afresh and resends its readings.
    """
    paths: list[tuple[tuple[Any, ...], float]] = [((None,), 1.0)]
    while paths:
        sent, chance = paths.pop()
        procedure = start()
        try:
            for reading in sent:
                item = procedure.send(reading)
            while True:
                reading = None
                if not isinstance(item, Fact):
                    (reading, share), *others = item.readings().items()
                    paths += [((*sent, other), chance * odds) for other, odds in others]
                    chance *= share
                sent += (reading,)
                item = procedure.send(reading)
        except StopIteration as end:
            yield end.value, chance


def odds(start: Callable[[], Procedure[T]]) -> dict[T, float]:
    """The probability of each result of the rule that `start` begins."""
    return merged(branches(start))
