"""The staged Madness roll."""

from collections.abc import Iterator, Sequence

from campaign.presenters.staging import Meter, Question, Staged, Staging, stage_as
from campaign.words.translation import label
from sanity_rules.procedure import Fact
from sanity_rules.warp.cracks import Cracked, Mended
from sanity_rules.warp.madness import HORROR, RESIST, Faced
from sanity_rules.warp.view import View

stage_as(Staged.CHECK, Faced, Cracked)
stage_as(Staged.RETURN, Mended)


def meters(before: View, after: View, facts: Sequence[Fact]) -> Iterator[Meter]:
    """The sound dice of each Trait that was at stake."""
    if not (before.mind and after.mind):
        return
    named = {fact.trait for fact in facts if isinstance(fact, Faced | Cracked | Mended)}
    for key, trait in after.traits.items():
        if trait.name in named and key in before.traits:
            old = before.traits[key].dice - before.mind.damage[key].cracked_dice
            new = trait.dice - after.mind.damage[key].cracked_dice
            yield Meter(trait.name, old, new, trait.dice, "cubes")


STAGING = Staging[View](
    {
        HORROR: Question(label("How hard does it press?"), hits_hurt=True),
        RESIST: Question(label("Will the mind hold?")),
    },
    meters,
)
