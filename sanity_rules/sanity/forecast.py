"""What a forecast must keep of a mind from one step of a story to the next."""

from dataclasses import replace
from typing import NamedTuple

from sanity_rules.sanity.mind import Mind
from sanity_rules.sanity.rating import Factor, Rating
from sanity_rules.sanity.sheet import SanityTable, Sheet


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
