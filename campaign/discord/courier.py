"""The server's thread that drains the outboxes.

It alone uses the database. Each request waits for Discord on a thread of its own, one at a time for
a campaign, so a webhook that hangs holds up no other, no lock on a campaign, and no shutdown.
"""

import logging
import threading
import time
from contextlib import suppress
from queue import Empty, SimpleQueue

from django.db import close_old_connections, connection
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from campaign.discord import replies
from campaign.discord.models import Post, Problem, Webhook
from campaign.discord.planning import Step, next_step
from campaign.discord.protocol import Reply

logger = logging.getLogger(__name__)

POLL_SECONDS = 30  # for rows of which no notice came, such as those of a worker that has died
YIELD_SECONDS = 0.2  # after a notice, while the change's reply and the open pages are drawn
RETRY_SECONDS = 5  # after a fault of the database
STOP_SECONDS = 2  # for replies that are on their way
CLAIMS = int.from_bytes(b"post")  # PostgreSQL's advisory locks under this key are by campaign.

Answer = tuple[Step, Reply | Problem]


class Courier(threading.Thread):
    def __init__(self) -> None:
        super().__init__(name="courier", daemon=True)
        self._events: SimpleQueue[Answer | None] = SimpleQueue()
        self._unrecorded: list[Answer] = []
        self._sending: set[int] = set()  # campaigns' ids
        self._deadline: float | None = None

    def wake(self) -> None:
        self._events.put(None)

    def stop(self) -> None:
        """Begin no more requests. One that is not answered soon is made again at the next start."""
        self._deadline = self._deadline or time.monotonic() + STOP_SECONDS
        self.wake()

    def finish(self) -> None:
        self.stop()
        self.join(STOP_SECONDS + 1)

    def run(self) -> None:
        while True:
            try:
                close_old_connections()
                self._record_answers()
                seconds = 0 if self._deadline else self._start_requests()
            except Exception as error:
                logger.warning("Posting to Discord is held up. %r", error)
                seconds = RETRY_SECONDS
                connection.close()
            if self._deadline:
                seconds = self._deadline - time.monotonic()
                if seconds <= 0 or not self._sending:
                    break
            elif seconds == POLL_SECONDS and not self._sending:
                connection.close()
            self._wait(seconds)
        connection.close()

    def _wait(self, seconds: float) -> None:
        with suppress(Empty):
            event = self._events.get(timeout=seconds)
            if not (event or self._deadline):
                time.sleep(YIELD_SECONDS)
            while True:
                self._unrecorded += [event] if event else []
                event = self._events.get_nowait()

    def _record_answers(self) -> None:
        """An answer is kept until the database has it, or its message would be sent twice."""
        while self._unrecorded:
            step, reply = self._unrecorded[0]
            replies.record(step, reply)
            del self._unrecorded[0]
            self._sending.remove(step.webhook.campaign_id)
            _release(step.webhook.campaign_id)

    def _start_requests(self) -> float:
        """Take one step for each campaign that is due, and say how long there is until the next."""
        waits: list[float] = [POLL_SECONDS]
        for webhook in waiting_webhooks().exclude(campaign__in=self._sending):
            if (wait := (webhook.not_before - timezone.now()).total_seconds()) > 0:
                waits.append(wait)
            elif _claim(webhook.campaign_id) and not self._start_request(webhook):
                _release(webhook.campaign_id)
                waits.append(0)
        return min(waits)

    def _start_request(self, seen: Webhook) -> bool:
        webhook = waiting_webhooks().filter(pk=seen.pk).first()  # as the last claim left it
        if not (webhook and webhook.not_before <= timezone.now() and (step := next_step(webhook))):
            return False
        threading.Thread(target=self._send, args=[step], name="discord", daemon=True).start()
        self._sending.add(webhook.campaign_id)
        return True

    def _send(self, step: Step) -> None:
        reply: Reply | Problem = Problem.UNREACHABLE
        try:
            from campaign.discord import client  # Most servers never need its libraries.

            reply = client.send(step.request)
        finally:
            self._events.put((step, reply))


def waiting_webhooks() -> QuerySet[Webhook]:
    has_posts = Exists(Post.objects.filter(campaign=OuterRef("campaign")))
    return Webhook.objects.filter(has_posts, is_stopped=False, campaign__hidden=None)


def _claim(campaign_id: int) -> bool:
    """Keep other workers from this outbox. No change waits for a claim, and it ends with us."""
    return _advisory("pg_try_advisory_lock", campaign_id)


def _release(campaign_id: int) -> None:
    _advisory("pg_advisory_unlock", campaign_id)


def _advisory(function: str, campaign_id: int) -> bool:
    if connection.vendor != "postgresql":
        return True  # SQLite has one server, and that has one worker.
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT {function}(%s::int, %s::int)", [CLAIMS, campaign_id])
        return bool(cursor.fetchone()[0])
