"""The addresses of pages, for links and for handing to someone else."""

from functools import lru_cache
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port
from django.urls import reverse

LOOPBACK = ("localhost", "127.0.0.1", "[::1]")
DEFAULT_URL = "http://127.0.0.1:8000"


@lru_cache(maxsize=8192)
def path_to(route: str, *args: int | str) -> str:
    """`reverse`, cached: a page has dozens of links, and Brink is always at its host's root."""
    return reverse(route, args=args)


def shareable_url(request: HttpRequest, path: str) -> str:
    """The full address of `path` for another device, even if this browser is on the server."""
    if settings.PUBLIC_URL:
        return f"{settings.PUBLIC_URL}{path}"
    if settings.LAN_URLS and _is_local(request):
        return f"{settings.LAN_URLS[0]}{path}"
    if settings.TUNNEL_URL and _is_local(request):
        return f"{settings.TUNNEL_URL}{path}"
    return request.build_absolute_uri(path)


def through_tunnel(url: str) -> str:
    """A shareable address for someone who is not in the room, if they need another."""
    elsewhere = settings.TUNNEL_URL and f"{settings.TUNNEL_URL}{urlsplit(url).path}"
    return "" if elsewhere == url else elsewhere


def reaches_other_devices(request: HttpRequest) -> bool:
    """Whether a shareable address works anywhere but on this computer."""
    is_shared = settings.PUBLIC_URL or settings.LAN_URLS or settings.TUNNEL_URL
    return bool(is_shared) or not _is_local(request)


def remember_served(url: str) -> None:
    (settings.DATA_DIR / "address").write_text(settings.LAN_URLS[0] if settings.LAN_URLS else url)
    (settings.DATA_DIR / "tunnel").write_text(settings.TUNNEL_URL)


def last_served() -> str:
    """The server's address, for a command that prints a link and has no request to go by."""
    record = settings.DATA_DIR / "address"
    return settings.PUBLIC_URL or (record.read_text() if record.exists() else DEFAULT_URL)


def last_tunnel() -> str:
    """The address of the tunnel with which the server was last started, if any."""
    record = settings.DATA_DIR / "tunnel"
    return record.read_text() if record.exists() and not settings.PUBLIC_URL else ""


def _is_local(request: HttpRequest) -> bool:
    return split_domain_port(request.get_host())[0] in LOOPBACK
