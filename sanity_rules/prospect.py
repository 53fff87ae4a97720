"""What one encounter may do to a character, and to a party."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import permutations, product
from math import fsum, prod
from typing import Any

from sanity_rules.action import Action, O, S, Table
from sanity_rules.chance import chance_that, uncertain
from sanity_rules.errors import Illegal
from sanity_rules.odds import Path, Shared
from sanity_rules.system import Ends, System


@dataclass(frozen=True, slots=True)
class Spread:
    """Where a character may stand: the chance of each pair of outcome and gauge value."""

    names: tuple[str, ...]  # the system's outcomes, from the mildest
    chances: Ends

    def of(self, outcome: str) -> float:
        rank = self.names.index(outcome)
        return chance_that(lambda end: end[0] == rank, self.chances)

    def at_least(self, outcome: str) -> float:
        rank = self.names.index(outcome)
        return chance_that(lambda end: end[0] >= rank, self.chances)

    def at(self, value: int) -> float:
        return chance_that(lambda end: end[1] == value, self.chances)

    @property
    def outcomes(self) -> dict[str, float]:
        return {name: self.of(name) for name in self.names}

    @property
    def values(self) -> dict[int, float]:
        return {value: self.at(value) for value in sorted({value for _, value in self.chances})}

    @property
    def lost(self) -> float:
        return self.of(self.names[-1])

    def change_from(self, start: int) -> float:
        """The expected change of the gauge."""
        return fsum((value - start) * chance for (_, value), chance in self.chances.items())


@dataclass(frozen=True, slots=True)
class Prospect:
    """One character's odds in one encounter."""

    spread: Spread
    change: float  # expected, of the gauge
    # The outcomes, split by the readings of the group's rolls. Empty if it meets none.
    by_shared: Mapping[Shared, Mapping[int, float]]


def plainest(action: Action[S, O], sheet: S, table: Table[O]) -> Action[S, O]:
    """The action as a player would answer it who spends nothing."""
    offers = action.offers(sheet, table)
    return replace(action, **offers[0]) if offers and offers[0] else action  # type: ignore[type-var]


def ways(
    system: System[S, O], action: Action[S, O], sheet: S, table: Table[O]
) -> list[tuple[S, list[Path[S]]]]:
    """Each sheet that an action may leave, with its paths, so that it is looked at only once.

    An action passes by one who is lost, or to whom the rules refuse it.
    """
    found = [Path(sheet, 1.0)]
    if not system.is_lost(sheet):
        with suppress(Illegal):
            found = list(system.paths(action, sheet, table))
    by_identity: dict[int, tuple[S, list[Path[S]]]] = {}
    for path in found:
        by_identity.setdefault(id(path.result), (path.result, []))[1].append(path)
    return list(by_identity.values())


def prospect(system: System[S, O], action: Action[S, O], sheet: S, table: Table[O]) -> Prospect:
    ends = system.ends(action, sheet, table)
    ends, by_shared = (ends, {}) if ends else _walked(system, action, sheet, table)
    spread = Spread(system.outcomes, ends)
    return Prospect(spread, spread.change_from(system.gauge(sheet, table).value), by_shared)


def _walked(
    system: System[S, O], action: Action[S, O], sheet: S, table: Table[O]
) -> tuple[Ends, Mapping[Shared, Mapping[int, float]]]:
    ends: defaultdict[tuple[int, int], float] = defaultdict(float)
    by_shared: defaultdict[Shared, defaultdict[int, float]] = defaultdict(
        lambda: defaultdict(float)
    )
    for after, paths in ways(system, action, sheet, table):
        rank = system.outcomes.index(system.outcome(sheet, after))
        end = rank, system.gauge(after, table).value
        for _, chance, shared in paths:
            ends[end] += chance
            by_shared[shared][rank] += chance
    return dict(ends), by_shared if any(by_shared) else {}


def any_of(chances: Iterable[float]) -> float:
    """The chance that at least one of some independent things happens."""
    some = 0.0
    for chance in chances:
        if chance == 1:
            return 1.0
        if chance:  # added up, since 1 less a product would round a slight chance away
            some = uncertain(some + (1 - some) * chance)
    return some


def anyone(party: Sequence[Prospect], outcome: str) -> float:
    """The chance that an encounter brings at least one of a party to this outcome or a worse one.

    Characters fare independently only once the rolls that they share are known.
    """
    rolls = {roll for each in party for shared in each.by_shared for roll, _ in shared}
    if not rolls:
        return any_of(each.spread.at_least(outcome) for each in party)
    falls = [[((roll, r), p) for r, p in roll.readings().items()] for roll in rolls]
    risks = [
        (any_of(_given(each, world, outcome) for each in party), prod(world.values()))
        for world in map(dict, product(*falls))
    ]
    if (only := {risk for risk, _ in risks}) in ({0}, {1}):
        return only.pop()
    return uncertain(fsum(risk * chance for risk, chance in risks))


def _given(prospect: Prospect, world: Mapping[Any, float], outcome: str) -> float:
    """The chance of this outcome or a worse one, given a reading of each shared roll."""
    if not prospect.by_shared:
        return prospect.spread.at_least(outcome)
    ranks: defaultdict[int, float] = defaultdict(float)
    for count in range(len(world) + 1):
        for shared in permutations(world, count):  # a path may meet any of them, in any order
            for rank, chance in prospect.by_shared.get(shared, {}).items():
                ranks[rank] += chance / prod(world[reading] for reading in shared)
    least = prospect.spread.names.index(outcome)
    return chance_that(lambda rank: rank >= least, ranks)
