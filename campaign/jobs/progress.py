"""How heavy work says how far it has got, which is also where it can be stopped."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

Listener = Callable[[float], None]

_listener = ContextVar[Listener | None]("listener", default=None)


class Stopped(Exception):
    """The work is no longer wanted, or the server is stopping."""


def report_progress(share: float) -> None:
    """Say what share is done, from 0 to 1. It is cheap, and outside a job it does nothing.

    It may raise `Stopped`, so call it often before a job's last commit and never after.
    """
    if listener := _listener.get():
        listener(share)


@contextmanager
def reporting_to(listener: Listener) -> Iterator[None]:
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)
