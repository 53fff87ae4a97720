"""A Storyteller's page for the screen, and the buttons that put things on it."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from campaign.addresses import path_to, reaches_other_devices, shareable_url
from campaign.campaigns.access import Seat, seated, storyteller_only
from campaign.campaigns.changing import changes
from campaign.campaigns.pages import page
from campaign.casebook.access import get_page
from campaign.screen import cues, handouts, links
from campaign.screen.access import screen_of
from campaign.screen.models import Screen
from campaign.words.refusals import Refusal


@seated
@storyteller_only
def controls(request: HttpRequest, seat: Seat) -> HttpResponse:
    if not (screen := screen_of(seat.campaign)):
        return page(request, seat, "screen/controls.html", screen=None)
    path = path_to("screen:display", screen.grouped_token)
    return page(
        request,
        seat,
        "screen/controls.html",
        screen=screen,
        path=path,
        link=shareable_url(request, path),
        reaches_others=reaches_other_devices(request),
        shown=handouts.page_on(screen),
        recap=handouts.last_recap(seat.campaign),
    )


@changes
@storyteller_only
def make(request: HttpRequest, seat: Seat) -> None:
    links.make(seat.campaign)


@changes
@storyteller_only
def replace(request: HttpRequest, seat: Seat) -> None:
    links.replace(_screen(seat))


@changes
@storyteller_only
def revoke(request: HttpRequest, seat: Seat) -> None:
    links.revoke(seat.campaign)


@changes
@storyteller_only
def put_up(request: HttpRequest, seat: Seat, page_key: str) -> None:
    chosen = get_page(seat, page_key)
    handouts.put_up(_screen(seat), chosen)


@changes
@storyteller_only
def play(request: HttpRequest, seat: Seat, entry_id: int) -> None:
    entry = get_object_or_404(seat.campaign.entries, pk=entry_id)
    cues.play(_screen(seat), entry, tell_table="tell_table" in request.POST)


@changes
@storyteller_only
def clear(request: HttpRequest, seat: Seat) -> None:
    """Take the page down, and stop any scenes."""
    _screen(seat).cues.all().delete()
    handouts.take_down(seat.campaign)


@changes
@storyteller_only
def set_staging(request: HttpRequest, seat: Seat) -> None:
    screen = _screen(seat)
    screen.stages_results = request.POST.get("stages_results") == "true"
    screen.save(update_fields=["stages_results"])


def _screen(seat: Seat) -> Screen:
    if not (screen := screen_of(seat.campaign)):
        raise Refusal(_("This campaign has no shared screen. Make a link for one first."))
    return screen
