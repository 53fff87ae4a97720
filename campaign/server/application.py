"""One worker: event streams on the event loop, and Django's WSGI handler on a few threads.

Django's own ASGI handler would hold a thread for every open stream, and is slower for pages.
"""

import asyncio
import re
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any, cast

from a2wsgi import WSGIMiddleware
from asgiref.typing import ASGI3Application, ASGIReceiveCallable, ASGISendCallable, Scope
from django.core.handlers.wsgi import WSGIHandler
from django.db import connection, connections

from campaign import live
from campaign.campaigns.deletion import purge_later
from campaign.care import pauses
from campaign.discord.courier import Courier
from campaign.jobs.running import stop_workers
from campaign.server import downloads, stopping
from campaign.server.streams import Streams
from campaign.server.whole_requests import pass_whole, reading_whole

THREADS = 8
EVENTS = re.compile(r"/campaigns/([0-9]{1,18})/events/(?:screen/([\w-]+)/)?", re.ASCII)
PAUSE = re.compile(r"/campaigns/[0-9]+/care/pause/.*")


class Application:
    def __init__(self, pages: WSGIHandler) -> None:
        wsgi = downloads.leaving_files(reading_whole(pages))
        # With no limit on its queue, no thread ever waits for a browser to read.
        bridge = WSGIMiddleware(cast(Any, wsgi), workers=THREADS, send_queue_size=0)
        self._bridge = cast(ASGI3Application, bridge)
        self._threads = bridge.executor
        # Those threads may all be waiting for a lock, so a pause has one of its own.
        pause_bridge = WSGIMiddleware(cast(Any, wsgi), workers=1, send_queue_size=0)
        self._pause_bridge = cast(ASGI3Application, pause_bridge)
        self._pause_thread = pause_bridge.executor
        self.streams = Streams(self._threads)
        self._courier = Courier()
        self._workers_stopped: asyncio.Task[None] | None = None

    async def __call__(
        self, scope: Scope, receive: ASGIReceiveCallable, send: ASGISendCallable
    ) -> None:
        if scope["type"] == "lifespan":
            await receive()
            async with self._running():
                self._threads.submit(purge_later)
                self._courier.start()
                await send({"type": "lifespan.startup.complete"})
                await receive()
            await asyncio.to_thread(self._courier.finish)
            if self._workers_stopped:
                await self._workers_stopped
            await asyncio.to_thread(self._close_connections)
            await send({"type": "lifespan.shutdown.complete"})
        elif scope["type"] == "http":
            # WSGI would add a visitor's X_Forwarded_For to the end of a proxy's X-Forwarded-For.
            scope["headers"] = [each for each in scope["headers"] if b"_" not in each[0]]
            if scope["method"] == "GET" and (match := EVENTS.fullmatch(scope["path"])):
                await self.streams.serve(int(match[1]), scope, receive, send, screen=match[2])
            else:
                await pass_whole(self._page, scope, receive, send)

    async def _page(
        self, scope: Scope, receive: ASGIReceiveCallable, send: ASGISendCallable
    ) -> None:
        with suppress(asyncio.CancelledError):  # A stop has cut a stalled download short.
            await downloads.serve_page(self._django, self._threads, scope, receive, send)

    async def _django(
        self, scope: Scope, receive: ASGIReceiveCallable, send: ASGISendCallable
    ) -> None:
        is_pause = scope["type"] == "http" and PAUSE.fullmatch(scope["path"])
        bridge = self._pause_bridge if is_pause else self._bridge
        await stopping.despite_cancelling(bridge(scope, receive, send))

    def _begin_to_stop(self) -> None:
        self.streams.switchboard.close_all()
        self._courier.stop()
        if not self._workers_stopped:
            stopping.exit_after_grace()
            self._workers_stopped = asyncio.create_task(asyncio.to_thread(stop_workers))

    @asynccontextmanager
    async def _running(self) -> AsyncIterator[None]:
        from_any_thread = asyncio.get_running_loop().call_soon_threadsafe
        switchboard = self.streams.switchboard

        def deliver(notice: live.Notice) -> None:
            if notice.kind == "post":
                self._courier.wake()
            else:
                from_any_thread(switchboard.deliver, notice)

        def hear(notice: live.Notice) -> None:
            """A pause may have been asked of another machine."""
            if notice.kind == "pause" and notice.campaign_id:
                pauses.store(notice.campaign_id, notice.marker)
            deliver(notice)

        def close_all() -> None:
            """Each browser reconnects, is authorised afresh and fetches what it missed."""
            from_any_thread(switchboard.close_all)

        stopping.before_exit_signal(lambda: from_any_thread(self._begin_to_stop))
        if connection.vendor == "postgresql":
            from campaign.server.listener import Listener  # psycopg is slow to import.

            listener = Listener(hear, on_gap=close_all)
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
        self._pause_thread.submit(connections.close_all)
        self._pause_thread.shutdown()
        one_on_each_thread = threading.Barrier(THREADS, timeout=5)
        in_turn = threading.Lock()  # Of two that close at once, neither finds itself the last.

        def close() -> None:
            with in_turn:
                connection.close()
            one_on_each_thread.wait()

        for _ in range(THREADS):
            self._threads.submit(close)
        self._threads.shutdown()
