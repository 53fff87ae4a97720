from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse

from campaign.bestiary.finding import met_in_story, search
from campaign.campaigns.access import Seat, seated
from campaign.campaigns.pages import page
from campaign.characters.models import Character, Standing
from campaign.characters.projection import show_characters, show_entries
from campaign.characters.reading import results_on_table
from campaign.forecast import plan
from campaign.prepared import prepared


@prepared
def _party(campaign_id: int) -> QuerySet[Character]:
    party = Character.objects.filter(campaign=campaign_id, is_npc=False)
    return party.exclude(standing=Standing.RETIRED).order_by("name", "pk")


@seated
def table(request: HttpRequest, seat: Seat) -> HttpResponse:
    campaign = seat.campaign
    party = show_characters(seat, campaign.own(_party(campaign.pk)))
    entries = show_entries(seat, results_on_table(seat))
    if not seat.is_storyteller:
        return page(request, seat, "play/player_table.html", party=party, entries=entries)
    sought = request.GET.get("q", "").strip()[:100]
    return page(
        request,
        seat,
        "play/table.html",
        party=party,
        entries=entries,
        planned=plan.next_steps(campaign.pk),
        sought=sought,
        horrors=search(campaign, sought) if sought else met_in_story(campaign.pk, campaign.story),
    )
