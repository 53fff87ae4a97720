"""The odds of a Sanity Roll, and what a forecast keeps of a mind from one step to the next."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from sanity_rules.dice import merged
from sanity_rules.odds import odds_of
from sanity_rules.sanity.mind import Mind, State
from sanity_rules.sanity.rating import Factor, Rating
from sanity_rules.sanity.roll import SanityRoll, loss_dice, resist, score, toll, understand
from sanity_rules.sanity.sheet import SanityTable, Sheet
from sanity_rules.system import End, Ends

RANKS = {state: rank for rank, state in enumerate(State)}


def ends(roll: SanityRoll, table: SanityTable, sheet: Sheet) -> Ends | None:
    """The odds of a roll that is its three steps and nothing more. Any other is walked whole."""
    rating, mind = roll.horror.rating, sheet.mind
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
) -> Ends:
    """Each step reads only a few numbers, so horrors and characters share its odds."""
    losses: dict[int, float] = {}
    for passed, chance in odds_of(resist, current, factor.y, willpower):
        for successes, share in odds_of(score, loss_dice(factor, passed), current):
            scored = toll(factor, successes)
            dots = scored if scored < at_stake else at_stake
            losses[dots] = losses.get(dots, 0) + chance * share
    aftermath = _aftermath(current, base, wits)
    return {
        end: chance * share for dots, chance in losses.items() for end, share in aftermath[dots]
    }


@lru_cache(maxsize=512)
def _aftermath(current: int, base: int, wits: int) -> list[Iterable[tuple[End, float]]]:
    """By the dots lost, the odds of Step 3."""
    return [
        merged(
            ((RANKS[state], (current - dots,)), share)
            for (_, state), share in odds_of(understand, dots, current - dots, base, wits)
        ).items()
        for dots in range(current + 1)
    ]


class Memory(NamedTuple):
    """All that a mind holds about one horror."""

    tally: int
    inured: bool
    read: bool


def essence(sheet: Sheet) -> Sheet:
    """No penalty touches a Sanity or Gain Roll, so being Shaken or Insane can be forgotten."""
    mind = sheet.mind
    kept = Mind(mind.base, mind.current, mind.crossed, mind.schedule, mastered=mind.mastered)
    return Sheet(sheet.person, kept)


def memory(sheet: Sheet, horror: str, table: SanityTable) -> Memory:
    mind = sheet.mind
    tally = mind.tallies.get(horror, 0) if table.options.story_cap else 0
    return Memory(tally, horror in mind.inured, horror in mind.tomes_read)


def remind(sheet: Sheet, horror: str, memory: Memory) -> Sheet:
    if not any(memory):
        return sheet
    inured, read = (horror,) * memory.inured, (horror,) * memory.read
    tallies = {horror: memory.tally}
    return sheet.with_mind(replace(sheet.mind, tallies=tallies, inured=inured, tomes_read=read))


# What advice picks from. With an automatic loss X is never rolled, so one X stands for all.
RATINGS = (
    *(Rating(Factor(x, y)) for y in range(1, 11) for x in range(y + 1)),
    *(Rating(Factor(0, y, automatic)) for automatic in (1, 2, 3) for y in range(automatic, 11)),
)
