"""The odds of facing a horror, which changes only stress and Insanity Points."""

from functools import partial

from sanity_rules.action import Action
from sanity_rules.odds.shortcuts import Endings, FastOdds, Shortcuts, TrackValues
from sanity_rules.warhawks.options import Options, Stat
from sanity_rules.warhawks.outcome import rank_of
from sanity_rules.warhawks.sheet import POINTS_TO_LEAVE_PLAY, Sheet, WarhawksTable
from sanity_rules.warhawks.strain import FaceHorror, Verdict, after_test, holding
from sanity_rules.warhawks.system import SYSTEM


def _track_values(stress: int, points: int) -> TrackValues:
    return POINTS_TO_LEAVE_PLAY - points, stress


def _sheet_at(values: TrackValues, sheet: Sheet) -> Sheet:
    to_go, stress = values
    points = POINTS_TO_LEAVE_PLAY - to_go
    return Sheet(stats=sheet.stats, stress=stress, points=points, wounds=sheet.wounds)


def _endings(amount: int, options: Options, sheet: Sheet) -> Endings | None:
    if sheet.is_lost:
        return None
    held, found = sheet.stress + amount, {}
    for passed, chance in holding(sheet, Stat.WILL, held, options).readings().items():
        stress, points = after_test(held, sheet.points, passed)
        found[rank_of(sheet.points, points), _track_values(stress, points)] = chance
    return found


class WarhawksShortcuts(Shortcuts[Sheet, Options]):
    def fast_odds(self, action: Action[Sheet, Options], table: WarhawksTable) -> FastOdds[Sheet]:
        if isinstance(action, FaceHorror) and action.verdict is Verdict.ROLL:
            return partial(_endings, action.horror.rating.stress, table.options)
        return super().fast_odds(action, table)

    def sheet_at(
        self,
        values: TrackValues,
        action: Action[Sheet, Options],
        sheet: Sheet,
        table: WarhawksTable,
    ) -> Sheet:
        return _sheet_at(values, sheet)

    def odds_state(self, sheet: Sheet) -> Sheet:
        return _sheet_at(_track_values(sheet.stress, sheet.points), sheet)


SHORTCUTS = WarhawksShortcuts(SYSTEM)
