"""The Table's search box. At each key only its results are drawn, and not the whole Table."""

from django.http import HttpRequest, HttpResponse
from django_htmx.middleware import HtmxDetails

from campaign.bestiary.search import met_in_story, search
from campaign.campaigns.access import Seat, storyteller_only
from campaign.campaigns.pages import page
from campaign.play.victories import with_defeats

MAX_LENGTH = 100


def is_typing(request: HttpRequest) -> bool:
    return HtmxDetails(request).trigger == "seek"


@storyteller_only
def results(request: HttpRequest, seat: Seat) -> HttpResponse:
    return page(request, seat, "play/found.html", **_found(request, seat))


def box(request: HttpRequest, seat: Seat) -> dict[str, object]:
    """The context of `play/search.html`."""
    met = with_defeats(seat.campaign, met_in_story(seat.campaign))
    return {"met": [(horror, horror.rating(seat.system)) for horror in met]} | _found(request, seat)


def _found(request: HttpRequest, seat: Seat) -> dict[str, object]:
    sought = request.GET.get("q", "").strip()[:MAX_LENGTH]
    horrors = search(seat.campaign, sought)
    return {"sought": sought, "horrors": [(each, each.rating(seat.system)) for each in horrors]}
