"""Locking a name after too many wrong passwords, with django-axes."""

from typing import Any

from axes.utils import reset
from django.http import HttpRequest, HttpResponse

from campaign.accounts.models import User, name_key


def attempted_name(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    """Count every spelling of a name together, since each of them signs in."""
    return name_key((credentials or request.POST).get("username") or "")


def refusal(request: HttpRequest, response: HttpResponse, credentials: object) -> HttpResponse:
    """Keep the form, which already says why, with the name still in it."""
    response.status_code = 429
    return response


def lift(user: User) -> None:
    reset(username=user.name_key)
