"""The price of a Permanent point, and when it can be bought."""

from dataclasses import dataclass
from enum import StrEnum

from sanity_rules.virtue.sheet import Sheet

PRICE = 5  # times the current rating


class Block(StrEnum):
    APTITUDE = "aptitude"
    CEILING = "ceiling"
    DERANGED = "deranged"
    NOT_FULL = "not_full"
    TOO_DEAR = "too_dear"


@dataclass(frozen=True, slots=True)
class Quote:
    """What the next Permanent point costs, and everything that stands in its way."""

    cost: int
    blocks: tuple[Block, ...]


def quote(sheet: Sheet) -> Quote:
    mind, cost = sheet.mind, PRICE * sheet.mind.permanent
    conditions = {
        Block.APTITUDE: mind.permanent >= sheet.aptitude,
        Block.CEILING: mind.permanent >= sheet.ceiling,
        Block.DERANGED: bool(mind.carried),
        Block.NOT_FULL: mind.missing > 0,
        Block.TOO_DEAR: cost > sheet.person.experience,
    }
    return Quote(cost, tuple(block for block, holds in conditions.items() if holds))
