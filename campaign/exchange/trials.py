"""Trying what a file brought, so that a fault in it is a refusal now and no broken page later."""

import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from copy import copy
from dataclasses import fields, replace
from typing import Any

from django.core.exceptions import PermissionDenied
from django.db import DatabaseError
from django.http import Http404, HttpRequest
from django.urls import URLPattern, URLResolver, get_resolver, resolve

from campaign.campaigns.access import Seat
from campaign.campaigns.models import Campaign
from campaign.words.refusals import Refusal
from sanity_rules.errors import RuleError
from sanity_rules.procedure import replay

logger = logging.getLogger(__name__)


@contextmanager
def trying(what: str) -> Iterator[None]:
    """Rules and templates trust their data, and so fail on a forged value in any number of ways."""
    try:
        yield
    except (RuleError, DatabaseError):
        raise
    except Exception as error:
        logger.warning("An import was refused at %s: %r", what, error)
        raise Refusal(f"It holds something that Brink could not show in {what}.") from error


def check_sheet(campaign: Campaign, sheet: Any) -> None:
    """Hold a sheet to the rules that span its fields, such as seven health levels in all."""
    # A rule may skip a part that is the very object it was before, so each part is copied.
    before = replace(
        sheet, **{each.name: copy(getattr(sheet, each.name)) for each in fields(sheet)}
    )
    with trying("a sheet"):
        replay(campaign.system.settle(before, sheet, campaign.table))


def open_pages(seat: Seat, **ids: Iterable[int]) -> None:
    """Draw each of the campaign's pages, and those of the given rows, as `character_id=[3, 4]`."""
    for name, arguments in _pages(get_resolver().url_patterns):
        if not arguments:
            _open(seat, seat.url(name))
        elif len(arguments) == 1:
            for row_id in ids.get(arguments[0], ()):
                _open(seat, seat.url(name, row_id))


def _pages(
    patterns: Iterable[URLPattern | URLResolver], app: str = ""
) -> Iterator[tuple[str, list[str]]]:
    for each in patterns:
        if isinstance(each, URLResolver):
            yield from _pages(each.url_patterns, each.namespace or app)
        elif hasattr(each.callback, "is_seated") and not str(each.name).startswith("export"):
            yield f"{app}:{each.name}", list(each.pattern.converters)


def _open(seat: Seat, path: str) -> None:
    match = resolve(path)
    reading = HttpRequest()
    reading.method, reading.resolver_match, reading.user = "GET", match, seat.user
    reading.META["HTTP_HOST"] = "localhost"
    reading.path = reading.path_info = path
    with trying(f"the page “{match.url_name}”"), suppress(Http404, PermissionDenied):
        match.func(reading, seat=seat, **match.kwargs)
