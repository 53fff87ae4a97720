"""Handing work to the server's workers.

Work is a `functools.partial` of a module's function. It and its result are pickled, so it takes
ids and plain values rather than requests or seats.
"""

import logging
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import TypeVar

from django.conf import settings
from django.db import transaction
from django.utils import translation
from django.utils.translation import gettext as _

from campaign.jobs.progress import Listener, Stopped
from campaign.jobs.worker import Busy, Task, Worker
from campaign.words.refusals import Refusal, explain
from sanity_rules.errors import RuleError

T = TypeVar("T")

logger = logging.getLogger(__name__)

# Three queues, so that neither a picture nor a forecast waits for a long import.
JOBS = Worker(max_tasks=8, uses_django=True)
CALLS = Worker(max_tasks=3, uses_django=True)  # Each holds one of the threads that serve pages.
ODDS = Worker(max_tasks=32, uses_django=False, idle_seconds=5)


def run_and_wait(work: Callable[[], T]) -> T:
    """For a few seconds' work that a reply needs, such as a picture. Never call it under a lock."""
    try:
        return submit(CALLS, work).result()
    except Stopped:
        raise stopped() from None


def run_later(work: Callable[[], object]) -> None:
    """For tidying that nobody watches, once the transaction commits.

    It is dropped if the queue is full or the server stops, so it must be safe to do another time.
    """

    def start() -> None:
        with suppress(Refusal):
            submit(JOBS, work).add_done_callback(_log_failure)

    if settings.JOBS_INLINE:
        submit(JOBS, work).result()
    else:
        transaction.on_commit(start)


def submit(worker: Worker, work: Callable[[], T], on_progress: Listener | None = None) -> Future[T]:
    """Queue work, to be done in the reader's language."""
    task = Task(partial(_in_language, translation.get_language(), work), on_progress)
    try:
        return worker.submit(task)
    except Busy:
        raise Refusal(
            _("The server is busy with other files. Nothing was changed. Try again in a minute.")
        ) from None


def stopped() -> Refusal:
    return Refusal(_("The server was stopped before that was done. Nothing was changed."))


def stop_workers() -> None:
    workers = (JOBS, CALLS, ODDS)
    with ThreadPoolExecutor(len(workers)) as together:
        together.map(Worker.stop, workers)


def _in_language(language: str | None, work: Callable[[], T]) -> T:
    with translation.override(language):
        try:
            return work()
        except RuleError as error:
            raise Refusal(explain(error)) from error


def _log_failure(future: Future[object]) -> None:
    error = future.exception()
    if error and not isinstance(error, Stopped):
        logger.error("A job failed.", exc_info=error)
