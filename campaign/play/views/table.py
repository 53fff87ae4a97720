from django.http import HttpRequest, HttpResponse

from campaign.bestiary.search import met_in_story, search
from campaign.campaigns.access import Seat, seated
from campaign.campaigns.pages import page
from campaign.characters.models import Standing
from campaign.characters.projection import show_characters, show_entries
from campaign.characters.reading import results_on_table
from campaign.forecast.projection import next_steps
from campaign.play.victories import with_defeats
from campaign.words.accents import by_name


@seated
def table(request: HttpRequest, seat: Seat) -> HttpResponse:
    campaign = seat.campaign
    playing = campaign.characters.filter(is_npc=False).exclude(standing=Standing.RETIRED)
    party = show_characters(seat, by_name(playing))
    entries = show_entries(seat, results_on_table(seat))
    if not seat.is_storyteller:
        return page(
            request,
            seat,
            "play/player_table.html",
            party=party,
            entries=entries,
            has_own=any(each.is_mine for each in party),
            others=[each.name for each in party if not each.sheet],
        )
    sought = request.GET.get("q", "").strip()[:100]
    horrors = search(campaign, sought) if sought else with_defeats(campaign, met_in_story(campaign))
    return page(
        request,
        seat,
        "play/table.html",
        party=party,
        entries=entries,
        planned=next_steps(seat),
        sought=sought,
        horrors=[(horror, horror.rating(seat.system)) for horror in horrors],
    )
