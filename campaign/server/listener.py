"""Hear the notices that any worker sends through PostgreSQL."""

import json
import logging
import threading
from collections.abc import Callable
from typing import Any

import psycopg
from django.db import connection

from campaign.live import CHANNEL, Notice
from campaign.server.serving import SERVING

logger = logging.getLogger(__name__)

RETRY_SECONDS = 0.5
# Without these, a database host that vanishes would leave the listener waiting for hours.
KEEPALIVES = {"keepalives_idle": 15, "keepalives_interval": 5, "keepalives_count": 3}


class Listener(threading.Thread):
    """A thread rather than a task, because psycopg cannot use the event loop on Windows.

    `on_gap` is called whenever listening resumes, since notices sent meanwhile are gone.
    """

    def __init__(self, on_notice: Callable[[Notice], None], on_gap: Callable[[], None]) -> None:
        super().__init__(name="listener", daemon=True)
        self.listening = threading.Event()
        self._lost = False
        self._on_notice = on_notice
        self._on_gap = on_gap
        self._stopping = threading.Event()

    def stop(self) -> None:
        self._stopping.set()
        self.join(timeout=2)

    def run(self) -> None:
        while not self._stopping.is_set():
            try:
                self._listen()
            except psycopg.Error as error:
                if not self._lost:
                    logger.warning("Lost PostgreSQL; live updates wait for it. %s", error)
                self._lost = True
                self._stopping.wait(RETRY_SECONDS)

    def _listen(self) -> None:
        parameters: dict[str, Any] = KEEPALIVES | connection.get_connection_params()
        with psycopg.connect(**parameters, autocommit=True) as database:
            database.execute("SELECT pg_advisory_lock_shared(%s)", [SERVING])
            database.execute(f"LISTEN {CHANNEL}")
            self._on_gap()
            self.listening.set()
            if self._lost:
                logger.warning("PostgreSQL is back.")
                self._lost = False
            while not self._stopping.is_set():
                for heard in database.notifies(timeout=RETRY_SECONDS):
                    self._on_notice(Notice(*json.loads(heard.payload)))
