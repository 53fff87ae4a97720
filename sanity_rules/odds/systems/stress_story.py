"""Where a story may leave a 5e character, with both wounds and stress carried from step to step.

Hit points, Stress Points and the dice spent of each make too many states to follow one by one.
But given the saves, the two tracks move independently. So the odds are held as a sum of terms,
each a spread of the mind times a spread of the body, and a step moves each spread by itself.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from math import fsum
from typing import NamedTuple

from sanity_rules.action import Action
from sanity_rules.chance import uncertain
from sanity_rules.odds.distribution import Distribution
from sanity_rules.odds.progress import OnProgress
from sanity_rules.odds.refusals import TooManyPaths, TooManyStates
from sanity_rules.odds.systems.stress_track import (
    LOST,
    Condition,
    Spread,
    State,
    TrackOdds,
    add_to,
    states,
)
from sanity_rules.stress.attack import Attack
from sanity_rules.stress.onslaught import onslaught
from sanity_rules.stress.options import Options
from sanity_rules.stress.rest import ShortRest
from sanity_rules.stress.sheet import Sheet, StressTable, Track
from sanity_rules.stress.side import Side
from sanity_rules.stress.system import SYSTEM

# Both are for one character. These states and paths are only numbers, and so are cheap.
MAX_STATES = 2_000_000  # held at once
MAX_PATHS = 1_000_000_000
# Between short rests the terms are large. So many states go on ahead, to make room for the rest.
BATCH = 150_000


class Term(NamedTuple):
    mind: Spread
    body: Spread


class Case(NamedTuple):
    """One way for a step to go, within which the two tracks are independent."""

    chance: float
    mind: Callable[[Spread], Spread]
    body: Callable[[Spread], Spread]


def _total(spread: Spread) -> float:
    return sum(sum(row.values()) for row in spread.values())


def _size(spread: Spread) -> int:
    return sum(map(len, spread.values()))


class _Terms:
    """Those not yet lost. In each term, the character is either always conscious or never."""

    def __init__(self) -> None:
        self.conscious: list[Term] = []
        self.unconscious: defaultdict[Condition, Spread] = defaultdict(dict)  # minds, by the body
        self.minds: defaultdict[Condition, set[int]] = defaultdict(set)  # of the conscious
        self.size = 0

    def __iter__(self) -> Iterator[tuple[bool, Term]]:
        for term in self.conscious:
            yield True, term
        for condition, mind in self.unconscious.items():
            yield False, Term(mind, {condition: {0: 1.0}})

    def add(self, mind: Spread, body: Spread, chance: float) -> None:
        standing: Spread = {}
        for condition, row in body.items():
            if 0 in row:
                for each, points in mind.items():
                    add_to(self.unconscious[condition], each, points, chance * row[0])
            if above := {points: share * chance for points, share in row.items() if points}:
                standing[condition] = above
        if standing:
            self.conscious.append(Term(mind, standing))
            self.size += _size(mind) + _size(standing)
            for condition, row in mind.items():
                self.minds[condition].update(row)

    def regroup(self, slack: int = 1) -> int:
        """Every save doubles the terms, but one for each state of the mind is always enough.

        Returns the number of sums that it took.
        """
        if len(self.conscious) <= slack * sum(map(len, self.minds.values())):
            return 0
        sums = sum(_size(mind) * _size(body) for mind, body in self.conscious)
        bodies: defaultdict[State, Spread] = defaultdict(dict)
        for mind, body in self.conscious:
            for state, chance in states(mind):
                for condition, row in body.items():
                    add_to(bodies[state], condition, row, chance)
        self.conscious = [Term({each: {n: 1.0}}, body) for (each, n), body in bodies.items()]
        self.size = sum(map(_size, bodies.values()))
        return sums


class _Story:
    def __init__(
        self, sheet: Sheet, steps: Sequence[Action[Sheet, Options] | None], table: StressTable
    ) -> None:
        self.table = table
        self.mind = TrackOdds(sheet, Side.MIND, table)
        self.body = TrackOdds(sheet, Side.BODY, table)
        self.steps = steps
        self.rests = [n for n, step in enumerate(steps) if isinstance(step, ShortRest)] or [0]
        self.cases = cache(lambda step, conscious: list(self._cases(step, conscious)))
        # At the start and after each step: who is still to go on, and who was lost just then.
        self.terms = [_Terms() for _ in range(len(steps) + 1)]
        self.lost = [defaultdict[int, float](float) for _ in self.terms]  # by Stress Points left
        self.has_survivors = [False for _ in self.terms]
        self.steps_followed = self.sums = 0
        self._keep(0, self.mind.start, self.body.start, 1.0)

    def take(self, step: int, report: Callable[[], None]) -> None:
        """Move the terms that wait before this step to after it."""
        before, self.terms[step] = self.terms[step], _Terms()
        self.sums += before.regroup()
        is_between_rests = self.rests[0] <= step < self.rests[-1]
        for conscious, term in before:
            for case in self.cases(step, conscious):
                report()
                self._keep(step + 1, case.mind(term.mind), case.body(term.body), case.chance)
            self.sums += self.terms[step + 1].regroup(slack=2)
            self._check_limits()
            if is_between_rests and self.terms[step + 1].size > BATCH:
                self.take(step + 1, report)

    def _cases(self, step: int, conscious: bool) -> Iterator[Case]:
        action = self.steps[step]
        if action is None:
            yield Case(1.0, lambda mind: mind, lambda body: body)
            return
        if not isinstance(action, Attack):
            rests_again = step < self.rests[-1]
            yield Case(1.0, *(each.award(action, rests_again) for each in (self.mind, self.body)))
            return
        sheet = self.body.whole.with_track(Side.BODY, Track(int(conscious)))
        for hits, chance in action.outcomes_of_save(sheet, self.table).items():
            for share, wounds, stress in onslaught(hits, self.table.options).apart():
                mind = self.mind.attack(stress, action.critical, conscious)
                body = self.body.attack(wounds, action.critical, conscious)
                yield Case(chance * share, mind, body)

    def _keep(self, done: int, mind: Spread, body: Spread, chance: float) -> None:
        """Nothing more is read of the lost but their Stress Points."""
        alive = {each: row for each, row in body.items() if each.worst != LOST}
        unbroken = {each: row for each, row in mind.items() if each.worst != LOST}
        for condition in body.keys() - alive.keys():
            for (_, points), share in states(mind):
                self.lost[done][points] += chance * share * body[condition][0]
        if alive:
            for condition in mind.keys() - unbroken.keys():
                self.lost[done][0] += chance * mind[condition][0] * _total(alive)
        if alive and unbroken:
            self.terms[done].add(unbroken, alive, chance)
            self.has_survivors[done] = True

    def _check_limits(self) -> None:
        if sum(terms.size for terms in self.terms) > MAX_STATES:
            raise TooManyStates(self.steps_followed, MAX_STATES, 0)
        if self.sums + self.mind.sums + self.body.sums > MAX_PATHS:
            raise TooManyPaths(self.steps_followed, MAX_PATHS)

    def risks(self) -> Iterator[float]:
        so_far: list[float] = []
        for lost, has_survivors in zip(self.lost, self.has_survivors, strict=True):
            so_far += lost.values()
            if has_survivors:
                yield uncertain(fsum(so_far)) if so_far else 0.0
            else:
                yield 1.0

    def distribution(self) -> Distribution:
        ends: defaultdict[tuple[int, int], float] = defaultdict(float)
        for lost in self.lost:
            for points, chance in lost.items():
                ends[LOST, points] += chance
        for _, (mind, body) in self.terms[-1]:
            for of_body, row in body.items():
                share = sum(row.values())
                for (of_mind, points), chance in states(mind):
                    ends[max(of_body.worst, of_mind.worst), points] += chance * share
        return Distribution(SYSTEM.outcomes, dict(ends))


def follow_story(
    sheet: Sheet,
    steps: Sequence[Action[Sheet, Options] | None],
    table: StressTable,
    on_progress: OnProgress,
) -> tuple[Distribution, tuple[float, ...]]:
    """Where attacks, rests and healing leave a character, and the risks on the way."""
    story = _Story(sheet.calmed(), steps, table)
    for step in range(len(steps)):
        story.steps_followed = step
        story.take(step, partial(on_progress, step / len(steps)))
    return story.distribution(), tuple(story.risks())
