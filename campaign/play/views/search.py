"""The Table's search box. At each key only its results are drawn, and not the whole Table."""

from django.http import HttpRequest, HttpResponse
from django_htmx.middleware import HtmxDetails
from markupsafe import Markup

from campaign.bestiary.improvising import fields_from
from campaign.bestiary.search import met_in_story, search
from campaign.campaigns.access import Seat, storyteller_only
from campaign.campaigns.pages import page
from campaign.fights.search import find_non_players
from campaign.play import recent_rolls
from campaign.play.roll_orders import in_play
from campaign.play.trait_search import find_dice, find_encounter, find_traits
from campaign.play.victories import with_defeats
from campaign.play.views.roll_form import form_from
from campaign.words.joining import listed

MAX_LENGTH = 100


def is_typing(request: HttpRequest) -> bool:
    return HtmxDetails(request).trigger == "seek"


@storyteller_only
def results(request: HttpRequest, seat: Seat) -> HttpResponse:
    return page(request, seat, "play/found.html", **_found(request, seat))


def box(request: HttpRequest, seat: Seat) -> dict[str, object]:
    """The context of `play/search.html`."""
    met = met_in_story(seat.campaign)
    if seat.presenter.templates.beside_horror:  # Nothing else shows a defeat.
        met = with_defeats(seat.campaign, met)
    return {
        "met": [(horror, horror.rating(seat.system)) for horror in met],
        "recent_rolls": recent_rolls.buttons(seat),
        "example_finds": lambda: _example_finds(seat),
        "form": form_from(seat, request.GET) if "traits" in request.GET else None,
        **_found(request, seat),
    }


def _example_finds(seat: Seat) -> Markup:
    words = seat.presenter.rolls
    roll = find_traits(seat, str(words.example), [])[0]
    title = words.title(roll.traits, seat.campaign.options)
    return listed([title, roll.difficulty and words.at_difficulty(roll.difficulty)])


def _found(request: HttpRequest, seat: Seat) -> dict[str, object]:
    sought = request.GET.get("q", "").strip()[:MAX_LENGTH]
    horrors = search(seat.campaign, sought)
    dice = find_dice(sought)
    return {
        "sought": sought,
        "non_players": find_non_players(seat.campaign, sought),
        "dice": dice,
        "improvising": fields_from(seat.system.rating, sought),
        "rolls": find_traits(seat, sought, in_play(seat)) if sought and not dice else [],
        "encounter": find_encounter(seat, sought),
        "horrors": [(each, each.rating(seat.system)) for each in horrors],
    }
