"""The campaign lock, under which every change is made."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import IntegrityError, transaction

from campaign import live
from campaign.accounts.models import User
from campaign.campaigns.access import Seat, seat_of
from campaign.campaigns.idempotency import new_key
from campaign.campaigns.models import Receipt


class Repeated(Exception):
    """The idempotency key has been used, so this change has already been made."""


@contextmanager
def locked(user: User, campaign_id: int, key: str = "", tab: str = "") -> Iterator[Seat]:
    """A freshly read seat, inside a transaction that no other change to the campaign overlaps.

    SQLite takes its one write lock as the transaction begins; PostgreSQL locks the campaign's row.
    """
    with transaction.atomic():
        seat = seat_of(user, campaign_id, lock=True)
        seat.key = key or new_key()
        try:
            Receipt.objects.create(campaign_id=campaign_id, key=seat.key)
        except IntegrityError:
            raise Repeated from None
        try:
            yield seat
        finally:
            seat.key = ""
        live.announce(campaign_id, tab)
