"""Telling whether a server is running, so that a restore never pulls its data from under it."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from filelock import FileLock, Timeout

# On PostgreSQL every worker shares this advisory lock, from whichever machine it runs on.
SERVING = int.from_bytes(b"serving")
STILL_RUNNING = "Brink is running on this database. Stop it, and then restore."


@contextmanager
def with_no_server() -> Iterator[None]:
    """Refuse if a server is running, and keep one from serving meanwhile."""
    with _advisory_lock() if connection.vendor == "postgresql" else _file_lock():
        yield


@contextmanager
def _file_lock() -> Iterator[None]:
    try:
        held = FileLock(settings.SERVER_LOCK).acquire(blocking=False)
    except Timeout:
        raise CommandError(STILL_RUNNING) from None
    with held:
        yield


@contextmanager
def _advisory_lock() -> Iterator[None]:
    """It goes with the command's connection."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_try_advisory_lock(%s)", [SERVING])
        if not cursor.fetchone()[0]:
            raise CommandError(STILL_RUNNING)
    yield
