"""One worker: event streams on the event loop, and Django's WSGI handler on a few threads.

Django's own ASGI handler would hold a thread for every open stream, and is slower for pages.
"""

import asyncio
import re
import signal
import threading
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial
from types import FrameType
from typing import Any, cast

from a2wsgi import WSGIMiddleware
from asgiref.typing import ASGI3Application, ASGIReceiveCallable, ASGISendCallable, Scope
from django.core.handlers.wsgi import WSGIHandler
from django.db import connection

from campaign import live
from campaign.campaigns.deletion import purge_later
from campaign.server.streams import Streams
from campaign.server.whole_requests import pass_whole, reading_whole

THREADS = 8
EVENTS = re.compile(r"/campaigns/([0-9]{1,18})/events/")


class Application:
    def __init__(self, pages: WSGIHandler) -> None:
        bridge = WSGIMiddleware(cast(Any, reading_whole(pages)), workers=THREADS)
        self.pages = cast(ASGI3Application, bridge)
        self._threads = bridge.executor
        self.streams = Streams(self._threads)

    async def __call__(
        self, scope: Scope, receive: ASGIReceiveCallable, send: ASGISendCallable
    ) -> None:
        if scope["type"] == "lifespan":
            await receive()
            async with self._running():
                self._threads.submit(purge_later)
                await send({"type": "lifespan.startup.complete"})
                await receive()
            await asyncio.to_thread(self._close_connections)
            await send({"type": "lifespan.shutdown.complete"})
        elif scope["type"] == "http":
            if scope["method"] == "GET" and (match := EVENTS.fullmatch(scope["path"])):
                await self.streams.serve(int(match[1]), scope, receive, send)
            else:
                await pass_whole(self.pages, scope, receive, send)

    @asynccontextmanager
    async def _running(self) -> AsyncIterator[None]:
        from_any_thread = asyncio.get_running_loop().call_soon_threadsafe
        switchboard = self.streams.switchboard

        def deliver(notice: live.Notice) -> None:
            from_any_thread(switchboard.deliver, notice)

        def close_all() -> None:
            """Each browser reconnects, is authorised afresh and fetches what it missed."""
            from_any_thread(switchboard.close_all)

        _before_exit_signal(close_all)
        if connection.vendor == "postgresql":
            from campaign.server.listener import Listener  # psycopg is slow to import.

            listener = Listener(deliver, on_gap=close_all)
            listener.start()
            await asyncio.to_thread(listener.listening.wait, 5)
            yield
            await asyncio.to_thread(listener.stop)
        else:
            live.subscribers.append(deliver)
            yield
            live.subscribers.remove(deliver)

    def _close_connections(self) -> None:
        """Closing the last one folds SQLite's log into the file, which is then safe to copy."""
        one_on_each_thread = threading.Barrier(THREADS, timeout=5)
        in_turn = threading.Lock()  # Of two that close at once, neither finds itself the last.

        def close() -> None:
            with in_turn:
                connection.close()
            one_on_each_thread.wait()

        for _ in range(THREADS):
            self._threads.submit(close)
        self._threads.shutdown()


def _before_exit_signal(action: Callable[[], None]) -> None:
    """uvicorn waits for every response to end before it says it is stopping, and streams don't."""

    def handle(stop: Callable[..., object], number: int, frame: FrameType | None) -> None:
        action()
        stop(number, frame)

    if threading.current_thread() is threading.main_thread():
        for number in (signal.SIGINT, signal.SIGTERM):
            if callable(stop := signal.getsignal(number)):
                signal.signal(number, partial(handle, stop))
