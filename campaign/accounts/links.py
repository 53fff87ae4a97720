"""One-time links, which stand in for default passwords and for a mail server."""

import hashlib
import secrets
from datetime import timedelta

from django.urls import reverse
from django.utils import timezone

from campaign.accounts.models import OneTimeLink, User

LIFETIME = timedelta(days=2)


def issue(purpose: OneTimeLink.Purpose, user: User | None = None) -> str:
    """Make a link and return its path. It replaces any earlier one for the same person."""
    OneTimeLink.objects.filter(expires__lte=timezone.now()).delete()
    if user:
        revoke(user)
    token = secrets.token_urlsafe(24)
    OneTimeLink.objects.create(
        digest=_digest(token), purpose=purpose, user=user, expires=timezone.now() + LIFETIME
    )
    return reverse("accounts:link", args=[token])


def find(token: str) -> OneTimeLink | None:
    live = OneTimeLink.objects.filter(expires__gt=timezone.now())
    return live.select_related("user").filter(digest=_digest(token)).first()


def spend(link: OneTimeLink) -> bool:
    """Use a link up, with every other that does the same. Of two racing requests, one gets True."""
    if not OneTimeLink.objects.filter(pk=link.pk).delete()[0]:
        return False
    OneTimeLink.objects.filter(purpose=link.purpose, user=link.user).delete()
    return True


def revoke(user: User) -> None:
    OneTimeLink.objects.filter(user=user).delete()


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
