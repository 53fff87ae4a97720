"""Which ratings would give a party the encounter that the Storyteller wishes for."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from sanity_rules.action import Horror, O, S, Table
from sanity_rules.prospect import anyone, plainest, prospect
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
        prospects = [
            prospect(system, plainest(encounter, sheet, table), sheet, table) for sheet in playing
        ]
        chances = {outcome: anyone(prospects, outcome) for outcome in system.outcomes[1:]}
        tried.append(Trial(rating, chances, chances[system.outcomes[-1]]))
    return tried


def closest(tried: Sequence[Trial], wish: Wish) -> list[Trial]:
    """Those within the limit, the nearest to the wish first; then the rest, the safest first."""

    def distance(trial: Trial) -> tuple[float, float]:
        return max(trial.lost - wish.most_lost, 0), abs(trial.anyone[wish.outcome] - wish.chance)

    return sorted(tried, key=distance)
