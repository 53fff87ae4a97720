"""Which ratings would give a party the encounter that the Storyteller wishes for."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from sanity_rules.action import Action, Horror, O, S, Table
from sanity_rules.bases import BaseRating
from sanity_rules.odds.distribution import any_of, risks
from sanity_rules.odds.encounter import anyone, encounter_odds, plainest
from sanity_rules.odds.shortcuts import shortcuts_for
from sanity_rules.system import System

UNMET = "unmet"  # the key of a horror of which no sheet holds a history


@dataclass(frozen=True, slots=True)
class RatingOdds:
    """What a new horror of one rating would do to a party."""

    rating: BaseRating
    anyone: dict[str, float]  # by outcome, that someone comes to it or worse
    lost: float


@dataclass(frozen=True, slots=True)
class Wish:
    """About `chance` that someone comes to `outcome` or worse, and a limit on losing anyone."""

    outcome: str
    chance: float
    max_lost: float = 1

    def distance(self, odds: RatingOdds) -> float:
        """How far a rating is from the chance that is wished for."""
        return abs(odds.anyone[self.outcome] - self.chance)

    def excess(self, odds: RatingOdds) -> float:
        """How far a rating is over the limit, or 0."""
        return max(odds.lost - self.max_lost, 0)


def rating_odds(
    system: System[S, O], party: Sequence[S], table: Table[O], **flags: bool
) -> list[RatingOdds]:
    """Try each of the system's ratings, with any flags such as `mythos`, on those still in play."""
    playing = [sheet for sheet in party if not system.is_lost(sheet)]
    tried = []
    for rating in (replace(rating, **flags) for rating in system.ratings):
        encounter = system.encounter(horror=Horror(UNMET, rating))
        chances = _anyone(system, encounter, playing, table)
        tried.append(
            RatingOdds(rating, dict(zip(system.outcomes[1:], chances, strict=True)), chances[-1])
        )
    return tried


def _anyone(
    system: System[S, O], encounter: Action[S, O], party: Sequence[S], table: Table[O]
) -> list[float]:
    """For each outcome but the mildest, the chance that someone comes to it or worse."""
    fast_odds = shortcuts_for(system).fast_odds(encounter, table)
    fast = [] if system.shares_rolls else map(fast_odds, party)
    alone = [risks(endings, len(system.outcomes))[1:] for endings in fast if endings]
    if party and len(alone) == len(party):
        return [any_of(chances) for chances in zip(*alone, strict=True)]
    walked = [
        encounter_odds(system, plainest(encounter, each, table), each, table) for each in party
    ]
    return [anyone(walked, outcome) for outcome in system.outcomes[1:]]


def closest(tried: Sequence[RatingOdds], wish: Wish) -> list[RatingOdds]:
    """Those within the limit, the nearest to the wish first; then the rest, the safest first."""
    return sorted(tried, key=lambda odds: (wish.excess(odds), wish.distance(odds)))
