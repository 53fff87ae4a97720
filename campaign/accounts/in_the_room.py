"""What is for those who are trusted to be on the local network, and so is closed to a tunnel."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaign.accounts.models import Policy
from campaign.tunnel import came_through_tunnel


def may_sign_up(request: HttpRequest) -> bool:
    """An owner who let anyone in meant anyone on their Wi-Fi."""
    return not came_through_tunnel(request) and Policy.sign_up_is_open()


def refusal(request: HttpRequest) -> HttpResponse:
    return render(request, "accounts/not_through_tunnel.html", status=403)
