"""Reading the ledger from its newest entry back, as far as one seat may see it."""

from typing import Literal

from django.db.models import F, Q, QuerySet
from django.db.models.lookups import In

from campaign.campaigns.access import Seat
from campaign.characters.access import is_mine, visible_entries, visible_on_a_sheet, visible_to
from campaign.characters.models import Character, Entry
from campaign.characters.projection import for_showing
from campaign.prepared import prepared, replanned

ON_A_SHEET, ON_THE_TABLE, PAGE = 3, 8, 20
NOBODY = 0
IS_RESULT = ~Q(topic="sheet")  # An edit to a sheet is none.

Owner = Literal["campaign", "character"]


def newest_first(entries: QuerySet[Entry], owner: Owner, owner_id: int) -> QuerySet[Entry]:
    """One campaign's or character's entries, in a form that only that owner's index can answer.

    Asked plainly, PostgreSQL reads the whole table backwards, through everyone else's newer
    entries. A list of owners, though one of the two is nobody, makes it order by owner first.
    """
    return entries.filter(In(F(owner), [owner_id, NOBODY])).order_by(owner, "-pk")


def results_on_table(seat: Seat) -> list[Entry]:
    return _on_table(seat.player_id, seat.campaign.open_sheets, seat.campaign.pk)


@prepared
def _on_table(player_id: int | None, open_sheets: bool, campaign_id: int) -> QuerySet[Entry]:
    results = _visible(player_id, open_sheets).filter(IS_RESULT)
    return newest_first(results, "campaign", campaign_id)[:ON_THE_TABLE]


def results_on_sheet(seat: Seat, character: Character) -> list[Entry]:
    """For a character that `get_character` has let the seat read."""
    return _all_of(character, _on_sheet(*_reader(seat, character), character.pk))


@prepared
def _on_sheet(is_storyteller: bool, is_own: bool, character_id: int) -> QuerySet[Entry]:
    results = _visible_on_a_sheet(is_storyteller, is_own).filter(IS_RESULT)
    return newest_first(results, "character", character_id)[:ON_A_SHEET]


def log_page(
    seat: Seat, character_id: int | None, story: int | None, topic: str | None, before: int | None
) -> list[Entry]:
    """A page of entries, and one more if there are older ones."""
    viewer = (seat.player_id, seat.campaign.open_sheets)
    return _page(*viewer, seat.campaign.pk, character_id, story, topic, before)


@replanned
def _page(
    player_id: int | None,
    open_sheets: bool,
    campaign_id: int,
    character_id: int | None,
    story: int | None,
    topic: str | None,
    before: int | None,
) -> QuerySet[Entry]:
    filters = {"story": story, "topic": topic, "pk__lt": before}
    # A character's entries of one topic are indexed under their campaign.
    if character_id is None or topic is not None:
        entries = newest_first(_visible(player_id, open_sheets), "campaign", campaign_id)
        filters["character"] = character_id
    else:
        entries = newest_first(_visible(player_id, open_sheets), "character", character_id)
        filters["campaign"] = campaign_id
    chosen = {lookup: value for lookup, value in filters.items() if value is not None}
    return entries.filter(**chosen)[: PAGE + 1]


def entries_of(seat: Seat, character: Character, ids: list[int]) -> list[Entry]:
    """Some of the entries of a character that `get_character` has let the seat read."""
    entries = _visible_on_a_sheet(*_reader(seat, character)).filter(character=character, pk__in=ids)
    return _all_of(character, list(entries))


def entries_among(seat: Seat, ids: list[int]) -> dict[int, Entry]:
    return for_showing(visible_entries(seat).filter(pk__in=ids)).in_bulk() if ids else {}


def _visible(player_id: int | None, open_sheets: bool) -> QuerySet[Entry]:
    return for_showing(Entry.objects.filter(visible_to(player_id, open_sheets)))


def _visible_on_a_sheet(is_storyteller: bool, is_own: bool) -> QuerySet[Entry]:
    entries = Entry.objects.filter(visible_on_a_sheet(is_storyteller, is_own))
    return for_showing(entries, with_characters=False)


def _reader(seat: Seat, character: Character) -> tuple[bool, bool]:
    return seat.is_storyteller, is_mine(seat, character)


def _all_of(character: Character, entries: list[Entry]) -> list[Entry]:
    for entry in entries:
        entry.character = character
    return entries
