"""An admin site that holds one campaign at a time, and opens to its Storytellers, staff or not."""

from collections.abc import Callable
from functools import wraps

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponseBase, HttpResponseRedirect
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from campaign.accounts.sessions import signed_in
from campaign.campaigns.access import Seat, seat_of
from campaign.campaigns.idempotency import idempotency_key_of
from campaign.campaigns.locking import Repeated, locked

LIST = "admin:bestiary_entity_changelist"
CHANGE = "admin:bestiary_entity_change"

View = Callable[..., HttpResponseBase]


class Unfinished(Exception):
    """A post that was answered with a form: it is rolled back, and its key can be used again."""

    def __init__(self, response: HttpResponseBase) -> None:
        self.response = response


def seat_in(request: HttpRequest) -> Seat:
    seat: Seat = vars(request)["seat"]
    return seat


class CurationSite(admin.AdminSite):
    def has_permission(self, request: HttpRequest) -> bool:
        return seat_in(request).is_storyteller

    def each_context(self, request: HttpRequest) -> dict[str, object]:
        seat = seat_in(request)
        return {"seat": seat, "campaign": seat.campaign}

    def campaign_view(
        self, view: View, *, locks: bool = True, before: Callable[[HttpRequest], None] | None = None
    ) -> View:
        """Replaces `admin_view`. A post takes the campaign lock and an idempotency key.

        `before` does a post's slow work, ahead of the lock.
        """

        def run(request: HttpRequest, seat: Seat, **kwargs: object) -> HttpResponseBase:
            vars(request)["seat"] = seat
            if not self.has_permission(request):
                raise PermissionDenied(_("Only a Storyteller can open the bestiary."))
            return view(request, **kwargs)

        @wraps(view)
        def wrapper(request: HttpRequest, campaign_id: int, **kwargs: object) -> HttpResponseBase:
            seat = seat_of(signed_in(request), campaign_id)
            if not (locks and request.method == "POST" and seat.is_storyteller):
                return run(request, seat, **kwargs)
            if before:
                before(request)
            try:
                with locked(seat.user, campaign_id, idempotency_key_of(request)) as seat:
                    response = run(request, seat, **kwargs)
                    if not isinstance(response, HttpResponseRedirect):
                        raise Unfinished(response)
                    return response
            except Unfinished as unfinished:
                return unfinished.response
            except Repeated:
                return redirect(seat.url(LIST))

        return wrapper


site = CurationSite()
