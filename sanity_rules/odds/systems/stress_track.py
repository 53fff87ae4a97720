"""The odds of one half of a 5e sheet, hit points or Stress Points, through the steps of a story.

Points that are above 0 and stay there are only added up. All else goes through the rules, on a
sheet whose other half is whole.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cache, partial
from typing import NamedTuple

from sanity_rules.action import Action
from sanity_rules.dice import merged
from sanity_rules.odds.encounter import plainest, results_of
from sanity_rules.odds.walk import branches, odds
from sanity_rules.stress.harm import Harm, suffer, total
from sanity_rules.stress.onslaught import Chances, plus
from sanity_rules.stress.options import Options
from sanity_rules.stress.outcome import Outcome, outcome
from sanity_rules.stress.rest import HEALING, Heal, ShortRest, dice_to_fill, spending
from sanity_rules.stress.sheet import SAVES, Sheet, StressTable, Track
from sanity_rules.stress.side import Side
from sanity_rules.stress.system import SYSTEM

RANKS = {each: rank for rank, each in enumerate(Outcome)}
LOST = RANKS[Outcome.LOST]


class Condition(NamedTuple):
    """All that a story reads of a track, but for its points."""

    dice_spent: int
    failures: int
    hours: int
    temporary: int  # hit points
    worst: int  # the rank of the worst outcome that this track has brought


# Under each condition, the chance of each number of points.
Spread = dict[Condition, dict[int, float]]
State = tuple[Condition, int]


def add_to(spread: Spread, condition: Condition, points: Chances, share: float = 1.0) -> None:
    row = spread.setdefault(condition, {})
    for value, chance in points.items():
        row[value] = row.get(value, 0.0) + chance * share


def states(spread: Spread) -> Iterator[tuple[State, float]]:
    for condition, row in spread.items():
        for points, chance in row.items():
            yield (condition, points), chance


def _add_states(spread: Spread, ends: Iterable[tuple[State, float]], share: float) -> None:
    for (condition, points), chance in ends:
        row = spread.setdefault(condition, {})
        row[points] = row.get(points, 0.0) + chance * share


class TrackOdds:
    """One track of one character. It remembers what the rules make of each state."""

    def __init__(self, sheet: Sheet, side: Side, table: StressTable) -> None:
        self.side, self.table, self.maximum = side, table, sheet.maximum(side)
        body, mind = (Track(sheet.maximum(each)) for each in Side)
        self.whole = Sheet(sheet.hero, body, mind)
        condition, points = self._state(sheet, 0)
        self.start: Spread = {condition: {points: 1.0}}
        self.sums = 0  # the work done so far
        self._suffered = cache(self._suffer)
        self._walked = cache(self._walk)
        self._dice_to_fill = cache(lambda state: dice_to_fill(self._sheet(state), side))
        self._spending = cache(
            lambda dice: spending(self.whole, side, dice, self.maximum).readings()
        )

    def _sheet(self, state: State) -> Sheet:
        (spent, failures, hours, temporary, _), points = state
        sheet = replace(self.whole, temporary_hit_points=temporary)
        return sheet.with_track(self.side, Track(points, spent, 0, failures, hours))

    def _state(self, sheet: Sheet, worst: int) -> State:
        track = sheet.track(self.side)
        if track.is_over:
            return Condition(0, SAVES, 0, 0, LOST), 0
        temporary = sheet.temporary_hit_points if self.side is Side.BODY else 0
        condition = Condition(track.dice_spent, track.failures, track.hours, temporary, worst)
        return condition, track.points

    def attack(
        self, losses: Chances, critical: bool, conscious: bool
    ) -> Callable[[Spread], Spread]:
        """What losing so many points does. `conscious` is the character's state before the blow."""
        changes = {-loss: chance for loss, chance in losses.items() if loss}
        least = RANKS[Outcome.STRESSED] if self.side is Side.MIND else 0

        @cache
        def by_the_rules(state: State) -> dict[State, float]:
            suffered = partial(self._suffered, state, critical, conscious)
            return merged((suffered(loss), chance) for loss, chance in losses.items())

        @cache
        def emptied(condition: Condition, left: int) -> State:
            """Only what is left over at 0 counts, so this is as if from a single point."""
            return self._suffered((condition, 1), critical, conscious, 1 - left)

        def apply(spread: Spread) -> Spread:
            after: Spread = {}
            for condition, row in spread.items():
                plain = {} if condition.temporary else {n: p for n, p in row.items() if n}
                for points in row.keys() - plain.keys():
                    _add_states(after, by_the_rules((condition, points)).items(), row[points])
                if plain and 0 in losses:
                    add_to(after, condition, plain, losses[0])
                if plain and changes:
                    left = self._plus(plain, changes)
                    ends = [(emptied(condition, n), left.pop(n)) for n in list(left) if n <= 0]
                    _add_states(after, ends, 1.0)
                    if left:
                        add_to(after, condition._replace(worst=max(condition.worst, least)), left)
            return after

        return apply

    def _suffer(self, state: State, critical: bool, conscious: bool, loss: int) -> State:
        sheet, harm = self._sheet(state), Harm(hit_points=loss)
        if self.side is Side.MIND:
            sheet, harm = sheet if conscious else replace(sheet, body=Track(0)), Harm(stress=loss)
        ((after, _),) = branches(partial(suffer, sheet, harm, critical))
        return self._state(after, max(state[0].worst, RANKS[outcome(sheet, after)]))

    def award(self, action: Action[Sheet, Options], keeps_dice: bool) -> Callable[[Spread], Spread]:
        """What a rest or healing does. Without `keeps_dice`, the dice spent are then forgotten."""
        if isinstance(action, Heal) and action.side is not self.side:
            return lambda spread: spread
        healing = odds(partial(total, action.amount, HEALING)) if isinstance(action, Heal) else None

        @cache
        def spent(condition: Condition, dice: int) -> Condition:
            return condition._replace(dice_spent=condition.dice_spent + dice if keeps_dice else 0)

        def apply(spread: Spread) -> Spread:
            after: Spread = {}
            rolling: defaultdict[tuple[Condition, int], defaultdict[int, float]]
            rolling = defaultdict(partial(defaultdict, float))
            for (condition, points), chance in states(spread):
                if points and (healing or isinstance(action, ShortRest)):
                    dice = 0 if healing else self._dice_to_fill((condition, points))
                    rolling[spent(condition, dice), dice][points] += chance
                    continue
                for (end, left), share in self._walked((condition, points), action):
                    add_to(after, spent(end, 0), {left: share}, chance)
            for (condition, dice), held in rolling.items():
                sums = self._plus(held, healing or self._spending(dice))
                add_to(after, condition, merged((min(n, self.maximum), p) for n, p in sums.items()))
            return after

        return apply

    def _walk(self, state: State, action: Action[Sheet, Options]) -> list[tuple[State, float]]:
        sheet, table = self._sheet(state), self.table
        return [
            (self._state(after, state[0].worst), sum(path.chance for path in paths))
            for after, paths in results_of(SYSTEM, plainest(action, sheet, table), sheet, table)
        ]

    def _plus(self, points: Chances, changes: Chances) -> dict[int, float]:
        self.sums += len(points) * len(changes)
        return plus(points, changes)
