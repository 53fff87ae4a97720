"""Content notes, limits and the pause.

What anyone may do without a name bypasses `@changes`. That would store a dated receipt, and tell
every open page which tab had sent the change. Both actions are safe to repeat without one.
"""

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_http_methods, require_POST

from campaign import live
from campaign.accounts.sessions import signed_in
from campaign.campaigns import inputs
from campaign.campaigns.access import Seat, seat_of, seated, seated_post, storyteller_only
from campaign.campaigns.changing import changes
from campaign.campaigns.pages import page
from campaign.campaigns.replies import current_page
from campaign.care import limits, pauses
from campaign.care.limits import Kind, Limit


@seated
def care(request: HttpRequest, seat: Seat) -> HttpResponse:
    lists = {kind: limits.lines(seat.campaign, kind) for kind in Kind}
    seen = limits.fingerprint(seat.campaign)
    return page(request, seat, "care/care.html", lists=lists, seen=seen)


@require_POST
def add_limit(request: HttpRequest, campaign_id: int) -> HttpResponse:
    with transaction.atomic():
        seat = seat_of(signed_in(request), campaign_id, lock=True)
        limits.add(seat.campaign, inputs.build(Limit, request.POST))
        live.announce(campaign_id)
    return current_page(request, seat)


@changes
@storyteller_only
def remove_limit(request: HttpRequest, seat: Seat) -> None:
    limits.remove(seat.campaign, inputs.build(Limit, request.POST))


@changes
@storyteller_only
def mark_read(request: HttpRequest, seat: Seat) -> None:
    limits.mark_read(seat.campaign, request.POST.get("seen", ""))


@require_http_methods(["GET", "POST"])
def pause(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """Ask for a pause. A page that has no stream reads here whether there is one."""
    seat_of(signed_in(request), campaign_id)
    if request.method == "POST":
        pauses.ask(campaign_id)
    return _token(campaign_id)


@seated_post
@storyteller_only
def resume(request: HttpRequest, seat: Seat) -> HttpResponse:
    pauses.end(seat.campaign.pk, request.POST.get("token", ""))
    return _token(seat.campaign.pk)


def _token(campaign_id: int) -> HttpResponse:
    return HttpResponse(pauses.current(campaign_id), content_type="text/plain")
