"""The staged Sanity check."""

from collections.abc import Iterator, Sequence

from campaign.presenters.staging import Meter, Question, Staged, Staging, stage_as
from campaign.words.translation import label
from sanity_rules.procedure import Fact
from sanity_rules.storyteller.derangements import DerangementNamed
from sanity_rules.virtue.check import CHECK, COLLAPSE, Checked, CollapseFaced, Drained
from sanity_rules.virtue.derangement import Deranged, Lifted
from sanity_rules.virtue.mind import TRACK
from sanity_rules.virtue.permanent import LorePaid
from sanity_rules.virtue.settling import Scarred
from sanity_rules.virtue.view import View

stage_as(Staged.CHECK, Checked, CollapseFaced, Drained, LorePaid)
stage_as(Staged.RETURN, Lifted)
stage_as(Staged.CARD, Deranged, DerangementNamed)
stage_as(Staged.ALONG, Scarred)


def meters(before: View, after: View, facts: Sequence[Fact]) -> Iterator[Meter]:
    if (old := before.mind) and (new := after.mind):
        yield Meter(label("Temporary Sanity"), old.temporary, new.temporary, old.permanent, "boxes")
        yield Meter(label("Permanent Sanity"), old.permanent, new.permanent, TRACK)


STAGING = Staging[View](
    {
        CHECK: Question(label("Will the mind hold?")),
        COLLAPSE: Question(label("Will it leave a scar?")),
    },
    meters,
)
