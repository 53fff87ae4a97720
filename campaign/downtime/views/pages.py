from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from campaign.campaigns.access import Seat, seated
from campaign.campaigns.inputs import whole_number
from campaign.campaigns.pages import page
from campaign.characters import access
from campaign.characters.projection import show_character, show_characters
from campaign.downtime import diaries, planning, tomes
from campaign.downtime.board import show_board
from campaign.downtime.history import show_history
from campaign.downtime.models import UNITS, Downtime
from campaign.downtime.projection import in_view, show_downtime
from campaign.downtime.reports import reports
from campaign.downtime.schedule import Schedule, can_recover
from sanity_rules.secrecy import Secret

MAX_LISTED = 30


def schedule_of(seat: Seat, downtime_id: int) -> Schedule:
    return Schedule(seat, get_object_or_404(seat.campaign.downtimes, pk=downtime_id))


@seated
def current(request: HttpRequest, seat: Seat) -> HttpResponse:
    listed = _listed(seat)
    if not listed:
        return page(request, seat, "downtime/none.html", units=UNITS)
    return _downtime_page(request, Schedule(seat, listed[0]), listed)


@seated
def downtime(request: HttpRequest, seat: Seat, downtime_id: int) -> HttpResponse:
    return _downtime_page(request, schedule_of(seat, downtime_id), _listed(seat))


def _listed(seat: Seat) -> list[Downtime]:
    return list(seat.campaign.downtimes.order_by("-pk")[:MAX_LISTED])


def _downtime_page(
    request: HttpRequest, schedule: Schedule, listed: list[Downtime]
) -> HttpResponse:
    """A player's planners are all open. The Storyteller opens one at a time."""
    seat, characters = schedule.seat, in_view(schedule)
    chosen, month = (whole_number(request.GET.get(name)) for name in ("character", "month"))
    default = None if seat.is_storyteller else 0
    party = [show_downtime(schedule, c, month if c.pk == chosen else default) for c in characters]
    reported = reports(schedule, characters, brief=seat.is_storyteller)
    for member in party:
        member.report = reported[member.c.id]
    is_resolving = seat.is_storyteller and bool(schedule.coming)
    has_study = seat.system.recovery.has_study
    return page(
        request,
        seat,
        "downtime/downtime.html",
        downtime=schedule.downtime,
        passed=schedule.months,
        last_passed=schedule.months[max(schedule.months)] if schedule.months else None,
        coming=schedule.coming,
        real_dice=schedule.uses_real_dice,
        party=party,
        diaries=diaries.of(schedule.downtime, characters),
        carers=planning.carers(schedule),
        tomes={pk: tomes.show_tome(schedule, each) for pk, each in schedule.tomes.items()},
        other_tomes=tomes.not_offered(schedule) if has_study and is_resolving else None,
        npcs=_npcs(schedule) if is_resolving else [],
        held=[each.name for each in characters if each.held_result and is_resolving],
        listed=listed,
        units=UNITS,
        rolls_are_waiting=is_resolving and seat.campaign.prompts.exists(),
    )


def _npcs(schedule: Schedule) -> list[tuple[int, str, bool]]:
    """The Storyteller's own characters, each with whether it takes part."""
    return [
        (each.pk, each.name, schedule.takes_part(each))
        for each in schedule.characters.values()
        if each.is_npc and can_recover(each)
    ]


@seated
def report(request: HttpRequest, seat: Seat, downtime_id: int) -> HttpResponse:
    schedule = schedule_of(seat, downtime_id)
    characters = in_view(schedule)
    return page(
        request,
        seat,
        "downtime/reports.html",
        downtime=schedule.downtime,
        party=show_characters(seat, characters),
        reports=reports(schedule, characters),
        diaries=diaries.of(schedule.downtime, characters),
    )


@seated
def board(request: HttpRequest, seat: Seat) -> HttpResponse:
    everything = "all" in request.GET
    shown = show_board(seat, everything=everything)
    return page(request, seat, "downtime/board.html", board=shown, everything=everything)


@seated
def history(request: HttpRequest, seat: Seat, character_id: int) -> HttpResponse:
    character = access.get_character(seat, character_id)
    is_hidden = Secret.MIND in access.withheld(seat, character)
    before = whole_number(request.GET.get("before"))
    return page(
        request,
        seat,
        "downtime/history.html",
        c=show_character(seat, character),
        history=None if is_hidden else show_history(seat, character, before),
    )
