from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from campaign.campaigns import inputs
from campaign.campaigns.access import Seat, storyteller_only
from campaign.campaigns.changing import changes
from campaign.campaigns.inputs import whole_number
from campaign.characters.models import Character
from campaign.downtime import planning
from campaign.downtime.models import plan_class
from campaign.downtime.projection import in_view
from campaign.downtime.schedule import Schedule
from campaign.downtime.views.pages import schedule_of
from campaign.words.refusals import Refusal


def character_of(schedule: Schedule, character_id: int) -> Character:
    for character in in_view(schedule):
        if character.pk == character_id:
            return character
    raise Http404


@changes
@storyteller_only
def open_downtime(request: HttpRequest, seat: Seat) -> str:
    planning.open_downtime(seat, inputs.build(planning.Terms, request.POST))
    return seat.url("downtime:current")


@changes
@storyteller_only
def revise(request: HttpRequest, seat: Seat, downtime_id: int) -> None:
    planning.revise(schedule_of(seat, downtime_id), inputs.build(planning.Terms, request.POST))


@changes
@storyteller_only
def end_early(request: HttpRequest, seat: Seat, downtime_id: int) -> str:
    planning.end_early(schedule_of(seat, downtime_id))
    return seat.url("downtime:current")


@changes
def plan(request: HttpRequest, seat: Seat, downtime_id: int, character_id: int) -> None:
    schedule, form = schedule_of(seat, downtime_id), request.POST
    character, number = character_of(schedule, character_id), whole_number(form.get("month"))
    if "drop" in form:
        planning.drop_plan(schedule, character, number)
        return
    carer = None
    if form.get("carer") == "same":  # one whom the player may not know
        carer = schedule.plan_for(character, number).carer
    elif form.get("carer"):
        if whole_number(form.get("carer")) not in planning.carers(schedule):
            raise Refusal(_("That character is not there to treat anyone."))
        carer = schedule.characters[whole_number(form.get("carer"))]
    planning.set_plan(
        schedule, character, number, inputs.build(plan_class(seat.system), form), carer
    )


@changes
@storyteller_only
def rule_on_penalty(request: HttpRequest, seat: Seat, downtime_id: int) -> None:
    plans = get_object_or_404(seat.campaign.downtimes, pk=downtime_id).plans
    applies = request.POST.get("applies") == "true"
    plans.filter(pk=whole_number(request.POST.get("plan"))).update(penalised=applies)
