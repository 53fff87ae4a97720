"""Addresses that can be handed to someone else."""

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

LOOPBACK = ("localhost", "127.0.0.1", "[::1]")


def shareable_url(request: HttpRequest, path: str) -> str:
    """The full address of `path` for another device, even if this browser is on the server."""
    if settings.PUBLIC_URL:
        return f"{settings.PUBLIC_URL}{path}"
    if settings.LAN_URL and _is_local(request):
        return f"{settings.LAN_URL}{path}"
    return request.build_absolute_uri(path)


def reaches_other_devices(request: HttpRequest) -> bool:
    """Whether a shareable address works anywhere but on this computer."""
    return bool(settings.PUBLIC_URL or settings.LAN_URL) or not _is_local(request)


def _is_local(request: HttpRequest) -> bool:
    return split_domain_port(request.get_host())[0] in LOOPBACK
