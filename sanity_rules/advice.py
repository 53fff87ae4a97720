"""Which ratings would give a party the encounter that the Storyteller wishes for."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from sanity_rules.action import Action, Horror, O, S, Table
from sanity_rules.prospect import any_of, anyone, plainest, prospect, risks
from sanity_rules.system import System

UNMET = "unmet"  # the key of a horror of which no sheet holds a memory


@dataclass(frozen=True, slots=True)
class Wish:
    """About `chance` that someone comes to `outcome` or worse, and a limit on losing anyone."""

    outcome: str
    chance: float
    most_lost: float = 1


@dataclass(frozen=True, slots=True)
class Trial:
    """What a new horror of one rating would do to a party."""

    rating: Any
    anyone: dict[str, float]  # by outcome, that someone comes to it or worse
    lost: float


def trials(system: System[S, O], party: Sequence[S], table: Table[O], **flags: bool) -> list[Trial]:
    """Try each of the system's ratings, with any flags such as `mythos`, on those still in play."""
    playing = [sheet for sheet in party if not system.is_lost(sheet)]
    tried = []
    for rating in (replace(rating, **flags) for rating in system.ratings):
        encounter = system.encounter(horror=Horror(UNMET, rating))
        chances = _anyone(system, encounter, playing, table)
        tried.append(
            Trial(rating, dict(zip(system.outcomes[1:], chances, strict=True)), chances[-1])
        )
    return tried


def _anyone(
    system: System[S, O], encounter: Action[S, O], party: Sequence[S], table: Table[O]
) -> list[float]:
    """For each outcome but the mildest, the chance that someone comes to it or worse."""
    quick = [] if system.shares_rolls else map(system.ends(encounter, table), party)
    alone = [risks(ends, len(system.outcomes))[1:] for ends in quick if ends]
    if party and len(alone) == len(party):
        return [any_of(chances) for chances in zip(*alone, strict=True)]
    prospects = [prospect(system, plainest(encounter, each, table), each, table) for each in party]
    return [anyone(prospects, outcome) for outcome in system.outcomes[1:]]


def closest(tried: Sequence[Trial], wish: Wish) -> list[Trial]:
    """Those within the limit, the nearest to the wish first; then the rest, the safest first."""

    def distance(trial: Trial) -> tuple[float, float]:
        return max(trial.lost - wish.most_lost, 0), abs(trial.anyone[wish.outcome] - wish.chance)

    return sorted(tried, key=distance)
