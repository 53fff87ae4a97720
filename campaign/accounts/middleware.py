from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.contrib.auth.middleware import LoginRequiredMiddleware
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponseBase
from django.utils import timezone, translation
from django_htmx.http import HttpResponseClientRedirect
from django_htmx.middleware import HtmxDetails

from campaign.accounts.sessions import RENEWED, ignore_foreign_session
from campaign.addresses import path_to


class TunnelSessionMiddleware:
    """It comes before anything can ask for the request's user, who is then remembered."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        ignore_foreign_session(request)
        return self.get_response(request)


class AccountLanguageMiddleware:
    """An account's language comes before its browser's. Every page loads its user anyway."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        if request.path != path_to("server:health"):  # which must answer with no database
            language = getattr(request.user, "language", "")
            if language in dict(settings.LANGUAGES):
                translation.activate(language)
        return self.get_response(request)


class SignInRequiredMiddleware(LoginRequiredMiddleware):
    def process_view(
        self,
        request: HttpRequest,
        view_func: Callable[..., HttpResponseBase],
        view_args: tuple[Any, ...],
        view_kwargs: dict[Any, Any],
    ) -> HttpResponseBase | None:
        if not getattr(view_func, "login_required", True):
            return None  # Before the session is read, so that /health/ answers with no database.
        refusal = super().process_view(request, view_func, view_args, view_kwargs)
        if refusal is None:
            _renew(request)
            return None
        if htmx := HtmxDetails(request):
            # Leave the whole page, and come back to it rather than to the fragment.
            page = htmx.current_url_abs_path or "/"
            return HttpResponseClientRedirect(redirect_to_login(page, settings.LOGIN_URL).url)
        return refusal


def _renew(request: HttpRequest) -> None:
    """Count a sign-in's life from its last day of use, at the cost of one write a day."""
    today = timezone.now().date().isoformat()
    if request.session.get(RENEWED, today) != today:
        request.session[RENEWED] = today
