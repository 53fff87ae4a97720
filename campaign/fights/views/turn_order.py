from dataclasses import dataclass

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from campaign.campaigns import inputs
from campaign.campaigns.access import Seat, seated, storyteller_only
from campaign.campaigns.changing import changes
from campaign.campaigns.pages import page
from campaign.characters import access, cast
from campaign.characters.models import Character
from campaign.fights import turn_order
from campaign.fights.projection import show_fight
from campaign.words.refusals import Refusal
from sanity_rules.bounds import Line
from sanity_rules.fight import Initiative


@dataclass(frozen=True)
class PlaceFields:
    total: Initiative | None = None
    trait: Line | None = None


@seated
@storyteller_only
def show(request: HttpRequest, seat: Seat) -> HttpResponse:
    party, rules = cast.party(seat.campaign), seat.system.fighters
    traits = {c.key: {name: name for name in rules.initiative_traits(c.sheet)} for c in party}
    return page(request, seat, "fights/order.html", fight=show_fight(seat, party), traits=traits)


@changes
@storyteller_only
def begin(request: HttpRequest, seat: Seat) -> None:
    turn_order.begin(seat)


@changes
@storyteller_only
def roll_again(request: HttpRequest, seat: Seat) -> None:
    turn_order.roll_again(seat)


@changes
@storyteller_only
def end(request: HttpRequest, seat: Seat) -> None:
    turn_order.end(seat)


@changes
@storyteller_only
def give_turn(request: HttpRequest, seat: Seat) -> None:
    turn_order.give_turn(seat, turn_order.get_fighter(seat, request.POST.get("fighter", "")))


@changes
@storyteller_only
def take_out(request: HttpRequest, seat: Seat) -> None:
    turn_order.take_out(seat, turn_order.get_fighter(seat, request.POST.get("fighter", "")))


@changes
@storyteller_only
def set_place(request: HttpRequest, seat: Seat) -> None:
    """To a total, by real dice, or by the server's."""
    form = request.POST
    fighter = turn_order.get_fighter(seat, form.get("fighter", ""))
    asked = inputs.build(PlaceFields, form)
    if asked.total is not None:
        turn_order.set_total(seat, fighter, asked.total)
    else:
        rolled = turn_order.roll(seat, fighter, asked.trait, form.get("faces", ""))
        turn_order.set_place(seat, rolled)


@changes
def type_place(request: HttpRequest, seat: Seat) -> None:
    """A player's real dice, in place of the server's."""
    fighter = turn_order.get_fighter(seat, request.POST.get("fighter", ""))
    is_mine = isinstance(fighter, Character) and access.is_mine(seat, fighter)
    if not (is_mine and seat.campaign.typed_dice):
        raise PermissionDenied(_("Only a Storyteller can do that."))
    if not (seat.campaign.fight.is_fresh and fighter.key in seat.campaign.fight.order):
        raise Refusal(_("The round is under way. The Storyteller can still change your place."))
    if not (faces := request.POST.get("faces", "").strip()):
        raise Refusal(_("Type the faces of your dice."))
    turn_order.set_place(seat, turn_order.roll(seat, fighter, faces=faces))
