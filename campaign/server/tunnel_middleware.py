"""HTTPS for a tunnel's requests alone. Django's settings for that would shut the room out."""

from collections.abc import Callable
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.http import HttpRequest, HttpResponseBase, HttpResponseRedirect

from campaign.addresses import LOOPBACK
from campaign.tunnel import asked_host, came_through_tunnel, tunnel_host

UNKNOWN_VISITOR = "0.0.0.0"  # not loopback, or strangers could lock a name out on the laptop itself


class TunnelMiddleware:
    """It asks for no HSTS, and its redirect is temporary, since the address is only borrowed."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        if not settings.TUNNEL_URL:
            raise MiddlewareNotUsed
        self.get_response = get_response
        self.proxies = [ip_network(proxy) for proxy in settings.TRUSTED_PROXIES]

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        if not came_through_tunnel(request):
            return self.get_response(request)
        if request.META.get("HTTP_X_FORWARDED_PROTO") == "http":
            return HttpResponseRedirect(f"https://{tunnel_host()}/{request.get_full_path()[1:]}")
        if asked_host(request) in LOOPBACK:  # Some tunnels name the server that they lead to.
            request.META["HTTP_HOST"] = tunnel_host()
        request.META["wsgi.url_scheme"] = "https"
        request.META["REMOTE_ADDR"] = self._visitor(request)
        response = self.get_response(request)
        for cookie in response.cookies.values():
            cookie["secure"] = True
        return response

    def _visitor(self, request: HttpRequest) -> str:
        """The address that limits count by. The tunnel adds it after any that its visitor sent."""
        peer: str = request.META.get("REMOTE_ADDR", "")
        address = _parsed(peer)
        if address and not any(address in proxy for proxy in self.proxies):
            return peer
        address = _parsed(request.META.get("HTTP_X_FORWARDED_FOR", "").rpartition(",")[2])
        if isinstance(address, IPv6Address):  # One household can use any address of its /64.
            address = address.ipv4_mapped or IPv6Address(int(address) >> 64 << 64)
        return str(address) if address and not address.is_loopback else UNKNOWN_VISITOR


def _parsed(text: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(text.strip())
    except ValueError:
        return None
