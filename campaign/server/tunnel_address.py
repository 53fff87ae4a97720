"""Reading a tunnel's address as people paste it: bare, from a browser, or in its printed line."""

import re
from ipaddress import ip_address
from urllib.parse import urlsplit

from campaign.environment import SettingError

EXAMPLE = "https://some-random-words.trycloudflare.com"
SECURE_ADDRESS = re.compile(r"https://[^\s|<>()\[\]\"'“”‘’`,]+")  # noqa: RUF001
HOST_NAME = re.compile(r"([a-z0-9]([a-z0-9-]*[a-z0-9])?\.)+[a-z][a-z0-9-]*")
WRAPPING = " \t\r\n\N{NO-BREAK SPACE}|<>()\"'“”‘’`,"  # noqa: RUF001


def parse_tunnel_address(pasted: str) -> str:
    """Its origin, as a browser's Origin header would give it."""
    text = pasted.lower().strip(WRAPPING)
    found = {_origin(url, pasted) for url in SECURE_ADDRESS.findall(text)}
    if len(found) > 1:
        raise SettingError(f"--tunnel takes one address, not {' and '.join(sorted(found))}.")
    if found:
        return found.pop()
    origin = _origin(f"https://{text.removeprefix('http://')}", pasted)
    if text.startswith("http://"):
        raise SettingError(
            "--tunnel needs an https:// address, or passwords would cross the internet in clear. "
            f"Try {origin}."
        )
    return origin


def _origin(url: str, pasted: str) -> str:
    malformed = SettingError(f"--tunnel takes an address such as {EXAMPLE}, not {pasted!r}.")
    try:
        parts = urlsplit(url.rstrip("."))
        host, port = (parts.hostname or "").rstrip("."), parts.port
    except ValueError as error:
        raise malformed from error
    if host == "localhost" or _is_number(host):
        raise SettingError(
            f"--tunnel takes the address that the tunnel printed, such as {EXAMPLE}, not {host}."
        )
    if parts.username is not None or not HOST_NAME.fullmatch(host):
        raise malformed
    return f"https://{host}" if port in (None, 443) else f"https://{host}:{port}"


def _is_number(host: str) -> bool:
    try:
        ip_address(host)
    except ValueError:
        return False
    return True
