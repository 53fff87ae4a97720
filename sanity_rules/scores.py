"""What a roll came to, and what several come to: resisted, as a team, or extended."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

MAX_ROUNDS = 30
MAX_TARGET = 100


class Verdict(StrEnum):
    SUCCESS = "success"
    DRAW = "draw"
    FAILURE = "failure"
    BOTCH = "botch"
    OPEN = "open"  # there was no difficulty, so the Storyteller judges the total


@dataclass(frozen=True, slots=True)
class Score:
    points: int  # successes, or a total
    verdict: Verdict


class HasScore:
    """For a fact that says what an ordinary roll came to."""

    __slots__ = ()

    @property
    def score(self) -> Score:
        raise NotImplementedError


VERDICTS = {True: Verdict.SUCCESS, False: Verdict.FAILURE, None: Verdict.OPEN}


def contest(points: int, against: int) -> Verdict:
    """The higher score wins."""
    if points == against:
        return Verdict.DRAW
    return Verdict.SUCCESS if points > against else Verdict.FAILURE


def successes(points: int, *, botched: bool = False) -> Score:
    if botched:
        return Score(points, Verdict.BOTCH)
    return Score(points, Verdict.SUCCESS if points else Verdict.FAILURE)


def together(scores: Iterable[Score]) -> Score:
    """Teamwork: the successes of several add up. One botch marks the whole as botched."""
    scores = list(scores)
    botched = any(score.verdict is Verdict.BOTCH for score in scores)
    return successes(sum(score.points for score in scores), botched=botched)


def extended(so_far: int, score: Score, target: int) -> int:
    """Successes add up until they reach the target. Before that, a botch loses them all."""
    if so_far >= target:
        return so_far
    return 0 if score.verdict is Verdict.BOTCH else so_far + score.points
