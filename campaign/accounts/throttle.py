"""Limits on what can be done from one address. django-axes guards passwords."""

from datetime import timedelta

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone

from campaign.accounts.models import Attempt

WINDOW = timedelta(minutes=5)
LIMITS = {
    # Well above a club night's worth of people behind one router.
    "new account": 60,
    "wrong link": 60,
    # One can take half a minute.
    "campaign import": 10,
}


def exceeded(request: HttpRequest, act: str) -> bool:
    """Count one `act` from the caller's address, and say whether it is one too many.

    Count a wrong link only after looking it up: a right one must always work, or one joker could
    shut out everyone at the same table.
    """
    address = request.META.get("REMOTE_ADDR", "")[:64]
    recent = Attempt.objects.filter(at__gte=timezone.now() - WINDOW)
    if recent.filter(act=act, address=address).count() >= LIMITS[act]:
        return True
    Attempt.objects.filter(at__lt=timezone.now() - WINDOW).delete()
    Attempt.objects.create(act=act, address=address)
    return False


def refusal(request: HttpRequest) -> HttpResponse:
    response = render(request, "accounts/slow_down.html", status=429)
    response["Retry-After"] = WINDOW.seconds
    return response
