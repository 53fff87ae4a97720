"""Taking a whole sheet: a ready-made one, a rolled one, or one that is on offer."""

from secrets import randbelow

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _

from campaign.campaigns import inputs
from campaign.campaigns.access import Seat, seated, storyteller_only
from campaign.campaigns.changing import changes
from campaign.campaigns.pages import page
from campaign.characters.access import get_character, known_characters
from campaign.characters.forms import Columns
from campaign.creation import claiming, picking, sheets
from campaign.creation.cards import candidate_card
from campaign.words.refusals import Refusal

SEEDS = 999_999


@seated
def pick(request: HttpRequest, seat: Seat) -> HttpResponse:
    cards = {
        key: candidate_card(seat, sheets.ready_made(seat.system, seat.table, key))
        for key in sheets.ready_made_keys(seat.system)
    }
    return page(request, seat, "creation/pick.html", cards=cards, taken=picking.taken(seat))


@changes
def take(request: HttpRequest, seat: Seat) -> str | None:
    """A Storyteller stays on the page, to offer several."""
    character = picking.pick(seat, request.POST.get("person", ""), _name(request))
    return None if seat.is_storyteller else seat.url("characters:sheet", character.pk)


@seated
def roll(request: HttpRequest, seat: Seat) -> HttpResponse:
    """The seed is in the address, so a live update or Back shows the same character."""
    again = f"{seat.url('creation:roll')}?seed={randbelow(SEEDS) + 1}"
    if not (seed := inputs.whole_number(request.GET.get("seed"))):
        return redirect(again)
    card = candidate_card(seat, sheets.rolled(seat.system, seat.table, seed))
    return page(request, seat, "creation/roll.html", card=card, seed=seed, again=again)


@changes
def keep(request: HttpRequest, seat: Seat) -> str:
    if not (seed := inputs.whole_number(request.POST.get("seed"))):
        raise Refusal(_("Roll a character first."))
    sheet = sheets.rolled(seat.system, seat.table, seed).sheet
    return seat.url("characters:sheet", picking.adopt(seat, _name(request), sheet).pk)


@changes
@storyteller_only
def offer(request: HttpRequest, seat: Seat, character_id: int) -> None:
    change = claiming.withdraw if request.POST.get("offered") == "false" else claiming.offer
    change(seat, get_character(seat, character_id))


@changes
def claim(request: HttpRequest, seat: Seat, character_id: int) -> str:
    character = get_object_or_404(known_characters(seat), pk=character_id)
    claiming.claim(seat, character, _name(request))
    return seat.url("characters:sheet", character.pk)


def _name(request: HttpRequest) -> str:
    return inputs.build(Columns, request.POST).name
