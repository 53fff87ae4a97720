"""Telling the requests that came through `brink serve --tunnel` from those made in the room.

A tunnel's requests arrive from loopback, so their address says nothing. Their headers do, and a
doubtful one counts as the tunnel's, which only ever takes something away.
"""

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

PROXY_HEADERS = (
    "HTTP_CF_CONNECTING_IP",
    "HTTP_FORWARDED",
    "HTTP_X_FORWARDED_FOR",
    "HTTP_X_FORWARDED_HOST",
    "HTTP_X_FORWARDED_PROTO",
    "HTTP_X_REAL_IP",
)


def came_through_tunnel(request: HttpRequest) -> bool:
    if not settings.TUNNEL_URL:
        return False
    is_forwarded = any(name in request.META for name in PROXY_HEADERS)
    return is_forwarded or asked_host(request) == split_domain_port(tunnel_host())[0]


def tunnel_host() -> str:
    """With its port, if that is not the usual one."""
    return settings.TUNNEL_URL.removeprefix("https://")


def asked_host(request: HttpRequest) -> str:
    """The name in the Host header, allowed or not, without its port."""
    return split_domain_port(request.META.get("HTTP_HOST", ""))[0]
