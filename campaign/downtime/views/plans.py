from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404

from campaign.campaigns import inputs
from campaign.campaigns.access import Seat, storyteller_only
from campaign.campaigns.changing import changes
from campaign.campaigns.inputs import whole_number
from campaign.characters.models import Character
from campaign.downtime import diaries, planning, tomes
from campaign.downtime.forms import read_choice
from campaign.downtime.projection import in_view
from campaign.downtime.schedule import Schedule
from campaign.downtime.views.pages import schedule_of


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
    else:
        choice = read_choice(schedule, form, schedule.choice(character, number))
        planning.set_plan(schedule, character, number, choice)


@changes
def write_diary(request: HttpRequest, seat: Seat, downtime_id: int, character_id: int) -> None:
    schedule = schedule_of(seat, downtime_id)
    diaries.write(schedule.downtime, character_of(schedule, character_id), request.POST)


@changes
@storyteller_only
def include(request: HttpRequest, seat: Seat, downtime_id: int, character_id: int) -> None:
    schedule = schedule_of(seat, downtime_id)
    npc = schedule.characters.get(character_id)
    if not (npc and npc.is_npc):
        raise Http404
    if request.POST.get("included") == "true":
        planning.include(schedule, npc)
    else:
        planning.leave_out(schedule, npc)


@changes
@storyteller_only
def offer_tome(request: HttpRequest, seat: Seat, downtime_id: int) -> None:
    schedule, form = schedule_of(seat, downtime_id), request.POST
    if "withdraw" in form:
        tomes.withdraw(schedule, whole_number(form.get("withdraw")))
    else:
        tomes.offer(schedule, whole_number(form.get("entity")))


@changes
@storyteller_only
def rule_on_penalty(request: HttpRequest, seat: Seat, downtime_id: int) -> None:
    plans = get_object_or_404(seat.campaign.downtimes, pk=downtime_id).plans
    applies = request.POST.get("applies") == "true"
    plans.filter(pk=whole_number(request.POST.get("plan"))).update(penalised=applies)
