"""The odds of an attack, and the other short cuts of 5e Stress."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache, partial

from sanity_rules.action import Action
from sanity_rules.dice import merged
from sanity_rules.odds.distribution import Distribution
from sanity_rules.odds.progress import OnProgress
from sanity_rules.odds.shortcuts import Ending, Endings, FastOdds, Shortcuts
from sanity_rules.odds.systems.stress_story import follow_story
from sanity_rules.odds.systems.stress_track import RANKS
from sanity_rules.odds.walk import branches
from sanity_rules.recovery import Recovery
from sanity_rules.stress.attack import Attack
from sanity_rules.stress.downtime import Activity, Month, is_rested
from sanity_rules.stress.harm import Harm, felling, killing, suffer
from sanity_rules.stress.hero import Hero
from sanity_rules.stress.onslaught import onslaught
from sanity_rules.stress.options import Options
from sanity_rules.stress.outcome import Outcome, outcome, outcome_on_foot
from sanity_rules.stress.sheet import Sheet, StressTable
from sanity_rules.stress.side import Side
from sanity_rules.stress.system import SYSTEM


@lru_cache(maxsize=1024)
def _suffered(sheet: Sheet, hit_points: int, stress: int, critical: bool) -> Ending:
    ((after, _),) = branches(partial(suffer, sheet, Harm(hit_points, stress), critical))
    return RANKS[outcome(sheet, after)], (after.mind.points,)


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
                found[RANKS[result], (left,)] += chance
        return found

    def _harms_to(self, sheet: Sheet) -> dict[Harm, float]:
        """They are the same whatever the state of the mind."""
        key = sheet.hero, sheet.body.points, sheet.temporary_hit_points
        return self.harms.get(key) or self.harms.setdefault(key, self._work_out(sheet))

    def _work_out(self, sheet: Sheet) -> dict[Harm, float]:
        attack, options = self.attack, self.table.options
        limits = felling(sheet) + (not sheet.is_conscious), killing(sheet), sheet.maximum(Side.MIND)
        found: list[tuple[Harm, float]] = []
        for hits, chance in attack.outcomes_of_save(sheet, self.table).items():
            harms = onslaught(hits, options).alike(*limits)
            found += [(harm, chance * share) for harm, share in harms.items()]
        return merged(found)


class StressShortcuts(Shortcuts[Sheet, Options]):
    def fast_odds(self, action: Action[Sheet, Options], table: StressTable) -> FastOdds[Sheet]:
        if isinstance(action, Attack):
            return AttackOdds(action, table)
        return super().fast_odds(action, table)

    def follow_story(
        self,
        sheet: Sheet,
        steps: Sequence[Action[Sheet, Options] | None],
        table: StressTable,
        on_progress: OnProgress,
    ) -> tuple[Distribution, tuple[float, ...]]:
        return follow_story(sheet, steps, table, on_progress)

    def ignores_dates(self, month: Recovery[Sheet, Options], sheet: Sheet) -> bool:
        assert isinstance(month, Month)
        return month.plan.activity is not Activity.TRAIN and is_rested(sheet)


SHORTCUTS = StressShortcuts(SYSTEM)
