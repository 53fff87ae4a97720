from collections.abc import Iterator

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.functional import SimpleLazyObject

from campaign.campaigns.access import Seat, seated
from campaign.campaigns.pages import page
from campaign.characters import quick_rolls
from campaign.characters.access import get_character, known_characters, known_names, withheld
from campaign.characters.cast import players_first
from campaign.characters.models import Character, Standing
from campaign.characters.projection import (
    show_character,
    show_characters,
    show_entries,
)
from campaign.characters.reading import results_on_sheet
from sanity_rules.secrecy import Secret


@seated
def sheet(
    request: HttpRequest, seat: Seat, character_id: int, unchanged: Character | None = None
) -> HttpResponse:
    """After a roll that left the character `unchanged`, the browser keeps the parts that it has."""
    character = unchanged or get_character(seat, character_id)
    shown = show_character(seat, character)
    return page(
        request,
        seat,
        "characters/sheet.html",
        c=shown,
        keeps_parts=unchanged is not None,
        quick_rolls=quick_rolls.buttons(character, shown),
        version=character.version,
        mid_month=character.mid_month,
        shows_history=Secret.MIND not in withheld(seat, character),
        # Lazy, and so read only by the sheets that offer to aim something at another character.
        others=SimpleLazyObject(lambda: list(_others(seat, character))),
        entries=show_entries(seat, results_on_sheet(seat, character)),
    )


def _others(seat: Seat, character: Character) -> Iterator[tuple[int, str]]:
    for other in known_names(seat):
        if other.standing == Standing.ACTIVE and other != character:
            yield other.pk, other.name


@seated
def mine(request: HttpRequest, seat: Seat) -> HttpResponse:
    """The sheet that the player is using now, or else the way to get one."""
    own = seat.campaign.characters.filter(player=seat.member).exclude(standing=Standing.RETIRED)
    playable = [each for each in own if each.is_in_play or each.standing == Standing.DRAFT]
    if len(playable) == 1:
        return redirect(seat.url("characters:sheet", playable[0].pk))
    return redirect(seat.url("characters:roster"))


@seated
def roster(request: HttpRequest, seat: Seat) -> HttpResponse:
    characters = show_characters(seat, players_first(known_characters(seat)))
    is_playing = seat.is_storyteller or any(each.is_mine and each.in_play for each in characters)
    return page(
        request,
        seat,
        "characters/roster.html",
        may_claim=not is_playing and any(each.on_offer for each in characters),
        characters=characters,
        own=[each for each in characters if each.may_play and not seat.is_storyteller],
        members={each.pk: str(each) for each in seat.campaign.members.select_related("user")},
    )
