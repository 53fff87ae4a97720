from django.http import HttpRequest, HttpResponse

from campaign.campaigns.access import Seat, seated
from campaign.campaigns.pages import page
from campaign.stage.cues import cued_entries
from campaign.stage.scenes import show_scenes


@seated
def scenes(request: HttpRequest, seat: Seat) -> HttpResponse:
    """The player's scenes between two cues: the last that the browser took, and the newest."""
    entries = cued_entries(seat, request.GET.get("after", ""), request.GET.get("until", ""))
    return page(request, seat, "stage/scenes.html", scenes=show_scenes(seat, entries))
