"""Writing many rows without keeping other tables from SQLite's one write lock."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection, transaction

# A writer that finds the lock taken sleeps, each time for about as long as it has already waited
# and for 100 ms at most. It gets its turn only if the lock is free as it wakes.
LONGEST_SLEEP = 0.1
MARGIN = 0.005


@contextmanager
def write_batch() -> Iterator[None]:
    """A transaction, and then a pause for whoever waited. Prepare first, and aim at 25 ms."""
    with transaction.atomic():
        began = time.monotonic()
        yield
    if connection.vendor == "sqlite" and not connection.in_atomic_block:
        time.sleep(min(time.monotonic() - began, LONGEST_SLEEP) + MARGIN)
