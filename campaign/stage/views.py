from django.http import HttpRequest, HttpResponse

from campaign.campaigns.access import Seat, seated
from campaign.campaigns.pages import page
from campaign.stage.cues import cued_entries, current_cue
from campaign.stage.scenes import show_scenes


@seated
def scenes(request: HttpRequest, seat: Seat) -> HttpResponse:
    """The player's scenes between two cues: the last that the browser took, and the newest."""
    after, until = request.GET.get("after", ""), request.GET.get("until", current_cue(seat))
    entries = cued_entries(seat, after, until)
    return page(request, seat, "stage/scenes.html", scenes=show_scenes(seat, entries))
