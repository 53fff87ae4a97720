from dataclasses import dataclass
from typing import Annotated

from django.http import HttpRequest

from campaign.campaigns import inputs
from campaign.campaigns.access import Seat, storyteller_only
from campaign.campaigns.changing import changes
from campaign.play import clock
from campaign.play.views.calls import call_group
from campaign.words.date_parsing import parse_date
from sanity_rules.bounds import Characters


@dataclass(frozen=True)
class NextStory:
    next_name: Annotated[str, Characters(100)] = ""


@changes
@storyteller_only
def next_turn(request: HttpRequest, seat: Seat) -> None:
    clock.next_turn(seat)


@changes
@storyteller_only
def end_scene(request: HttpRequest, seat: Seat) -> None:
    clock.end_scene(seat)


@changes
@storyteller_only
def set_date(request: HttpRequest, seat: Seat) -> None:
    clock.set_date(seat, parse_date(request.POST.get("date", "")))


@changes
@storyteller_only
def begin_session(request: HttpRequest, seat: Seat) -> None:
    if date := request.POST.get("date", "").strip():
        clock.set_date(seat, parse_date(date))
    clock.begin_session(seat, set(map(inputs.whole_number, request.POST.getlist("characters"))))


@changes
@storyteller_only
def end_session(request: HttpRequest, seat: Seat) -> None:
    if seat.campaign.in_session:
        _give_awards(request, seat)
        clock.end_session(seat)


@changes
@storyteller_only
def end_story(request: HttpRequest, seat: Seat) -> None:
    # With two Storytellers, the second tap must not end the story that has just begun.
    if inputs.whole_number(request.POST.get("story")) == seat.campaign.story:
        _give_awards(request, seat)
        clock.end_story(seat, inputs.build(NextStory, request.POST).next_name)


def _give_awards(request: HttpRequest, seat: Seat) -> None:
    """Each ticked award names an action, whose fields are posted as `action:field`."""
    if request.POST.getlist("characters"):
        for name in request.POST.getlist("awards")[:10]:
            call_group(seat, request.POST, name, prefix=f"{name}:")
