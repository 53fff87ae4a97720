from datetime import datetime, timedelta

from django.contrib import auth
from django.http import HttpRequest
from django.utils import timezone

from campaign.accounts.models import User

RENEWED = "renewed"
DOUBLE_TAP = timedelta(minutes=2)  # the longest that its second half may take, on a slow link

BACKEND = "django.contrib.auth.backends.ModelBackend"


def sign_in(request: HttpRequest, user: User) -> None:
    auth.login(request, user, backend=BACKEND)
    request.session[RENEWED] = timezone.now().date().isoformat()


def is_just_now(moment: datetime | None) -> bool:
    return moment is not None and timezone.now() - moment < DOUBLE_TAP


def signed_in(request: HttpRequest) -> User:
    """The request's user, in a view that requires signing in."""
    assert isinstance(request.user, User)
    return request.user
