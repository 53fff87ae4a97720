"""Requests to a webhook and its replies, as Discord's developer documentation describes them."""

import json
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from http import HTTPStatus
from typing import Any, Literal, Self
from urllib.parse import urlencode

from campaign.discord.address import ID, Address

HOST = "discord.com"
SUPPRESS_EMBEDS = 1 << 2  # No link is given a preview.
MAX_WAIT = 24 * 60 * 60  # seconds


class Code(IntEnum):
    """Those of Discord's JSON error codes that change what happens next."""

    UNKNOWN_CHANNEL = 10003
    UNKNOWN_MESSAGE = 10008
    TOO_MANY_EDITS = 30046
    THREAD_LOCKED = 160005
    FORUM_NEEDS_THREAD = 220001


@dataclass(frozen=True)
class Request:
    method: Literal["POST", "PATCH", "DELETE"]
    path: str = field(repr=False)
    payload: Mapping[str, object] | None = None
    pictures: Mapping[str, bytes] = field(default_factory=dict, repr=False)  # by file name


def create(
    address: Address, content: str, pictures: Sequence[bytes] = (), thread_name: str = ""
) -> Request:
    """With `wait`, Discord answers only once the message is saved, and gives its id."""
    files = _named(pictures)
    payload = _payload(content, files) | ({"thread_name": thread_name} if thread_name else {})
    return Request("POST", _path(address, "", wait="true"), payload, files)


def edit(address: Address, message_id: str, content: str, pictures: Sequence[bytes]) -> Request:
    files = _named(pictures)
    path = _path(address, f"/messages/{message_id}")
    return Request("PATCH", path, _payload(content, files), files)


def delete(address: Address, message_id: str) -> Request:
    return Request("DELETE", _path(address, f"/messages/{message_id}"))


def _path(address: Address, rest: str, **query: str) -> str:
    if address.thread_id:
        query["thread_id"] = address.thread_id
    return f"/api/v10/webhooks/{address.id}/{address.token}{rest}?{urlencode(query)}".rstrip("?")


def _named(pictures: Sequence[bytes]) -> dict[str, bytes]:
    """A file's own name may be a secret."""
    return {f"{number}.webp": picture for number, picture in enumerate(pictures, 1)}


def _payload(content: str, files: Mapping[str, bytes]) -> dict[str, object]:
    """An edit needs all of it again: mentions are parsed afresh, and unlisted files go."""
    return {
        "content": content,
        "allowed_mentions": {"parse": []},
        "flags": SUPPRESS_EMBEDS,
        "attachments": [{"id": number, "filename": name} for number, name in enumerate(files)],
    }


@dataclass(frozen=True)
class Reply:
    status: int
    code: int | None = None
    message_id: str = ""
    channel_id: str = ""
    wait: float | None = None  # seconds before the next request, if Discord has said
    is_global: bool = False  # The wait is for all of this server's requests.

    @classmethod
    def read(cls, status: int, headers: Mapping[str, str], content: bytes) -> Self:
        """The body may be anything, such as a gateway's error page."""
        body = _json_object(content)
        wait = None
        if status == HTTPStatus.TOO_MANY_REQUESTS:
            wait = _seconds(body.get("retry_after")) or _seconds(headers.get("Retry-After"))
        if not wait and headers.get("X-RateLimit-Remaining") == "0":
            wait = _seconds(headers.get("X-RateLimit-Reset-After"))
        code = body.get("code")
        return cls(
            status,
            code if isinstance(code, int) and 0 < code < 10**9 else None,
            _id(body.get("id")),
            _id(body.get("channel_id")),
            wait,
            body.get("global") is True or headers.get("X-RateLimit-Global") == "true",
        )

    @property
    def is_success(self) -> bool:
        return HTTPStatus.OK <= self.status < HTTPStatus.MULTIPLE_CHOICES

    @property
    def codes(self) -> str:
        return f"{self.status}, {self.code}" if self.code else str(self.status)


def _json_object(content: bytes) -> dict[str, Any]:
    try:
        body = json.loads(content)
    except ValueError:
        return {}
    return body if isinstance(body, dict) else {}


def _seconds(value: Any) -> float | None:
    try:
        seconds = float(value)
    except (TypeError, ValueError):
        return None
    return min(seconds, MAX_WAIT) if math.isfinite(seconds) and seconds > 0 else None


def _id(value: object) -> str:
    return value if isinstance(value, str) and ID.fullmatch(value) else ""
