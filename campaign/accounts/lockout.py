"""Locking a name after too many wrong passwords, with django-axes."""

from typing import Any

from axes.utils import reset
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import salted_hmac

from campaign.accounts.models import User, name_key


def attempted_name(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    return _digest((credentials or request.POST).get("username") or "")


def refusal(request: HttpRequest, response: HttpResponse, credentials: object) -> HttpResponse:
    """Keep the form, which already says why, with the name still in it."""
    response.status_code = 429
    return response


def lift(user: User) -> None:
    reset(username=_digest(user.username))


def _digest(name: str) -> str:
    """The same for every spelling of a name. It is hashed, since people type passwords there."""
    return salted_hmac("lockout", name_key(name), algorithm="sha256").hexdigest()
