"""What an undo means for waiting rolls, and for what is filed under a story."""

from dataclasses import replace

from django.db.models import QuerySet

from campaign.campaigns import stored
from campaign.campaigns.access import Seat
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
    called = list(seat.campaign.prompts.filter(call__in=calls).order_by("-pk"))
    for prompt in called:
        transitions.end(seat, prompt, Ending.UNDONE)
    # Only now do the queues move up, or one of those rolls might be made on its way out.
    for character in seat.campaign.characters.filter(pk__in={p.character_id for p in called}):
        prompts.release(seat, character)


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
            shared = {place: stored.dump(throw) for place, throw in kept.shared.items()}
            details = replace(details, story=kept.story)
            prompts.call(caller, character, action, details, shared=shared)


def refile_stories(seat: Seat, entries: list[Entry], **signal: object) -> None:
    """What happened after a story's end joins that story if the end is undone, and leaves again.

    Meanwhile its `story_start` is the key of that end.
    """
    campaign = seat.campaign
    log = campaign.entries.exclude(key=seat.idempotency_key)  # This undo is filed already.
    for entry in reversed(entries):
        moved = (each for each in entry.changes if each["path"] == ["story"])
        if entry.character_id or not (story := next(moved, None)):
            continue
        now, then = story["after"], story["before"]
        ending = chains_of([entry])[entry.pk].original.key
        if then < now:
            log.filter(story=now, story_start="").update(story_start=ending)
            log.filter(story=now).update(story=then)
            campaign.entities.filter(met_in_story=now).update(met_in_story=then)
        else:
            leaving = _after(log.filter(story=now), ending)
            campaign.entities.filter(pk__in=leaving.values("entity")).update(met_in_story=then)
            leaving.update(story=then)
            log.filter(story=then, story_start=ending).update(story_start="")


def _after(story: QuerySet[Entry], ending: str) -> QuerySet[Entry]:
    """What followed an end that is undone, and what followed any later end among that."""
    keys, found = {ending}, {ending}
    while found:
        clock = story.filter(story_start__in=found, character=None, topic="time")
        found = set(clock.values_list("key", flat=True)) - keys
        keys |= found
    return story.filter(story_start__in=keys)
