from django.contrib import auth
from django.http import HttpRequest
from django.utils import timezone

from campaign.accounts.backends import BACKEND
from campaign.accounts.models import User

RENEWED = "renewed"


def sign_in(request: HttpRequest, user: User) -> None:
    auth.login(request, user, backend=BACKEND)
    request.session[RENEWED] = timezone.now().date().isoformat()


def signed_in(request: HttpRequest) -> User:
    """The user of a view that the middleware has already closed to strangers."""
    assert isinstance(request.user, User)
    return request.user
