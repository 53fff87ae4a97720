"""What one encounter may do to a character, and to a party."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from math import fsum
from typing import Any

from sanity_rules.action import Action, O, S, Table
from sanity_rules.chance import chance_that, uncertain
from sanity_rules.dice import Roll, merged
from sanity_rules.errors import Illegal
from sanity_rules.odds import Path
from sanity_rules.system import System


def risks(chances: Mapping[tuple[int, Any], float], outcomes: int) -> list[float]:
    """The chance of each outcome or a worse one, from pairs that start with an outcome's place."""
    found = [0.0] * outcomes
    for (rank, _), chance in chances.items():
        found[rank] += chance
    mildest, worst = min(chances)[0], max(chances)[0]
    so_far = 0.0
    for rank in range(worst, mildest, -1):
        so_far += found[rank]
        found[rank] = uncertain(so_far)
    return [1.0] * (mildest + 1) + found[mildest + 1 :]


@dataclass(frozen=True, slots=True)
class Spread:
    """Where a character may stand: the chance of each pair of outcome and gauge value."""

    names: tuple[str, ...]  # the system's outcomes, from the mildest
    chances: Mapping[tuple[int, int], float]

    def of(self, outcome: str) -> float:
        rank = self.names.index(outcome)
        return chance_that(lambda end: end[0] == rank, self.chances)

    def at_least(self, outcome: str) -> float:
        return risks(self.chances, len(self.names))[self.names.index(outcome)]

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
    shared: Roll[Any] | None = None  # the one roll that is made for the whole group
    by_reading: Mapping[Any, Mapping[int, float]] = field(default_factory=dict)  # its outcomes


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
    now = system.gauge(sheet, table).value
    if not system.shares_rolls and (ends := system.ends(action, table)(sheet)):
        spread = Spread(system.outcomes, merged(((r, wear[0]), p) for (r, wear), p in ends.items()))
        return Prospect(spread, spread.change_from(now))
    found = [
        (system.outcomes.index(system.outcome(sheet, after)), system.gauge(after, table), paths)
        for after, paths in ways(system, action, sheet, table)
    ]
    chances = merged(
        ((rank, gauge.value), sum(path.chance for path in paths)) for rank, gauge, paths in found
    )
    roll = None
    by_reading: defaultdict[Any, defaultdict[int, float]] = defaultdict(partial(defaultdict, float))
    if any(path.shared for _, _, paths in found for path in paths):
        for rank, _, paths in found:
            for path in paths:
                ((roll, reading),) = path.shared  # just one, and every path meets it
                by_reading[reading][rank] += path.chance
    spread = Spread(system.outcomes, chances)
    return Prospect(spread, spread.change_from(now), roll, by_reading)


def any_of(chances: Iterable[float]) -> float:
    """The chance that at least one of some independent things happens."""
    some = 0.0
    for chance in chances:
        if chance == 1:
            return 1.0
        some += (1 - some) * chance  # since 1 less a product would round a slight chance away
    return some and uncertain(some)


def anyone(party: Sequence[Prospect], outcome: str) -> float:
    """The chance that an encounter brings one or more of a party to this outcome or a worse one."""
    alone = [each.spread.at_least(outcome) for each in party if not each.shared]
    groups: defaultdict[Roll[Any], list[Prospect]] = defaultdict(list)
    for each in party:
        if each.shared:
            groups[each.shared].append(each)
    return any_of([*alone, *(_sharing(roll, group, outcome) for roll, group in groups.items())])


def _sharing(roll: Roll[Any], group: Sequence[Prospect], outcome: str) -> float:
    """Characters fare independently only once the roll that they share is known."""
    least = group[0].spread.names.index(outcome)
    risks = [
        (any_of(_given(each.by_reading[reading], least) for each in group), chance)
        for reading, chance in roll.readings().items()
    ]
    if (only := {risk for risk, _ in risks}) in ({0}, {1}):
        return only.pop()
    return uncertain(fsum(risk * chance for risk, chance in risks))


def _given(ranks: Mapping[int, float], least: int) -> float:
    """The share of these outcomes that is at least so bad."""
    if max(ranks) < least:
        return 0.0
    if min(ranks) >= least:
        return 1.0
    return uncertain(sum(p for rank, p in ranks.items() if rank >= least) / sum(ranks.values()))
