"""Base, and the ceiling that Mythos Lore and Willpower put on Current."""

from dataclasses import dataclass, replace
from typing import Annotated

from sanity_rules.procedure import Fact, Procedure
from sanity_rules.sanity.mind import Source
from sanity_rules.sanity.sheet import LORE, SanityTable, Sheet
from sanity_rules.secrecy import Secret


@dataclass(frozen=True, slots=True)
class BaseFixed(Fact):
    id = "sanity.base_fixed"

    base: Annotated[int | None, Secret.MIND]
    current: Annotated[int | None, Secret.MIND]


def fix_base(sheet: Sheet, table: SanityTable) -> Procedure[Sheet]:
    """Base is permanent Willpower at approval. Current starts there, or at a lower ceiling."""
    base = sheet.person.willpower
    current = min(base, sheet.ceiling(table.options))
    yield BaseFixed(base, current)
    crossed = sheet.person.abilities.get(LORE, 0)
    return sheet.with_mind(replace(sheet.mind, base=base, current=current, crossed=crossed))


@dataclass(frozen=True, slots=True)
class CeilingFell(Fact):
    id = "sanity.ceiling_fell"
    secret = Secret.MIND
    filed_under = "horror"

    was: int
    current: int


def hold_to_ceiling(sheet: Sheet, table: SanityTable) -> Procedure[Sheet]:
    """Cross out a dot for each new dot of Lore. Current falls to the ceiling, with no roll."""
    mind = sheet.mind
    if sheet.lore(table.options) > mind.crossed:
        mind = replace(mind, crossed=sheet.lore(table.options))
    ceiling = sheet.ceiling(table.options)
    if mind.current > ceiling:
        yield CeilingFell(mind.current, ceiling)
        mind = mind.lose(mind.current - ceiling, Source("ceiling", mythos=True))
    return sheet.with_mind(mind)
