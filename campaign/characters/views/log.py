from dataclasses import dataclass
from typing import Annotated

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from campaign.campaigns import inputs
from campaign.campaigns.access import Seat, seated, storyteller_only
from campaign.campaigns.changing import changes
from campaign.campaigns.inputs import whole_number
from campaign.campaigns.pages import page
from campaign.characters import ledger, undo
from campaign.characters.access import get_character, is_mine, known_names
from campaign.characters.ledger import Filing
from campaign.characters.models import Audience, Entry
from campaign.characters.projection import for_showing, show_entries, show_entry
from campaign.characters.reading import PAGE, log_page
from sanity_rules.bounds import Characters
from sanity_rules.errors import Illegal
from sanity_rules.procedure import Fact

MOST_LISTED = 50


@dataclass(frozen=True)
class Note(Fact):
    text: Annotated[str, Characters(10_000, least=1)]


@seated
def log(request: HttpRequest, seat: Seat) -> HttpResponse:
    character_id, story, before = (
        whole_number(request.GET.get(name)) or None for name in ("character", "story", "before")
    )
    entries = log_page(seat, character_id, story, request.GET.get("topic") or None, before)
    older = request.GET.copy()
    if len(entries) > PAGE:
        older["before"] = str(entries[PAGE - 1].pk)
    return page(
        request,
        seat,
        "characters/log.html",
        entries=show_entries(seat, entries[:PAGE]),
        older=older.urlencode() if len(entries) > PAGE else "",
        characters=[(each.pk, each.name) for each in known_names(seat)],
    )


@changes
def write_note(request: HttpRequest, seat: Seat) -> None:
    """A note is for the table, for one character's player, or for the Storytellers."""
    note = inputs.build(Note, request.POST)
    reader = request.POST.get("reader", "")
    if reader == Audience.TABLE or (reader == Audience.STORYTELLER and seat.is_storyteller):
        ledger.record_clock(seat, [note], Filing("note", reader))
        return
    character = get_character(seat, whole_number(reader))
    if not (seat.is_storyteller or is_mine(seat, character)):
        raise PermissionDenied("A private note goes between a player and the Storyteller.")
    ledger.record(seat, character, [note], Filing("note", Audience.PLAYER))


@seated
@storyteller_only
def undo_page(request: HttpRequest, seat: Seat, entry_id: int) -> HttpResponse:
    entry = get_object_or_404(seat.campaign.entries, pk=entry_id)
    later = [] if entry.undone else undo.dependents(entry)
    listed = seat.campaign.entries.filter(pk__in=[each.pk for each in later[:MOST_LISTED]])
    return page(
        request,
        seat,
        "characters/undo.html",
        entry=show_entry(seat, entry),
        later=show_entries(seat, for_showing(listed)),
        count=len(later),
        agreed=_fingerprint(later),
    )


@changes
@storyteller_only
def undo_entry(request: HttpRequest, seat: Seat, entry_id: int) -> str | None:
    entry = get_object_or_404(seat.campaign.entries, pk=entry_id)
    later = [] if entry.undone else undo.dependents(entry)
    agreed = request.POST.get("agreed")
    if later and agreed is None:
        return seat.url("characters:undo_page", entry.pk)
    if later and agreed != _fingerprint(later):
        raise Illegal("More has happened since this list was drawn. Read it again, then undo.")
    undo.undo(seat, entry, later)
    return None if agreed is None else seat.url("characters:log")


def _fingerprint(entries: list[Entry]) -> str:
    return f"{len(entries)}-{entries[-1].pk}" if entries else ""
