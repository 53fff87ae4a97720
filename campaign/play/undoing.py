"""What an undo means for waiting rolls, and for what is filed under a story."""

from campaign.campaigns.access import Seat
from campaign.characters.models import Entry
from campaign.play import prompts
from campaign.play.transitions import Ending


def withdraw_calls(seat: Seat, entries: list[Entry], **signal: object) -> None:
    """An undone entry takes back the rolls that it called: a story's award, a power's stress."""
    calls = {entry.key for entry in entries if entry.is_cause}
    for prompt in seat.campaign.prompts.filter(call__in=calls).order_by("-pk"):
        prompts.dismiss(seat, prompt, Ending.UNDONE)


def refile_stories(seat: Seat, entries: list[Entry], **signal: object) -> None:
    """What happened after a story's end joins that story if the end is undone, and leaves again."""
    campaign = seat.campaign
    for entry in reversed(entries):
        moved = (each for each in entry.changes if each["path"] == ["story"])
        if entry.character_id or not (story := next(moved, None)):
            continue
        if story["before"] < story["after"]:
            campaign.entries.filter(story=story["after"]).update(story=story["before"])
            campaign.entities.filter(met_in_story=story["after"]).update(
                met_in_story=story["before"]
            )
        elif ending := entry.reverses:
            between = campaign.entries.filter(pk__range=(ending.pk, entry.pk), reverses=None)
            later = between.filter(story=story["after"]).exclude(key=ending.key)
            campaign.entities.filter(pk__in=later.values("entity")).update(
                met_in_story=story["before"]
            )
            later.update(story=story["before"])
