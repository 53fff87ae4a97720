from django.http import HttpRequest, HttpResponse

from campaign.campaigns.access import Seat, seated, storyteller_only, whole_table
from campaign.campaigns.pages import page
from campaign.characters import cast
from campaign.characters.access import get_character
from campaign.characters.projection import show_character, show_characters


@seated
def sheet(request: HttpRequest, seat: Seat, character_id: int) -> HttpResponse:
    """A Storyteller prints the player's copy, unless they ask for their own."""
    character, reader = get_character(seat, character_id), seat
    has_two_copies = seat.is_storyteller and not character.is_npc
    if has_two_copies and request.GET.get("copy") != "storyteller":
        reader = whole_table(seat.campaign)
        character.player_id = reader.member.pk  # Never saved: it may have no player yet.
    shown = show_character(reader, character)
    return page(request, seat, "exchange/print_sheet.html", c=shown, has_two_copies=has_two_copies)


@seated
@storyteller_only
def party(request: HttpRequest, seat: Seat) -> HttpResponse:
    shown = show_characters(seat, cast.party(seat.campaign), veiled=True)
    return page(request, seat, "exchange/print_party.html", party=shown)
