"""Reading the ledger from its newest entry back, as far as one seat may see it."""

from django.db.models import QuerySet

from campaign.campaigns.access import Seat
from campaign.characters.access import visible_to
from campaign.characters.models import Entry
from campaign.characters.projection import for_showing
from campaign.prepared import prepared

ON_A_SHEET, ON_THE_TABLE, PAGE = 3, 8, 20


def latest_results(seat: Seat, character_id: int | None = None) -> list[Entry]:
    """One character's, or the whole table's. An edit to a sheet is no result."""
    return _results(seat.campaign.pk, seat.player_id, seat.campaign.open_sheets, character_id)


@prepared
def _results(
    campaign_id: int, player_id: int | None, open_sheets: bool, character_id: int | None
) -> QuerySet[Entry]:
    results = _visible(campaign_id, player_id, open_sheets).exclude(topic="sheet")
    if character_id is None:
        return results[:ON_THE_TABLE]
    return results.filter(character=character_id)[:ON_A_SHEET]


def log_page(
    seat: Seat, character_id: int | None, story: int | None, topic: str | None, before: int | None
) -> list[Entry]:
    """A page of entries, and one more if there are older ones."""
    viewer = (seat.campaign.pk, seat.player_id, seat.campaign.open_sheets)
    return _page(*viewer, character_id, story, topic, before)


@prepared
def _page(
    campaign_id: int,
    player_id: int | None,
    open_sheets: bool,
    character_id: int | None,
    story: int | None,
    topic: str | None,
    before: int | None,
) -> QuerySet[Entry]:
    filters = {"character": character_id, "story": story, "topic": topic, "pk__lt": before}
    chosen = {lookup: value for lookup, value in filters.items() if value is not None}
    return _visible(campaign_id, player_id, open_sheets).filter(**chosen)[: PAGE + 1]


def _visible(campaign_id: int, player_id: int | None, open_sheets: bool) -> QuerySet[Entry]:
    entries = Entry.objects.filter(visible_to(player_id, open_sheets), campaign=campaign_id)
    return for_showing(entries)
