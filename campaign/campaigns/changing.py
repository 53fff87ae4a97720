"""The decorator of every view that changes a campaign."""

from collections.abc import Callable
from functools import partial, wraps
from typing import Any, Concatenate, ParamSpec

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from campaign.accounts.sessions import signed_in
from campaign.campaigns.access import Seat, seat_of
from campaign.campaigns.idempotency import idempotency_key_of
from campaign.campaigns.locking import Repeated, locked
from campaign.campaigns.models import Receipt
from campaign.campaigns.replies import Shortcut, current_page, go_to

P = ParamSpec("P")


def changes(
    view: Callable[Concatenate[HttpRequest, Seat, P], str | Shortcut | None],
) -> Callable[..., HttpResponse]:
    """For a view that changes a campaign. It returns where to go next, or else stays.

    A `RuleError` rolls everything back, and is shown as the reason for refusing.
    """

    @wraps(view)
    def wrapper(request: HttpRequest, campaign_id: int, *args: Any, **kwargs: Any) -> HttpResponse:
        user, key = signed_in(request), idempotency_key_of(request)
        receipt = partial(Receipt.objects.filter, campaign_id=campaign_id, key=key)
        try:
            with locked(user, campaign_id, key, request.headers.get("Brink-Tab", "")) as seat:
                then = view(request, seat, *args, **kwargs)
                if then and isinstance(then, str):
                    receipt().update(location=then)
        except Repeated:
            seat, then = seat_of(user, campaign_id), receipt().get().location
        if isinstance(then, Shortcut):
            return current_page(request, seat, then)
        return go_to(request, then) if then else current_page(request, seat)

    return require_POST(wrapper)
