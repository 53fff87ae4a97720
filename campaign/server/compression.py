import re
import secrets
from collections.abc import Callable
from gzip import GzipFile
from io import BytesIO

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils.cache import patch_vary_headers
from isal.igzip import IGzipFile

SHORTEST = 200
MOST_PADDING = 100

_GzipFile: type[GzipFile] = IGzipFile  # The subclass has no annotations of its own.


class GzipMiddleware:
    """Like Django's, through ISA-L. Django's takes a sixth of a long sheet's time."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        response = self.get_response(request)
        if isinstance(response, HttpResponse) and _is_worth_it(response):
            patch_vary_headers(response, ["Accept-Encoding"])
            if re.search(r"\bgzip\b", request.META.get("HTTP_ACCEPT_ENCODING", "")):
                response.content = packed = _compress(response.content)
                response["Content-Encoding"], response["Content-Length"] = "gzip", len(packed)
        return response


def _is_worth_it(response: HttpResponse) -> bool:
    is_text = response.get("Content-Type", "").startswith(("text/", "application/json"))
    return is_text and len(response.content) >= SHORTEST


def _compress(content: bytes) -> bytes:
    """A file name of random length blurs the size, against the BREACH attack."""
    packed, padding = BytesIO(), "a" * secrets.randbelow(MOST_PADDING)
    with _GzipFile(padding, "wb", compresslevel=1, fileobj=packed, mtime=0) as file:
        file.write(content)
    return packed.getvalue()
