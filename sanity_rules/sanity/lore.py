"""Mythos Lore is never free: each dot learnt in play costs a dot of Current."""

from dataclasses import dataclass
from typing import Annotated

from sanity_rules.procedure import Fact, Procedure
from sanity_rules.sanity.ceiling import hold_to_ceiling
from sanity_rules.sanity.mind import Source
from sanity_rules.sanity.sheet import SanityTable, Sheet
from sanity_rules.secrecy import Secret


@dataclass(frozen=True, slots=True)
class LorePaid(Fact):
    id = "sanity.lore_paid"

    dots: Annotated[int | None, Secret.MIND]
    current: Annotated[int | None, Secret.MIND]
    ended: bool


def pay_for_lore(
    sheet: Sheet, learnt: int, table: SanityTable, horror: str = ""
) -> Procedure[Sheet]:
    """Cross out first, and then take the loss."""
    sheet = yield from hold_to_ceiling(sheet, table)
    if sheet.mind.is_lost:
        return sheet
    dots = min(learnt, sheet.mind.max_loss(table.spares))
    mind = sheet.mind.lose(dots, Source("lore", horror, mythos=True))
    yield LorePaid(dots, mind.current, mind.is_lost)
    return sheet.with_mind(mind)


def pay_for_new_lore(before: Sheet, after: Sheet, table: SanityTable) -> Procedure[Sheet]:
    """For whatever Lore a purchase has added."""
    learnt = after.lore(table.options) - before.lore(table.options)
    if learnt <= 0:
        return after
    return (yield from pay_for_lore(after, learnt, table))
