"""The odds of an attack, and what a story's odds keep of a sheet from one step to the next."""

from collections import defaultdict
from functools import lru_cache, partial

from sanity_rules.action import Action
from sanity_rules.dice import merged
from sanity_rules.odds.shortcuts import Ending, Endings, FastOdds, Shortcuts, TrackValues
from sanity_rules.odds.walk import branches
from sanity_rules.recovery import Recovery
from sanity_rules.stress.attack import Attack
from sanity_rules.stress.downtime import Activity, Month, is_rested
from sanity_rules.stress.harm import Harm, felling, killing, suffer
from sanity_rules.stress.hero import Hero
from sanity_rules.stress.onslaught import onslaught
from sanity_rules.stress.options import Options
from sanity_rules.stress.outcome import Outcome, outcome, outcome_on_foot
from sanity_rules.stress.sheet import SAVES, Sheet, StressTable, Track
from sanity_rules.stress.side import Side
from sanity_rules.stress.system import SYSTEM

RANKS = {each: rank for rank, each in enumerate(Outcome)}
_unhurt = lru_cache(maxsize=64)(Track)


def _track_values(sheet: Sheet) -> TrackValues:
    mind = sheet.mind
    return mind.points, mind.failures, mind.hours, sheet.body.is_over


def _sheet_at(values: TrackValues, sheet: Sheet) -> Sheet:
    points, failures, hours, is_dead = values
    body = Track(0, failures=SAVES) if is_dead else _unhurt(sheet.hero.most_hit_points)
    mind = Track(points, sheet.mind.dice_spent, sheet.mind.successes, failures, hours)
    return Sheet(sheet.hero, body, mind)


@lru_cache(maxsize=1024)
def _suffered(sheet: Sheet, hit_points: int, stress: int, critical: bool) -> Ending:
    ((after, _),) = branches(partial(suffer, sheet, Harm(hit_points, stress), critical))
    return RANKS[outcome(sheet, after)], _track_values(after)


class AttackOdds:
    """One attack's odds against any sheet."""

    def __init__(self, attack: Attack, table: StressTable) -> None:
        self.attack, self.table = attack, table
        self.harms: dict[tuple[Hero, int, int], dict[Harm, float]] = {}

    def __call__(self, sheet: Sheet) -> Endings | None:
        if sheet.is_lost:
            return None
        found: defaultdict[Ending, float] = defaultdict(float)
        points, kills, critical = sheet.mind.points, killing(sheet), self.attack.critical
        is_on_foot = sheet.is_conscious
        for harm, chance in self._harms_to(sheet).items():
            if not points:  # Any stress at all is then one failure, however much it is.
                found[_suffered(sheet, harm.hit_points, min(harm.stress, 1), critical)] += chance
            elif not is_on_foot or harm.hit_points >= kills:
                found[_suffered(sheet, *harm, critical)] += chance
            else:  # most attacks, which need no sheet made
                left = max(points - harm.stress, 0)
                result = Outcome.UNCONSCIOUS if harm.hit_points else outcome_on_foot(points, left)
                found[RANKS[result], (left, 0, 0, False)] += chance
        return found

    def _harms_to(self, sheet: Sheet) -> dict[Harm, float]:
        """They are the same whatever the state of the mind."""
        key = sheet.hero, sheet.body.points, sheet.temporary_hit_points
        return self.harms.get(key) or self.harms.setdefault(key, self._work_out(sheet))

    def _work_out(self, sheet: Sheet) -> dict[Harm, float]:
        attack, options = self.attack, self.table.options
        if attack.passes_by(sheet, self.table):
            return {Harm(): 1.0}
        roll = attack.saving_throw(sheet)
        limits = felling(sheet) + (not sheet.is_conscious), killing(sheet), sheet.maximum(Side.MIND)
        found: list[tuple[Harm, float]] = []
        for saved, chance in (roll.readings() if roll else {False: 1.0}).items():
            harms = onslaught(attack.blows(sheet, saved=saved), options).alike(*limits)
            found += [(harm, chance * share) for harm, share in harms.items()]
        return merged(found)


class StressShortcuts(Shortcuts[Sheet, Options]):
    def fast_odds(self, action: Action[Sheet, Options], table: StressTable) -> FastOdds[Sheet]:
        if isinstance(action, Attack):
            return AttackOdds(action, table)
        return super().fast_odds(action, table)

    def sheet_at(
        self, values: TrackValues, action: Action[Sheet, Options], sheet: Sheet, table: StressTable
    ) -> Sheet:
        return _sheet_at(values, sheet)

    def odds_state(self, sheet: Sheet) -> Sheet:
        """A story's odds follow stress, and take it that wounds are healed between its steps.

        Following hit points too would make thousands of states of each character.
        """
        return _sheet_at(_track_values(sheet), sheet.calmed())

    def ignores_dates(self, month: Recovery[Sheet, Options], sheet: Sheet) -> bool:
        assert isinstance(month, Month)
        return month.plan.activity is not Activity.TRAIN and is_rested(sheet)


SHORTCUTS = StressShortcuts(SYSTEM)
