"""The odds of a Sanity Roll, and what a story's odds keep of a mind from one step to the next."""

from collections.abc import Hashable, Iterable
from dataclasses import replace
from datetime import date
from functools import lru_cache, partial
from typing import NamedTuple

from sanity_rules.action import Action
from sanity_rules.dice import merged
from sanity_rules.odds.shortcuts import Ending, Endings, FastOdds, Shortcuts, TrackValues
from sanity_rules.odds.walk import odds_of
from sanity_rules.recovery import Recovery
from sanity_rules.sanity.mind import Mind, State
from sanity_rules.sanity.options import Options
from sanity_rules.sanity.rating import Factor
from sanity_rules.sanity.roll import (
    WITS,
    WITS_DIFFICULTY,
    SanityRoll,
    loss_dice,
    resist,
    score,
    understand,
    with_automatic_loss,
)
from sanity_rules.sanity.sheet import SanityTable, Sheet
from sanity_rules.sanity.system import SYSTEM
from sanity_rules.storyteller.pool import Passes

RANKS = {state: rank for rank, state in enumerate(State)}


def _endings(roll: SanityRoll, table: SanityTable, sheet: Sheet) -> Endings | None:
    """The odds of a roll that is its three steps and nothing more. Any other is walked whole."""
    rating, mind = roll.rating, sheet.mind
    if rating.lore or rating.flat_loss or not rating.factor or roll.is_moot(sheet, table):
        return None
    if roll.willpower and {"willpower": True} not in roll.offers(sheet, table):
        return None
    if not 0 < mind.current <= sheet.ceiling(table.options):
        return None
    at_stake, wits = roll.at_stake(mind, table), roll.wits(sheet, table)
    return _three_steps(rating.factor, roll.willpower, mind.current, at_stake, mind.base, wits)


@lru_cache(maxsize=2048)
def _three_steps(
    factor: Factor, willpower: bool, current: int, at_stake: int, base: int, wits: int
) -> Endings:
    """Each step reads only a few numbers, so horrors and characters share its odds."""
    losses: dict[int, float] = {}
    for passed, chance in odds_of(resist, current, factor.y, willpower):
        for successes, share in odds_of(score, loss_dice(factor, passed), current):
            scored = with_automatic_loss(factor, successes)
            dots = scored if scored < at_stake else at_stake
            losses[dots] = losses.get(dots, 0) + chance * share
    aftermath = _aftermath(current, base, wits)
    return {
        end: chance * share for dots, chance in losses.items() for end, share in aftermath[dots]
    }


@lru_cache(maxsize=512)
def _aftermath(current: int, base: int, wits: int) -> list[Iterable[tuple[Ending, float]]]:
    """By the dots lost, the odds of Step 3."""
    roll = Passes(WITS, wits, WITS_DIFFICULTY)
    return [
        merged(
            ((RANKS[state], (current - dots,)), share)
            for (_, state), share in odds_of(understand, dots, current - dots, base, roll)
        ).items()
        for dots in range(current + 1)
    ]


class HorrorHistory(NamedTuple):
    """All that a mind holds about one horror."""

    tally: int
    inured: bool
    read: bool


class SanityShortcuts(Shortcuts[Sheet, Options]):
    def fast_odds(self, action: Action[Sheet, Options], table: SanityTable) -> FastOdds[Sheet]:
        if isinstance(action, SanityRoll):
            return partial(_endings, action, table)
        return super().fast_odds(action, table)

    def sheet_at(
        self, values: TrackValues, action: Action[Sheet, Options], sheet: Sheet, table: SanityTable
    ) -> Sheet:
        assert isinstance(action, SanityRoll)
        return sheet.with_mind(action.lose(sheet.mind, sheet.mind.current - values[0], table))

    def odds_state(self, sheet: Sheet) -> Sheet:
        """No penalty touches a Sanity or Gain Roll, so being Shaken or Insane can be forgotten."""
        mind = sheet.mind
        kept = Mind(mind.base, mind.current, mind.crossed, mind.schedule, mastered=mind.mastered)
        return Sheet(sheet.person, kept)

    def horror_history(self, sheet: Sheet, horror: str, table: SanityTable) -> HorrorHistory:
        mind = sheet.mind
        tally = mind.tallies.get(horror, 0) if table.options.story_cap else 0
        return HorrorHistory(tally, horror in mind.inured, horror in mind.tomes_read)

    def with_horror_history(self, sheet: Sheet, horror: str, history: Hashable) -> Sheet:
        assert isinstance(history, HorrorHistory)
        if not any(history):
            return sheet
        inured, read = (horror,) * history.inured, (horror,) * history.read
        tallies = {horror: history.tally}
        return sheet.with_mind(replace(sheet.mind, tallies=tallies, inured=inured, tomes_read=read))

    def downtime_state(self, sheet: Sheet) -> Sheet:
        """It does not matter in which month a Derangement was worked off."""
        mind = sheet.mind
        for key, each in sheet.mind.derangements.items():
            if each.worked_off not in (None, date.min):
                mind = mind.with_derangement(replace(each, worked_off=date.min), key)
        return sheet.with_mind(mind)

    def ignores_dates(self, month: Recovery[Sheet, Options], sheet: Sheet) -> bool:
        episodes = (each.episode for each in sheet.mind.derangements.values() if each.episode)
        has_months_left = any(not each.is_over(month.span.start) for each in episodes)
        is_mending = sheet.person.wounds.total or has_months_left
        return month.span.is_whole and not (is_mending or month.tome)


SHORTCUTS = SanityShortcuts(SYSTEM)
