"""Odds that may be slow: each is worked out once, however many pages ask for it.

A page tries for a moment on its own thread, which is enough for most. The rest go to a worker, and
the page shows their progress.
"""

import threading
import time
from collections.abc import Callable, Hashable
from concurrent.futures import wait
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Generic, TypeVar, cast

from django.conf import settings
from django.core.signals import request_started
from django.dispatch import receiver

from campaign.jobs import running
from campaign.jobs.progress import Stopped, report_progress, reporting_to
from campaign.jobs.worker import Busy, Died, Task
from sanity_rules.errors import RuleError

T = TypeVar("T")

# For all the odds of one request.
CPU_SECONDS = 0.05
WAIT_SECONDS = 0.3


@dataclass(frozen=True)
class Pending:
    """Odds that are not ready. A page that shows this asks again."""

    progress: float = 0


class _Allowance(threading.local):
    cpu_seconds = CPU_SECONDS
    wait_seconds = WAIT_SECONDS


class _Computation(Generic[T]):
    task: Task[T] | None = None
    began = 0.0


_allowance = _Allowance()
_lock = threading.Lock()
_latest: dict[Hashable, Task[object]] = {}  # by slot, while it is unfinished


@receiver(request_started)
def renew_allowance(**kwargs: object) -> None:
    _allowance.cpu_seconds, _allowance.wait_seconds = CPU_SECONDS, WAIT_SECONDS


@lru_cache(maxsize=256)
def _computation(function: Callable[..., T], *arguments: Hashable) -> _Computation[T]:
    """Keyed by the values that the odds are a pure function of, so it can never be stale."""
    return _Computation()


def work_out(odds: partial[T], *, slot: Hashable) -> T | Pending:
    """The result of `odds`, a function of the rules that takes `on_progress`.

    A `slot` names whose odds these are. New odds in a slot stop the ones that they outdate.
    """
    with _lock:
        computation = cast(_Computation[T], _computation(odds.func, *odds.args))
        task = computation.task
        is_new = task is None or not task.is_wanted
        if task is None or is_new:
            task = computation.task = Task(partial(odds, on_progress=report_progress))
            computation.began = time.monotonic()
        _take_slot(slot, cast(Task[object], task))
    if is_new:
        _start(task)
    if not task.future.done():
        _wait_briefly(task, computation.began)
    return _result(task)


def _take_slot(slot: Hashable, task: Task[object]) -> None:
    for finished in [each for each, held in _latest.items() if held.future.done()]:
        del _latest[finished]
    if (earlier := _latest.get(slot, task)) is not task:
        earlier.is_wanted = False
    _latest[slot] = task


def _start(task: Task[T]) -> None:
    began = time.thread_time()

    def keep_to_allowance(share: float) -> None:
        if time.thread_time() - began > _allowance.cpu_seconds and not settings.JOBS_INLINE:
            raise Stopped

    try:
        with suppress(Stopped), reporting_to(keep_to_allowance):
            keep_to_allowance(0)
            task.future.set_result(task.work())
            return
        running.ODDS.submit(task)
    except Exception as error:
        task.future.set_exception(error)
    finally:
        _allowance.cpu_seconds -= time.thread_time() - began


def _wait_briefly(task: Task[T], began: float) -> None:
    now = time.monotonic()
    wait([task.future], max(min(_allowance.wait_seconds, began + WAIT_SECONDS - now), 0))
    _allowance.wait_seconds -= time.monotonic() - now


def _result(task: Task[T]) -> T | Pending:
    if not task.future.done():
        return Pending(task.progress)
    error = task.future.exception()
    if isinstance(error, RuleError):
        raise error.with_traceback(None)  # It is kept, and would gather every asker's frames.
    if error:
        task.is_wanted = False  # so that the next page to ask starts again
    return Pending() if isinstance(error, Busy | Died | Stopped) else task.future.result()
