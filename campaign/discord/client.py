"""The one place where Brink calls out to the internet. It touches no database."""

import json
import ssl
from functools import cache
from importlib.metadata import PackageNotFoundError, version

import certifi
import urllib3
from urllib3 import exceptions

from campaign.discord.models import Problem
from campaign.discord.protocol import HOST, Reply, Request

TIMEOUT = urllib3.Timeout(connect=10, read=20)
MAX_REPLY = 100_000  # bytes


def send(request: Request) -> Reply | Problem:
    """One try, on a connection of its own. An error's text is dropped, as it quotes the address."""
    body, headers = _encoded(request)
    try:
        with urllib3.HTTPSConnectionPool(HOST, ssl_context=_tls(), timeout=TIMEOUT) as pool:
            response = pool.urlopen(
                request.method,
                request.path,
                body,
                headers | {"User-Agent": _user_agent()},
                retries=False,
                redirect=False,
                preload_content=False,
            )
            with response:
                return Reply.read(response.status, response.headers, response.read(MAX_REPLY))
    except exceptions.SSLError:
        return Problem.CERTIFICATE
    except exceptions.ReadTimeoutError:
        return Problem.NO_ANSWER
    except (exceptions.HTTPError, OSError):
        return Problem.UNREACHABLE


def _encoded(request: Request) -> tuple[bytes | None, dict[str, str]]:
    if request.payload is None:
        return None, {}
    payload = json.dumps(request.payload)
    if not request.pictures:
        return payload.encode(), {"Content-Type": "application/json"}
    files = [
        (f"files[{number}]", (name, picture, "image/webp"))
        for number, (name, picture) in enumerate(request.pictures.items())
    ]
    body, content_type = urllib3.encode_multipart_formdata([("payload_json", payload), *files])
    return body, {"Content-Type": content_type}


@cache
def _tls() -> ssl.SSLContext:
    """The system's authorities, and Mozilla's, since Python on macOS may come with none."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context


@cache
def _user_agent() -> str:
    """Discord asks for `DiscordBot (url, version)`. Brink has no site, so its name stands in."""
    try:
        return f"DiscordBot (brink, {version('brink')})"
    except PackageNotFoundError:  # run from a checkout that was never installed
        return "DiscordBot (brink, 0)"
