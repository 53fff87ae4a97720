"""One-time links, which stand in for default passwords and for a mail server."""

import hashlib
import secrets
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import salted_hmac

from campaign.accounts.models import OneTimeLink, User

LIFETIME = timedelta(days=2)


@transaction.atomic
def issue(purpose: OneTimeLink.Purpose, user: User | None = None, key: str = "") -> str:
    """Make a link and return its path. It replaces any earlier one for the same person.

    Asking again with the same idempotency key gives the same link, and changes nothing.
    """
    OneTimeLink.objects.filter(expires__lte=timezone.now()).delete()
    asked = f"{purpose} {user and user.pk} {key or secrets.token_hex()}"
    token = salted_hmac("one-time link", asked, algorithm="sha256").hexdigest()[:40]
    link, is_new = OneTimeLink.objects.get_or_create(
        digest=_digest(token),
        defaults={"purpose": purpose, "user": user, "expires": timezone.now() + LIFETIME},
    )
    if is_new and user:
        _unspent(user).exclude(pk=link.pk).update(spent=timezone.now())
    return reverse("accounts:link", args=[token])


def find(token: str) -> OneTimeLink | None:
    """The link, spent or not, until it expires."""
    live = OneTimeLink.objects.filter(expires__gt=timezone.now())
    return live.select_related("user").filter(digest=_digest(token)).first()


def spend(link: OneTimeLink) -> bool:
    """Use a link up, with every other that does the same. Of two racing requests, one gets True."""
    alike = _unspent(link.user).filter(purpose=link.purpose)
    if not alike.filter(pk=link.pk).update(spent=timezone.now()):
        return False
    alike.update(spent=timezone.now())
    return True


def revoke(user: User) -> None:
    _unspent(user).update(spent=timezone.now())


def _unspent(user: User | None) -> QuerySet[OneTimeLink]:
    return OneTimeLink.objects.filter(user=user, spent=None)


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
