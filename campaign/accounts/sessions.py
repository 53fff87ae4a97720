from datetime import datetime, timedelta

from django.conf import settings
from django.contrib import auth
from django.contrib.sessions.backends.db import SessionStore
from django.http import HttpRequest
from django.utils import timezone

from campaign.accounts.models import User
from campaign.tunnel import came_through_tunnel

RENEWED = "renewed"
TUNNEL = "tunnel"
DOUBLE_TAP = timedelta(minutes=2)  # the longest that its second half may take, on a slow link

BACKEND = "django.contrib.auth.backends.ModelBackend"


def sign_in(request: HttpRequest, user: User) -> None:
    auth.login(request, user, backend=BACKEND)
    request.session[RENEWED] = timezone.now().date().isoformat()
    if came_through_tunnel(request):
        request.session[TUNNEL] = settings.TUNNEL_URL


def ignore_foreign_session(request: HttpRequest) -> None:
    """A tunnel takes only the sign-ins that were made through it.

    A cookie from the room has crossed the Wi-Fi in clear, and one from an earlier tunnel goes to
    whoever has that address now.
    """
    if came_through_tunnel(request) and request.session.get(TUNNEL) != settings.TUNNEL_URL:
        request.session = SessionStore()


def is_just_now(moment: datetime | None) -> bool:
    return moment is not None and timezone.now() - moment < DOUBLE_TAP


def signed_in(request: HttpRequest) -> User:
    """The request's user, in a view that requires signing in."""
    assert isinstance(request.user, User)
    return request.user
