"""Resolving. A button for a month or a roll that has moved on does nothing."""

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest
from django.utils.translation import gettext as _

from campaign.campaigns.access import Seat, storyteller_only
from campaign.campaigns.changing import changes
from campaign.campaigns.inputs import whole_number
from campaign.downtime import decisions, resolving
from campaign.downtime.views.pages import schedule_of
from campaign.downtime.views.plans import character_of
from campaign.play.rolling import Tap
from campaign.words.refusals import Refusal


@changes
@storyteller_only
def resolve(request: HttpRequest, seat: Seat, downtime_id: int) -> None:
    schedule, form = schedule_of(seat, downtime_id), request.POST
    if schedule.coming[:1] == [whole_number(form.get("month"))]:
        resolving.pass_months(
            schedule,
            len(schedule.coming) if "all" in form else 1,
            set(map(whole_number, form.getlist("held_out"))),
            real_dice=form.get("real_dice") == "true",
        )


@changes
def answer(request: HttpRequest, seat: Seat, downtime_id: int, character_id: int) -> None:
    """Real dice for a month that waits, or the Storyteller's ruling on it."""
    schedule, form = schedule_of(seat, downtime_id), request.POST
    character, word = character_of(schedule, character_id), form.get("word", "")
    if word and not seat.is_storyteller:
        raise PermissionDenied(_("Only a Storyteller can do that."))
    due = schedule.due(character)
    if not due or due[0].stage != form.get("stage"):
        return
    if not due[0].under_way:
        if word not in ("roll", "type"):
            reason = _("The Storyteller has not yet begun %(name)s's month.")
            raise Refusal(reason % {"name": character.name})
        resolving.catch_up(schedule, character, real_dice=word == "type")
    elif due[0].held:
        decisions.decide(schedule, character, word, whole_number(form.get("throw")))
    elif word in ("roll", "roll_all"):
        resolving.roll_the_rest(schedule, character, later_too=word == "roll_all")
    elif faces := form.get("faces", "").strip():
        resolving.go_on(schedule, character, Tap(faces, form.get("step", "")))
    else:
        raise Refusal(_("Type the faces of the dice, such as 4 2 1."))
