from django.http import HttpRequest, HttpResponse

from campaign.campaigns.access import Seat, seated, storyteller_only
from campaign.campaigns.pages import page
from campaign.characters import cast
from campaign.characters.access import get_character
from campaign.characters.projection import show_character, show_characters


@seated
def sheet(request: HttpRequest, seat: Seat, character_id: int) -> HttpResponse:
    shown = show_character(seat, get_character(seat, character_id), veiled=True)
    return page(request, seat, "exchange/print_sheet.html", c=shown)


@seated
@storyteller_only
def party(request: HttpRequest, seat: Seat) -> HttpResponse:
    shown = show_characters(seat, cast.party(seat.campaign), veiled=True)
    return page(request, seat, "exchange/print_party.html", party=shown)
