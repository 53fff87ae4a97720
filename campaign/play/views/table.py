from django.http import HttpRequest, HttpResponse

from campaign.bestiary.finding import callable_entities, search
from campaign.campaigns.access import Seat, seated
from campaign.campaigns.pages import page
from campaign.characters.access import known_characters, visible_entries
from campaign.characters.models import Standing
from campaign.characters.projection import for_showing, show_characters, show_entries
from campaign.forecast import plan

LATEST = 8
MOST_MET = 30
MOST_PLANNED = 3


@seated
def table(request: HttpRequest, seat: Seat) -> HttpResponse:
    campaign = seat.campaign
    characters = known_characters(seat).filter(is_npc=False).exclude(standing=Standing.RETIRED)
    results = visible_entries(seat).exclude(topic="sheet")
    party = show_characters(seat, characters.order_by("name", "pk"))
    entries = show_entries(seat, for_showing(results)[:LATEST])
    if not seat.is_storyteller:
        return page(request, seat, "play/player_table.html", party=party, entries=entries)
    sought = request.GET.get("q", "").strip()[:100]
    met = callable_entities(campaign).filter(met_in_story=campaign.story).order_by("lookup")
    return page(
        request,
        seat,
        "play/table.html",
        party=party,
        entries=entries,
        planned=plan.coming(campaign)[:MOST_PLANNED],
        sought=sought,
        horrors=search(campaign, sought) if sought else met[:MOST_MET],
    )
