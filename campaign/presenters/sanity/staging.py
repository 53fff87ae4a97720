"""The staged Sanity Roll."""

from collections.abc import Iterator, Sequence

from campaign.presenters.staging import Meter, Question, Staged, Staging, stage_as
from campaign.words.translation import label
from sanity_rules.procedure import Fact
from sanity_rules.sanity.archetype import ARCHETYPE, ArchetypeRolled
from sanity_rules.sanity.ceiling import CeilingFell
from sanity_rules.sanity.humanity import CONSCIENCE, REMORSE, ConscienceTested, RemorseRolled
from sanity_rules.sanity.lore import LorePaid
from sanity_rules.sanity.mind import TRACK
from sanity_rules.sanity.passage import EpisodeEnded
from sanity_rules.sanity.roll import LOSS, RESIST, WITS, WITS_AND_LORE, Faced, FlatLoss, LoreGained
from sanity_rules.sanity.rulings import BroughtBack, Deranged, WorkedOff
from sanity_rules.sanity.view import View
from sanity_rules.storyteller.derangements import DerangementNamed

stage_as(Staged.CHECK, Faced, FlatLoss, LoreGained, LorePaid, ConscienceTested, RemorseRolled)
stage_as(Staged.RETURN, EpisodeEnded, WorkedOff, BroughtBack)
stage_as(Staged.CARD, Deranged, DerangementNamed)
stage_as(Staged.ALONG, ArchetypeRolled, CeilingFell)

HOLDING = Question(label("Will the mind hold?"))
UNDERSTANDING = Question(label("Does it make sense? Hope not."), hits_hurt=True)


def meters(before: View, after: View, facts: Sequence[Fact]) -> Iterator[Meter]:
    if after.ceiling is not None:  # It is None where Sanity is hidden.
        yield Meter(label("Sanity"), before.mind.current, after.mind.current, TRACK)
    if before.person.humanity != after.person.humanity:
        yield Meter(label("Humanity"), before.person.humanity, after.person.humanity, 10, "boxes")


STAGING = Staging[View](
    {
        RESIST: HOLDING,
        LOSS: Question(label("How much does it take?"), hits_hurt=True),
        WITS: UNDERSTANDING,
        WITS_AND_LORE: UNDERSTANDING,
        CONSCIENCE: Question(label("Is there remorse?")),
        REMORSE: HOLDING,
        ARCHETYPE: HOLDING,
    },
    meters,
)
