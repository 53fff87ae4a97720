from dataclasses import dataclass
from typing import Annotated

from django.http import HttpRequest
from django.utils.http import urlencode
from django.utils.translation import gettext as _

from campaign.campaigns import inputs
from campaign.campaigns.access import Seat, storyteller_only
from campaign.campaigns.changing import changes
from campaign.play import clock
from campaign.play.clock import StoryEnding
from campaign.play.views.calls import call_group
from campaign.words.date_parsing import parse_date
from sanity_rules.bounds import Characters


@dataclass(frozen=True)
class NextStory:
    next_name: Annotated[str, Characters(100)] = ""
    ending: StoryEnding | None = None  # of the one before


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
def end_story(request: HttpRequest, seat: Seat) -> str | None:
    """A story that fails goes on to the call form, for a roll in place of an award."""
    story = seat.campaign.story
    # With two Storytellers, the second tap must not end the story that has just begun.
    if inputs.whole_number(request.POST.get("story")) != story:
        return None
    asked = inputs.build(NextStory, request.POST)
    if asked.ending:
        _give_awards(request, seat, f"{asked.ending}:")
    _give_awards(request, seat)
    clock.end_story(seat, asked.next_name, asked.ending)
    if asked.ending is not StoryEnding.FAILURE:
        return None
    name = _("The failure of story %(story)s") % {"story": story}
    return f"{seat.url('play:call_form')}?{urlencode({'name': name})}"


def _give_awards(request: HttpRequest, seat: Seat, prefix: str = "") -> None:
    """Each ticked award names an action, whose fields are posted as `action:field`.

    Those that go with one ending of a story have its name as a prefix.
    """
    if request.POST.getlist("characters"):
        for name in request.POST.getlist(f"{prefix}awards")[:10]:
            call_group(seat, request.POST, name, prefix=f"{prefix}{name}:")
