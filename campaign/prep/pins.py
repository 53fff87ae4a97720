"""The pages that are pinned beside the Table. Every Storyteller has the same, and no player any."""

import re

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from campaign.campaigns.access import Seat
from campaign.casebook.access import visible_pages
from campaign.casebook.models import Kind, Page
from campaign.words.accents import fold
from campaign.words.refusals import Refusal

MAX_PINS = 30


def pinned_pages(seat: Seat) -> list[Page]:
    if not (seat.is_storyteller and seat.campaign.has_pinned_pages):
        return []
    pages = visible_pages(seat).filter(pinned=True).only(*Page.LISTED)[:MAX_PINS]
    return sorted(pages, key=_sort_key)


def _sort_key(page: Page) -> tuple[bool, str]:
    """Notes come first, and then the rest by title, with 2 before 10."""
    padded = re.sub(r"\d+", lambda number: number[0].zfill(9), fold(page.title))
    return page.kind != Kind.NOTE, padded


def pin(seat: Seat, page: Page) -> None:
    if not page.pinned and len(pinned_pages(seat)) >= MAX_PINS:
        reason = _("%(limit)s pages can be pinned at most. Unpin some first.")
        raise Refusal(reason % {"limit": MAX_PINS})
    pin_all(seat, seat.campaign.pages.filter(pk=page.pk))


def pin_all(seat: Seat, pages: QuerySet[Page]) -> None:
    pages.update(pinned=True)
    _update_flag(seat)


def unpin(seat: Seat, page: Page) -> None:
    seat.campaign.pages.filter(pk=page.pk).update(pinned=False)
    _update_flag(seat)


def unpin_all(seat: Seat) -> None:
    seat.campaign.pages.filter(pinned=True).update(pinned=False)
    _update_flag(seat)


def _update_flag(seat: Seat) -> None:
    campaign = seat.campaign
    campaign.has_pinned_pages = campaign.pages.filter(pinned=True).exists()
    campaign.save(update_fields=["has_pinned_pages"])
