from collections.abc import Callable

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.utils.cache import patch_cache_control, patch_vary_headers
from django.utils.translation import gettext as _
from django_htmx.middleware import HtmxDetails

from campaign.campaigns.clashes import Clash
from campaign.words.refusals import explain
from sanity_rules.errors import RuleError


class RefusalMiddleware:
    """Turn a refusal into a sentence. htmx leaves the page as it is, so nothing typed is lost."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        if _holds_nul(request):
            return _refuse(
                request, _("That text holds a NUL character, which cannot be stored."), 422
            )
        response = self.get_response(request)
        if response.status_code in (404, 429):  # A tunnel that is down or full says these too.
            response["Brink-Refused"] = "true"
        patch_vary_headers(response, ["HX-Request"])
        if not response.has_header("Cache-Control"):
            # The Back button must not bring up an old sheet, or someone else's on a shared laptop.
            patch_cache_control(response, no_store=True)
        return response

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, RuleError):
            return _refuse(request, explain(error), 409 if isinstance(error, Clash) else 422)
        if isinstance(error, PermissionDenied) and HtmxDetails(request):
            return _refuse(request, str(error) or _("You may not do that."), 403)
        return None


def _holds_nul(request: HttpRequest) -> bool:
    forms = (request.GET, request.POST)
    texts = [text for form in forms for name, values in form.lists() for text in (name, *values)]
    return any("\0" in text for text in (request.path, *texts))


def _refuse(request: HttpRequest, reason: str, status: int) -> HttpResponse:
    if HtmxDetails(request):
        return HttpResponse(reason, content_type="text/plain; charset=utf-8", status=status)
    return render(request, "refusal.html", {"reason": reason}, status=status)
