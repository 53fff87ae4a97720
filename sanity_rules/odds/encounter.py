"""What one encounter may do to a character, and to a party."""

from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from math import fsum

from sanity_rules.action import Action, O, S, Table
from sanity_rules.chance import uncertain
from sanity_rules.dice import AnyRoll, merged
from sanity_rules.errors import Illegal
from sanity_rules.odds.distribution import Distribution, any_of
from sanity_rules.odds.shortcuts import shortcuts_for
from sanity_rules.odds.walk import Path
from sanity_rules.system import System


@dataclass(frozen=True, slots=True)
class EncounterOdds:
    """One character's odds in one encounter."""

    distribution: Distribution
    change: float  # expected, of the gauge
    shared: AnyRoll | None = None  # the one roll that is made for the whole group
    by_reading: Mapping[Hashable, Mapping[int, float]] = field(default_factory=dict)  # its outcomes


def plainest(action: Action[S, O], sheet: S, table: Table[O]) -> Action[S, O]:
    """The action as a player would answer it who spends nothing."""
    offers = action.offers(sheet, table)
    return replace(action, **offers[0]) if offers and offers[0] else action  # type: ignore[type-var]


def results_of(
    system: System[S, O], action: Action[S, O], sheet: S, table: Table[O]
) -> list[tuple[S, list[Path[S]]]]:
    """Each sheet that an action may leave, with its paths, so that it is looked at only once.

    An action passes by one who is lost, or to whom the rules refuse it.
    """
    found = [Path(sheet, 1.0)]
    if not system.is_lost(sheet):
        with suppress(Illegal):
            found = list(shortcuts_for(system).paths(action, sheet, table))
    by_identity: dict[int, tuple[S, list[Path[S]]]] = {}
    for path in found:
        by_identity.setdefault(id(path.result), (path.result, []))[1].append(path)
    return list(by_identity.values())


def encounter_odds(
    system: System[S, O], action: Action[S, O], sheet: S, table: Table[O]
) -> EncounterOdds:
    now = system.gauge(sheet, table).value
    if not system.shares_rolls and (fast := shortcuts_for(system).fast_odds(action, table)(sheet)):
        by_gauge = merged(((rank, values[0]), p) for (rank, values), p in fast.items())
        distribution = Distribution(system.outcomes, by_gauge)
        return EncounterOdds(distribution, distribution.change_from(now))
    found = [
        (system.outcomes.index(system.outcome(sheet, after)), system.gauge(after, table), paths)
        for after, paths in results_of(system, action, sheet, table)
    ]
    chances = merged(
        ((rank, gauge.value), sum(path.chance for path in paths)) for rank, gauge, paths in found
    )
    roll = None
    by_reading: defaultdict[Hashable, defaultdict[int, float]] = defaultdict(
        partial(defaultdict, float)
    )
    if any(path.shared for _, _, paths in found for path in paths):
        for rank, _, paths in found:
            for path in paths:
                ((roll, reading),) = path.shared  # just one, and every path meets it
                by_reading[reading][rank] += path.chance
    distribution = Distribution(system.outcomes, chances)
    return EncounterOdds(distribution, distribution.change_from(now), roll, by_reading)


def anyone(party: Sequence[EncounterOdds], outcome: str) -> float:
    """The chance that an encounter brings one or more of a party to this outcome or a worse one."""
    alone = [each.distribution.at_least(outcome) for each in party if not each.shared]
    groups: defaultdict[AnyRoll, list[EncounterOdds]] = defaultdict(list)
    for each in party:
        if each.shared:
            groups[each.shared].append(each)
    return any_of([*alone, *(_sharing(roll, group, outcome) for roll, group in groups.items())])


def _sharing(roll: AnyRoll, group: Sequence[EncounterOdds], outcome: str) -> float:
    """Characters fare independently only once the roll that they share is known."""
    least = group[0].distribution.names.index(outcome)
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
