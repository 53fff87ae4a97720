from dataclasses import replace

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaign.campaigns import inputs
from campaign.campaigns.access import Seat, seated
from campaign.campaigns.changing import changes
from campaign.campaigns.inputs import whole_number
from campaign.campaigns.pages import page
from campaign.characters import ledger
from campaign.characters.access import get_character, is_mine, known_names
from campaign.characters.ledger import EntryDetails
from campaign.characters.models import Audience
from campaign.characters.notes import Note
from campaign.characters.projection import show_entries
from campaign.characters.reading import PAGE, LogFilter, log_page
from campaign.characters.summaries import summarised
from campaign.words.translation import Text

SHARED_TOPICS = {
    "fight": gettext_lazy("Foes and fights"),
    "downtime": gettext_lazy("Downtime"),
    "note": gettext_lazy("Notes"),
    "casebook": gettext_lazy("Pages shown"),
    "time": gettext_lazy("Time"),
    "sheet": gettext_lazy("Changes to sheets"),
    "prompt": gettext_lazy("Cancelled and set aside"),
    "player": gettext_lazy("Hand-overs"),
    "list": gettext_lazy("Changes to lists"),
    "undo": gettext_lazy("Undos"),
}


@seated
def log(request: HttpRequest, seat: Seat) -> HttpResponse:
    character, story, before, session = (
        whole_number(request.GET.get(name)) or None
        for name in ("character", "story", "before", "session")
    )
    asked = LogFilter(character, story, request.GET.get("topic") or None, before, session)
    entries = log_page(seat, asked)
    shown, older = entries[:PAGE], request.GET.copy()
    if len(entries) > PAGE:
        older["before"] = str(entries[PAGE - 1].pk)
    everything: dict[int | str, Text] = {"": gettext_lazy("All")}
    topics = {name: topic.label for name, topic in seat.presenter.about.topics.items()}
    last_session = seat.campaign.session
    return page(
        request,
        seat,
        "characters/log.html",
        asked=asked,
        entries=show_entries(seat, shown) if character else summarised(seat, shown, before),
        older=older.urlencode() if len(entries) > PAGE else "",
        characters=everything | {each.pk: each.name for each in known_names(seat)},
        stories=everything | seat.campaign.story_titles(),
        sessions=everything | {number: str(number) for number in range(last_session, 0, -1)},
        topics=everything | topics | SHARED_TOPICS,
    )


@changes
def write_note(request: HttpRequest, seat: Seat) -> None:
    """A note is for the table, for one character's player, or for the Storytellers."""
    note = replace(inputs.build(Note, request.POST), from_player=not seat.is_storyteller)
    reader = request.POST.get("reader", "")
    if reader == Audience.TABLE or (reader == Audience.STORYTELLER and seat.is_storyteller):
        ledger.record_clock(seat, [note], EntryDetails("note", reader))
        return
    character = get_character(seat, whole_number(reader))
    if not (seat.is_storyteller or is_mine(seat, character)):
        raise PermissionDenied(_("A private note goes between a player and the Storyteller."))
    details = EntryDetails("note", Audience.PLAYER, player_id=character.player_id)
    ledger.record(seat, character, [note], details)
