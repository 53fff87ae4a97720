"""Reading the ledger from its newest entry back, as far as one seat may see it."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from typing import Literal

from django.db.models import F, Q, QuerySet
from django.db.models.lookups import In

from campaign.campaigns.access import NOBODY, Seat
from campaign.characters.access import visible_on_sheet, visible_to
from campaign.characters.called_rolls import is_part_of_call, is_undo_of_roll
from campaign.characters.game_sessions import during, session_spans
from campaign.characters.models import Character, Entry
from campaign.characters.projection import for_showing

ON_A_SHEET, ON_THE_TABLE, PAGE = 3, 8, 20
WITH_CALLS = 32  # entries on the Table at most: four calls to a party of six, and as many others
IS_RESULT = ~Q(topic__in=("sheet", "turn"))  # An edit is none, nor is the passing of a turn.

Owner = Literal["campaign", "character"]


@dataclass(frozen=True)
class LogFilter:
    character: int | None = None
    story: int | None = None
    topic: str | None = None
    before: int | None = None  # an entry's id
    session: int | None = None


def newest_first(entries: QuerySet[Entry], owner: Owner, owner_id: int) -> QuerySet[Entry]:
    """One campaign's or character's entries, in a form that only that owner's index can answer.

    Asked plainly, PostgreSQL reads the whole table backwards, through everyone else's newer
    entries. A list of owners, though one of the two is nobody, makes it order by owner first.
    So `entries` must not already be narrowed to the one owner.
    """
    return entries.filter(In(F(owner), [owner_id, NOBODY])).order_by(owner, "-pk")


def results_on_table(seat: Seat) -> list[Entry]:
    """The entries of one called roll count as one result, and so do those of its undo."""
    results = _results(visible_to(seat), "campaign", seat.campaign.pk)
    entries = list(results[:ON_THE_TABLE])
    if len(entries) == ON_THE_TABLE and any(map(_is_grouped, entries)):
        entries += results.filter(pk__lt=entries[-1].pk)[: WITH_CALLS - ON_THE_TABLE]
    by_result = defaultdict[str | int, list[Entry]](list)
    for entry in entries:
        by_result[entry.key if _is_grouped(entry) else entry.pk].append(entry)
    return [entry for result in islice(by_result.values(), ON_THE_TABLE) for entry in result]


def _is_grouped(entry: Entry) -> bool:
    return is_part_of_call(entry) or is_undo_of_roll(entry)


def results_on_sheet(seat: Seat, character: Character) -> list[Entry]:
    """For a character that `get_character` has let the seat read."""
    results = _results(visible_on_sheet(seat, character), "character", character.pk)
    return _with_character(results[:ON_A_SHEET], character)


@lru_cache(maxsize=1024)
def _results(visible: Q, owner: Owner, owner_id: int) -> QuerySet[Entry]:
    """Every redraw asks this, and it takes longer to build than to run.

    Only the query is kept. Read it through a slice, which is a copy, so that it holds no rows.
    """
    entries = Entry.objects.filter(visible, IS_RESULT)
    return newest_first(for_showing(entries, with_characters=owner == "campaign"), owner, owner_id)


def log_page(seat: Seat, asked: LogFilter) -> list[Entry]:
    """A page of entries, and one more if there are older ones."""
    filters = {"story": asked.story, "topic": asked.topic, "pk__lt": asked.before}
    # A character's entries of one topic are indexed under their campaign.
    if asked.character is None or asked.topic is not None:
        entries = newest_first(_visible(seat), "campaign", seat.campaign.pk)
        filters["character"] = asked.character
    else:
        entries = newest_first(_visible(seat), "character", asked.character)
        filters["campaign"] = seat.campaign.pk
    if asked.session is not None:
        span = session_spans(seat.campaign).get(asked.session)
        entries = entries.filter(during(span)) if span else entries.none()
    chosen = {lookup: value for lookup, value in filters.items() if value is not None}
    return list(entries.filter(**chosen)[: PAGE + 1])


def entries_of(seat: Seat, character: Character, ids: list[int]) -> list[Entry]:
    """Some of the entries of a character that `get_character` has let the seat read."""
    visible = visible_on_sheet(seat, character)
    entries = Entry.objects.filter(visible, character=character, pk__in=ids)
    return _with_character(for_showing(entries, with_characters=False), character)


def entries_among(seat: Seat, ids: list[int]) -> dict[int, Entry]:
    return _visible(seat).filter(campaign=seat.campaign).in_bulk(ids)


def entries_under(seat: Seat, keys: Iterable[str], topic: str) -> list[Entry]:
    """All of one topic that were written under some keys, oldest first."""
    found = _visible(seat).filter(campaign=seat.campaign, key__in=keys).order_by()
    # Asked for a topic or an order as well, the database would leave the index of keys.
    return sorted((each for each in found if each.topic == topic), key=lambda each: each.pk)


def standing_entries(seat: Seat) -> QuerySet[Entry]:
    """Those that are not undone, the oldest first."""
    return _visible(seat).filter(campaign=seat.campaign, undone=False).order_by("pk")


def _visible(seat: Seat) -> QuerySet[Entry]:
    return for_showing(Entry.objects.filter(visible_to(seat)))


def _with_character(entries: QuerySet[Entry], character: Character) -> list[Entry]:
    """Set `entry.character` on each, to avoid a query per entry."""
    for entry in entries:
        entry.character = character
    return list(entries)
