"""Stopping within the grace period, whatever is under way."""

import asyncio
import logging
import os
import signal
import threading
from collections.abc import Awaitable, Callable
from functools import partial
from types import FrameType

logger = logging.getLogger(__name__)

# From the signal. Docker kills a container at ten seconds.
CONNECTION_SECONDS = 6
GRACE_SECONDS = 9


def before_exit_signal(action: Callable[[], object]) -> None:
    """uvicorn waits for every response to end before it says it is stopping, and streams don't."""

    def handle(stop: Callable[..., object], number: int, frame: FrameType | None) -> None:
        action()
        stop(number, frame)

    if threading.current_thread() is threading.main_thread():
        for number in (signal.SIGINT, signal.SIGTERM):
            if callable(stop := signal.getsignal(number)):
                signal.signal(number, partial(handle, stop))


def exit_after_grace() -> None:
    """A thread cannot be interrupted. The database rolls back whatever one has not committed."""

    def leave() -> None:
        logger.error("A request did not end in %s seconds. Stopping without it.", GRACE_SECONDS)
        os._exit(1)

    timer = threading.Timer(GRACE_SECONDS, leave)
    timer.daemon = True
    timer.start()


async def despite_cancelling(page: Awaitable[None]) -> None:
    """uvicorn answers a cancelled request with 500, though its thread may go on to commit."""
    task = asyncio.ensure_future(page)
    try:
        await asyncio.shield(task)
    except asyncio.CancelledError:
        await task
