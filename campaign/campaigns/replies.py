"""The reply to a change: a redirect, or the page that the browser is on."""

from collections.abc import Mapping
from copy import copy
from dataclasses import dataclass
from urllib.parse import urlsplit

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.urls import resolve
from django_htmx.http import HttpResponseClientRedirect
from django_htmx.middleware import HtmxDetails

from campaign.campaigns.access import Seat
from sanity_rules.errors import RuleError


@dataclass(frozen=True)
class Shortcut:
    """More arguments for the view at `path`, which spare it work if the browser is on that page."""

    path: str
    arguments: Mapping[str, object]


def go_to(request: HttpRequest, location: str) -> HttpResponse:
    return HttpResponseClientRedirect(location) if HtmxDetails(request) else redirect(location)


def current_page(
    request: HttpRequest, seat: Seat, shortcut: Shortcut | None = None
) -> HttpResponse:
    """The page that the browser is on, drawn afresh, which saves it a second request."""
    address = urlsplit(HtmxDetails(request).current_url_abs_path or "")
    try:
        match = resolve(address.path)
        if hasattr(match.func, "is_seated") and match.kwargs["campaign_id"] == seat.campaign.pk:
            reading = copy(request)
            reading.method, reading.resolver_match = "GET", match
            reading.path = reading.path_info = address.path
            reading.GET = QueryDict(address.query)
            more = shortcut.arguments if shortcut and shortcut.path == address.path else {}
            page: HttpResponse = match.func(reading, seat=seat, **match.kwargs, **more)
            return page
    except (Http404, PermissionDenied, RuleError):
        pass  # The change itself was made, but that page is no longer there to show it.
    return go_to(request, seat.home)
