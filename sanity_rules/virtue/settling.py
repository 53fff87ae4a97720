"""What follows from any change to a sheet, even one made by hand."""

from dataclasses import dataclass, replace
from typing import Annotated

from sanity_rules.procedure import Fact, Procedure
from sanity_rules.secrecy import Secret
from sanity_rules.storyteller.person import settled
from sanity_rules.system import Spared
from sanity_rules.virtue import refusals
from sanity_rules.virtue.mind import Derangement
from sanity_rules.virtue.permanent import pay_for_lore
from sanity_rules.virtue.sheet import LORE, Sheet, VirtueTable


@dataclass(frozen=True, slots=True)
class Scarred(Fact):
    """Permanent Sanity was lowered by hand."""

    id = "virtue.scarred"
    filed_under = "horror"

    derangements: Annotated[int | None, Secret.MIND]
    ended: bool


def settle(before: Sheet, after: Sheet, table: VirtueTable) -> Procedure[Sheet]:
    was, mind = before.mind, after.mind
    person = settled(before.person, after.person, LORE, in_play=mind.started)
    if person is not after.person:
        after = replace(after, person=person)
    if not mind.started:
        if was.started:
            raise refusals.AlreadyStarted
        return after
    if mind.permanent > max(was.permanent, after.ceiling):
        raise refusals.PermanentOverCeiling(after.ceiling)
    if table.spares and mind.is_lost:  # by hand, since the rules cut their own losses
        yield Spared()
        mind = replace(mind, permanent=1)
    if mind.temporary > mind.permanent:
        if mind.temporary > was.temporary:
            raise refusals.TemporaryOverPermanent(mind.permanent)
        mind = replace(mind, temporary=mind.permanent)
    # The rules bring their own Derangements, so any still owed are for points taken by hand.
    lost = was.permanent - mind.permanent
    if lost > 0 and (owed := lost - (mind.scars - was.scars)) > 0:
        yield Scarred(owed, mind.is_lost)
        for _ in range(owed):
            mind = mind.with_derangement(Derangement(table.today))
    return (yield from pay_for_lore(after if mind is after.mind else after.with_mind(mind), table))


def at_the_brink(sheet: Sheet) -> Sheet:
    """Give back the last Permanent point, and with it take away the Derangement that it cost."""
    mind = sheet.mind
    lasting = [key for key, each in mind.carried.items() if each.is_permanent]
    if lasting:
        mind = mind.without_derangement(max(lasting, key=lambda key: (len(key), key)))
    return sheet.with_mind(replace(mind, permanent=1))
