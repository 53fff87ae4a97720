from django.contrib import auth
from django.http import HttpRequest
from django.utils import timezone

from campaign.accounts.models import User

RENEWED = "renewed"

BACKEND = "django.contrib.auth.backends.ModelBackend"


def sign_in(request: HttpRequest, user: User) -> None:
    auth.login(request, user, backend=BACKEND)
    request.session[RENEWED] = timezone.now().date().isoformat()


def signed_in(request: HttpRequest) -> User:
    """The request's user, in a view that requires signing in."""
    assert isinstance(request.user, User)
    return request.user
