from django.db.models import F
from django.http import HttpRequest, HttpResponse

from campaign.campaigns.access import Seat, seated
from campaign.campaigns.pages import page
from campaign.characters.models import Standing
from campaign.characters.projection import show_characters
from campaign.characters.reading import results_on_table
from campaign.characters.summaries import summarised
from campaign.creation.cards import waiting_cards
from campaign.fights.projection import show_fight
from campaign.forecast.projection import next_steps
from campaign.play.views import search
from campaign.words.accents import by_name


@seated
def table(request: HttpRequest, seat: Seat) -> HttpResponse:
    if search.is_typing(request):
        return search.results(request, seat)
    campaign = seat.campaign
    playing = (
        campaign.characters.filter(is_npc=False)
        .exclude(standing=Standing.RETIRED)
        .annotate(player_name=F("player__user__username"))
    )
    party = show_characters(seat, by_name(playing))
    players = {each.pk: each.player_name for each in playing}
    fight = show_fight(seat, playing)
    entries = summarised(seat, results_on_table(seat))
    if not seat.is_storyteller:
        return page(
            request,
            seat,
            "play/player_table.html",
            party=party,
            players=players,
            fight=fight,
            entries=entries,
            has_own=any(each.is_mine for each in party),
            others=[
                each.name for each in party if not (each.sheet or each.on_offer or each.absent)
            ],
        )
    return page(
        request,
        seat,
        "play/table.html",
        party=party,
        players=players,
        fight=fight,
        entries=entries,
        waiting_sheets=waiting_cards(seat, playing),
        planned=next_steps(seat),
        **search.box(request, seat),
    )
