"""The odds of a Sanity check, from the rolls that play makes, with no sheet made for each."""

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import replace
from datetime import date
from functools import partial

from sanity_rules.action import Action
from sanity_rules.odds.shortcuts import Ending, Endings, FastOdds, Shortcuts, TrackValues
from sanity_rules.recovery import Recovery, Stage
from sanity_rules.virtue.check import SanityCheck, collapse_roll
from sanity_rules.virtue.downtime import Day, Month
from sanity_rules.virtue.mind import Mind
from sanity_rules.virtue.options import Options
from sanity_rules.virtue.outcome import worst_state
from sanity_rules.virtue.sheet import Sheet, VirtueTable
from sanity_rules.virtue.system import SYSTEM
from sanity_rules.virtue.trial import BOTCH
from sanity_rules.virtue.view import State

RANKS = {state: rank for rank, state in enumerate(State)}


def _endings(check: SanityCheck, table: VirtueTable, sheet: Sheet) -> Endings | None:
    if check.willpower or not sheet.mind.permanent:
        return None
    temporary, permanent = _track_values(sheet)
    found: defaultdict[Ending, float] = defaultdict(float)
    for grade, chance in check.trial(sheet, table).readings().items():
        left = temporary - check.points(sheet, grade)
        is_emptied = grade <= 0 and not left
        holds = collapse_roll(sheet, table.options).readings() if is_emptied else {True: 1.0}
        for held, share in holds.items():
            kept = permanent if held else permanent - 1
            state = worst_state(not kept, not held, grade == BOTCH, left < temporary)
            found[RANKS[state], (left, kept)] += chance * share
    return found


def _track_values(sheet: Sheet) -> TrackValues:
    return sheet.mind.temporary, sheet.mind.permanent


def _sheet_at(values: TrackValues, sheet: Sheet) -> Sheet:
    """No Derangement touches a check or a rest, so none is kept."""
    temporary, permanent = values
    return Sheet(sheet.person, Mind(True, permanent, temporary, sheet.mind.lore_counted))


class VirtueShortcuts(Shortcuts[Sheet, Options]):
    def fast_odds(self, action: Action[Sheet, Options], table: VirtueTable) -> FastOdds[Sheet]:
        if isinstance(action, SanityCheck):
            return partial(_endings, action, table)
        return super().fast_odds(action, table)

    def sheet_at(
        self, values: TrackValues, action: Action[Sheet, Options], sheet: Sheet, table: VirtueTable
    ) -> Sheet:
        return _sheet_at(values, sheet)

    def odds_state(self, sheet: Sheet) -> Sheet:
        return _sheet_at(_track_values(sheet), sheet)

    def downtime_state(self, sheet: Sheet) -> Sheet:
        """Downtime ends every temporary Derangement, and reads no date of a permanent one."""
        if not sheet.mind.derangements:
            return sheet
        kept = {
            key: replace(each, since=date.min, worked_off=each.worked_off and date.min)
            for key, each in sheet.mind.derangements.items()
            if each.is_permanent
        }
        return sheet.with_mind(replace(sheet.mind, derangements=kept))

    def ignores_dates(self, month: Recovery[Sheet, Options], sheet: Sheet) -> bool:
        assert isinstance(month, Month)
        is_mending = sheet.mind.missing or sheet.person.wounds.total
        is_buying = month.plan.purchases or month.plan.buy_sanity
        return month.span.is_whole and not (is_mending or is_buying)

    def stage_key(self, stage: Stage[Sheet, Options], sheet: Sheet) -> Hashable:
        """One day is like another, unless its meditation is done already."""
        return stage.today == sheet.mind.meditated if isinstance(stage, Day) else stage


SHORTCUTS = VirtueShortcuts(SYSTEM)
