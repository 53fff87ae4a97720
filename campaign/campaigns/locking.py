"""The campaign lock, under which every change is made."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.db import IntegrityError, transaction
from django.utils import timezone

from campaign import live
from campaign.accounts.models import User
from campaign.campaigns.access import Seat, seat_of
from campaign.campaigns.idempotency import new_idempotency_key
from campaign.campaigns.models import Receipt

RECEIPT_LIFE = timedelta(days=90)  # No browser tries a change again after so long.
PRUNE_EVERY = 250


class Repeated(Exception):
    """The idempotency key has been used, so this change has already been made."""


@contextmanager
def locked(user: User, campaign_id: int, key: str = "", tab: str = "") -> Iterator[Seat]:
    """A freshly read seat, inside a transaction that no other change to the campaign overlaps.

    SQLite takes its one write lock as the transaction begins; PostgreSQL locks the campaign's row.
    """
    with transaction.atomic():
        seat = seat_of(user, campaign_id, lock=True)
        seat.idempotency_key = key or new_idempotency_key()
        try:
            receipt = Receipt.objects.create(campaign_id=campaign_id, key=seat.idempotency_key)
        except IntegrityError:
            raise Repeated from None
        try:
            yield seat
        finally:
            seat.idempotency_key = ""
        live.announce(campaign_id, tab)
    if receipt.pk % PRUNE_EVERY == 0:
        _prune_receipts()


def _prune_receipts() -> None:
    """A few at a time, yet faster than they are made."""
    oldest = Receipt.objects.order_by("pk").values("pk")[: 4 * PRUNE_EVERY]
    Receipt.objects.filter(pk__in=oldest, created__lt=timezone.now() - RECEIPT_LIFE).delete()
