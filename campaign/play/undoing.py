"""What an undo means for waiting rolls, and for what is filed under a story."""

from dataclasses import replace

from django.db.models import Q
from django.db.models.functions import Coalesce

from campaign.campaigns import stored
from campaign.campaigns.access import Seat
from campaign.campaigns.models import Campaign
from campaign.characters import ledger, records
from campaign.characters.chains import chains_of
from campaign.characters.models import Entry
from campaign.play import prompts, transitions
from campaign.play.actions import action_named
from campaign.play.transitions import Ending, Recallable


def withdraw_calls(seat: Seat, entries: list[Entry], **signal: object) -> None:
    """An undone entry takes back the rolls that it called: a story's award, a power's stress."""
    chains = chains_of(each for each in entries if each.is_cause).values()
    calls = {chain.original.key for chain in chains if not chain.cancels}
    for prompt in seat.campaign.prompts.filter(call__in=calls).order_by("-pk"):
        prompts.dismiss(seat, prompt, Ending.UNDONE)


def call_again(seat: Seat, entries: list[Entry], **signal: object) -> None:
    """When an undo is taken back, the rolls that it dropped are called afresh."""
    undos = {entry.key for entry in entries if entry.reverses_id and entry.is_cause}
    lines = seat.campaign.entries.filter(topic=transitions.TOPIC, undo_key__in=undos)
    for line in lines.order_by("-pk"):  # They were dropped newest first.
        kept, character = records.load(line.trace[0]), line.character
        if isinstance(kept, Recallable) and character and character.is_in_play:
            action = stored.load(action_named(seat.system, kept.action), kept.inputs)
            details = ledger.details_for(seat, action, audience=kept.audience, reason=line.reason)
            caller = seat.under(kept.call)
            prompts.call(caller, character, action, replace(details, story=kept.story))


def refile_stories(seat: Seat, entries: list[Entry], **signal: object) -> None:
    """What happened after a story's end joins that story if the end is undone, and leaves again."""
    campaign = seat.campaign
    for entry in reversed(entries):
        moved = (each for each in entry.changes if each["path"] == ["story"])
        if entry.character_id or not (story := next(moved, None)):
            continue
        if story["before"] < story["after"]:
            _join(campaign, story["after"], story["before"])
        else:
            _part(campaign, entry, story["after"], story["before"])


def _join(campaign: Campaign, later: int, earlier: int) -> None:
    joining = campaign.entries.filter(story=later)
    joining.update(story=earlier, first_story=Coalesce("first_story", "story"))
    campaign.entities.filter(met_in_story=later).update(met_in_story=earlier)


def _part(campaign: Campaign, undo: Entry, earlier: int, later: int) -> None:
    """What was written while the end stood leaves, but for late rolls of the earlier story."""
    turns = [each.pk for each in reversed(chains_of([undo])[undo.pk].entries)]
    while_it_stood = Q()
    for ended, undone in zip(turns[::2], turns[1::2], strict=True):
        while_it_stood |= Q(pk__range=(ended, undone))
    leaving = campaign.entries.filter(while_it_stood, story=earlier, first_story__gte=later)
    campaign.entities.filter(pk__in=leaving.values("entity")).update(met_in_story=later)
    leaving.update(story=later)
