"""Changing a campaign: one transaction, under its lock, once for each key."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import copy
from functools import partial, wraps
from hashlib import blake2b
from typing import Any, Concatenate, ParamSpec
from urllib.parse import urlsplit

from django.core.exceptions import PermissionDenied
from django.db import IntegrityError, transaction
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.urls import resolve
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRedirect
from django_htmx.middleware import HtmxDetails

from campaign import live
from campaign.accounts.models import User
from campaign.accounts.sessions import signed_in
from campaign.campaigns.access import Seat, seat_of
from campaign.campaigns.models import Campaign, Receipt
from campaign.campaigns.signals import options_changed
from campaign.prepared import insert
from sanity_rules.errors import Malformed, RuleError

P = ParamSpec("P")


class Repeated(Exception):
    """The key has been used, so this change has already been made."""


def new_key() -> str:
    return secrets.token_hex(16)


@contextmanager
def locked(user: User, campaign_id: int, key: str = "", tab: str = "") -> Iterator[Seat]:
    """A freshly read seat, inside a transaction that no other change to the campaign overlaps.

    SQLite takes its one write lock as the transaction begins; PostgreSQL locks the campaign's row.
    """
    with transaction.atomic():
        seat = seat_of(user, campaign_id, lock=True)
        seat.key = key or new_key()
        try:
            insert(Receipt(campaign_id=campaign_id, key=seat.key))
        except IntegrityError:
            raise Repeated from None
        try:
            yield seat
        finally:
            seat.key = ""
        live.announce(campaign_id, tab)


def changes(
    view: Callable[Concatenate[HttpRequest, Seat, P], str | None],
) -> Callable[..., HttpResponse]:
    """For a view that changes a campaign. It returns where to go next, or None to stay.

    A `RuleError` rolls everything back, and is shown as the reason for refusing.
    """

    @wraps(view)
    def wrapper(request: HttpRequest, campaign_id: int, *args: Any, **kwargs: Any) -> HttpResponse:
        user, key = signed_in(request), key_of(request)
        receipt = partial(Receipt.objects.filter, campaign_id=campaign_id, key=key)
        try:
            with locked(user, campaign_id, key, request.headers.get("Brink-Tab", "")) as seat:
                if location := view(request, seat, *args, **kwargs):
                    receipt().update(location=location)
        except Repeated:
            seat, location = seat_of(user, campaign_id), receipt().get().location
        response = _go_to(request, location) if location else _current_page(request, seat)
        response["Brink-Key"] = new_key()
        return response

    return require_POST(wrapper)


def change_options(seat: Seat, options: Any) -> None:
    seat.campaign.set_options(options)
    seat.campaign.save(update_fields=["stored_options"])
    options_changed.send(Campaign, seat=seat)


def key_of(request: HttpRequest) -> str:
    """The page's key, bound to what was asked: two quick taps on different dots are two changes."""
    page_key = request.headers.get("Brink-Key") or request.POST.get("key")
    if not page_key:
        raise Malformed("This form came without its one-use key. Reload the page and try again.")
    fields = sorted(item for item in request.POST.lists() if item[0] != "csrfmiddlewaretoken")
    files = [(file.name, file.size) for _, sent in request.FILES.lists() for file in sent]
    asked = repr((page_key, request.user.pk, request.path, fields, files))
    return blake2b(asked.encode(), digest_size=16).hexdigest()


def _go_to(request: HttpRequest, location: str) -> HttpResponse:
    return HttpResponseClientRedirect(location) if HtmxDetails(request) else redirect(location)


def _current_page(request: HttpRequest, seat: Seat) -> HttpResponse:
    """The page that the browser is on, drawn afresh, which saves it a second request."""
    address = urlsplit(HtmxDetails(request).current_url_abs_path or "")
    try:
        match = resolve(address.path)
        if hasattr(match.func, "is_seated") and match.kwargs["campaign_id"] == seat.campaign.pk:
            reading = copy(request)
            reading.method, reading.resolver_match = "GET", match
            reading.path = reading.path_info = address.path
            reading.GET = QueryDict(address.query)
            page: HttpResponse = match.func(reading, seat=seat, **match.kwargs)
            return page
    except (Http404, PermissionDenied, RuleError):
        pass  # The change itself was made, but that page is no longer there to show it.
    return _go_to(request, seat.home)
