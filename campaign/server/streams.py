"""Server-sent events. An open stream holds neither a thread nor a database connection."""

import asyncio
from concurrent.futures import Executor
from contextlib import suppress
from functools import partial
from io import BytesIO

from asgiref.typing import ASGIReceiveCallable, ASGISendCallable, HTTPScope
from django import db
from django.conf import settings
from django.contrib import auth
from django.contrib.sessions.backends.db import SessionStore
from django.core.handlers.asgi import ASGIRequest
from django.http import parse_cookie

from campaign.accounts.sessions import ignore_foreign_session
from campaign.campaigns.access import NOBODY, is_member
from campaign.care import pauses
from campaign.screen.access import with_token
from campaign.server import replies
from campaign.server.switchboard import Line, Switchboard

PING_SECONDS = 20.0
HEADERS = [
    (b"content-type", b"text/event-stream"),
    (b"cache-control", b"no-store"),
    (b"x-accel-buffering", b"no"),  # Or nginx holds events back until its buffer is full.
]


class Streams:
    def __init__(self, threads: Executor) -> None:
        self.switchboard = Switchboard()
        self._threads = threads

    async def serve(
        self,
        campaign_id: int,
        scope: HTTPScope,
        receive: ASGIReceiveCallable,
        send: ASGISendCallable,
        screen: str | None = None,
    ) -> None:
        """`screen` is the token of a shared screen, which stands in for a sign-in."""
        check = partial(_screen_id, screen) if screen else partial(_member_id, scope)
        # Connected before the check, so that an eviction in between is not missed.
        with self.switchboard.connect(campaign_id) as line:
            try:
                line.user_id = await asyncio.get_running_loop().run_in_executor(
                    self._threads, check, campaign_id
                )
            except db.Error:
                # A browser gives up for good on an error status, but retries a stream that ends.
                await replies.start(send, 200, HEADERS)
                await replies.write(send, b"retry: 3000\n\n", more=False)
                return
            if line.user_id is None:
                await replies.refuse(send, 404, "Not found.")
                return
            hang_up = asyncio.create_task(_close_on_hang_up(line, receive))
            try:
                await _relay(campaign_id, line, send)
            finally:
                hang_up.cancel()


def _member_id(scope: HTTPScope, campaign_id: int) -> int | None:
    cookies = "; ".join(
        text.decode("latin-1") for name, text in scope["headers"] if name == b"cookie"
    )
    request = ASGIRequest(scope, BytesIO())
    request.session = SessionStore(parse_cookie(cookies).get(settings.SESSION_COOKIE_NAME))
    db.close_old_connections()
    try:
        ignore_foreign_session(request)
        user_id = auth.get_user(request).pk
        return user_id if user_id is not None and is_member(user_id, campaign_id) else None
    finally:
        db.close_old_connections()


def _screen_id(token: str, campaign_id: int) -> int | None:
    """Every screen is the same nobody, who is evicted when the link is revoked."""
    db.close_old_connections()
    try:
        return NOBODY if with_token(token).filter(campaign=campaign_id).exists() else None
    finally:
        db.close_old_connections()


async def _close_on_hang_up(line: Line, receive: ASGIReceiveCallable) -> None:
    await replies.hang_up(receive)
    line.close()


def _ping(campaign_id: int) -> bytes:
    """It carries the token of any pause, so that no page has to ask, or can miss one."""
    return f"event: ping\ndata: {pauses.current(campaign_id) or '.'}\n\n".encode()


async def _relay(campaign_id: int, line: Line, send: ASGISendCallable) -> None:
    await replies.start(send, 200, HEADERS)
    await replies.write(send, b"retry: 1000\n" + _ping(campaign_id))
    loop = asyncio.get_running_loop()
    next_ping = loop.time() + PING_SECONDS
    while True:
        with suppress(TimeoutError):
            async with asyncio.timeout_at(next_ping):
                await line.woken.wait()
        line.woken.clear()
        if line.closed:
            break
        marker, line.marker = line.marker, None
        if marker:
            await replies.write(send, f"data: {marker}\n\n".encode())
        if line.is_ping_due or loop.time() >= next_ping:
            line.is_ping_due, next_ping = False, loop.time() + PING_SECONDS
            await replies.write(send, _ping(campaign_id))
    await replies.write(send, b"", more=False)
