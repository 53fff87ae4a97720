"""The chances of a called roll, by walking the rules that play it."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from math import prod
from typing import TypeVar

from sanity_rules.action import AnyTable
from sanity_rules.bases import BaseSheet
from sanity_rules.called_roll import AnyCalledRoll
from sanity_rules.chance import chance_that, uncertain
from sanity_rules.dice import merged
from sanity_rules.odds.walk import branches, odds
from sanity_rules.scores import Score, Verdict, contest, extended, together

T = TypeVar("T")
Scores = Mapping[Score, float]
Points = Mapping[int, float]


def scores_of(roll: AnyCalledRoll, sheet: BaseSheet, table: AnyTable) -> Scores:
    walked = branches(partial(roll.attempt, sheet, table))
    return merged((score, chance) for (_, score), chance in walked)


def points_of(scores: Scores) -> Points:
    return merged((score.points, chance) for score, chance in scores.items())


def resistance_of(roll: AnyCalledRoll, dice: int, table: AnyTable) -> Points:
    return odds(partial(roll.resist, dice, table.options))


def team_scores(party: Sequence[Scores]) -> Scores:
    team, *others = party
    for scores in others:
        team = _then(lambda ours, theirs: together((ours, theirs)), team, scores)
    return team


def anyone_succeeds(party: Sequence[Scores]) -> float:
    return _any([chance_that(lambda s: s.verdict is Verdict.SUCCESS, each) for each in party])


def anyone_wins(party: Sequence[Scores], resistance: Points) -> float:
    """The other side rolls once, so the party's chances are not independent."""

    def given(against: int) -> float:
        return _any([chance_that(partial(_wins, against), each) for each in party])

    chances = {against: given(against) for against in resistance}
    if set(chances.values()) in ({0.0}, {1.0}):
        return max(chances.values())
    return uncertain(sum(resistance[against] * chance for against, chance in chances.items()))


def anyone_reaches(party: Sequence[Scores], target: int, rounds: int) -> float:
    """That an extended roll is done within so many rolls."""

    def add(so_far: int, score: Score) -> int:
        return min(extended(so_far, score, target), target)

    def reaches(scores: Scores) -> float:
        totals = {0: 1.0}
        for _ in range(rounds):
            totals = _then(add, totals, scores)
        return chance_that(lambda total: total >= target, totals)

    return _any([reaches(each) for each in party])


def _wins(against: int, score: Score) -> bool:
    return contest(score.points, against) is Verdict.SUCCESS


def _any(chances: list[float]) -> float:
    if 1 in chances or not any(chances):
        return max(chances, default=0.0)
    return uncertain(1 - prod(1 - chance for chance in chances))


def _then(
    combine: Callable[[T, Score], T], so_far: Mapping[T, float], scores: Scores
) -> dict[T, float]:
    """The chance of each result of one more roll."""
    return merged((combine(a, b), p * q) for a, p in so_far.items() for b, q in scores.items())
