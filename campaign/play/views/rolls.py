"""Calling a roll of any trait, going on with an extended one, and loose dice."""

from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from campaign.campaigns import inputs
from campaign.campaigns.access import Seat, storyteller_only
from campaign.campaigns.changing import changes
from campaign.play import called_rolls, loose_dice, recent_rolls
from campaign.play.roll_orders import in_play, order_from

FACES = "faces-"


@changes
@storyteller_only
def call_roll(request: HttpRequest, seat: Seat) -> str | None:
    form, characters = request.POST, in_play(seat)
    order = order_from(seat, form, characters)
    faces = {name: form.get(name, "").strip() for name in form if name.startswith(FACES)}
    called_rolls.call(
        seat, order, {n.removeprefix(FACES): text for n, text in faces.items() if text}
    )
    recent_rolls.remember(seat, order, form, characters)
    return seat.home if "done" in form else None


@changes
@storyteller_only
def roll_again(request: HttpRequest, seat: Seat, entry_id: int) -> None:
    heading = get_object_or_404(seat.campaign.entries, pk=entry_id)
    called_rolls.call_next(seat, heading, inputs.whole_number(request.POST.get("after")))


@changes
def roll_loose(request: HttpRequest, seat: Seat) -> None:
    loose_dice.roll(seat, inputs.build(loose_dice.LooseRoll, request.POST))
