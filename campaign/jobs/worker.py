"""A bounded queue of work, and the child process that does it, one task at a time."""

import os
import pickle
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from typing import Generic, TypeVar

from django.conf import settings

from campaign import live
from campaign.jobs.progress import Listener, Stopped, reporting_to
from sanity_rules.errors import RuleError

T = TypeVar("T")

STOP_SECONDS = 5.0  # for work to reach its next report of progress, before it is killed

if sys.platform == "win32":
    CREATION_FLAGS = subprocess.BELOW_NORMAL_PRIORITY_CLASS
else:
    CREATION_FLAGS = 0


class Busy(Exception):
    """The queue is full."""


class Died(Exception):
    """The child process ended in the middle of its work, which it may or may not have committed."""


class Task(Generic[T]):
    def __init__(self, work: Callable[[], T], on_progress: Listener | None = None) -> None:
        self.work = work
        self.future = Future[T]()
        self.progress = 0.0
        self.is_wanted = True  # Once it is not, it ends with `Stopped`.
        self._on_progress = on_progress

    def report(self, share: float) -> None:
        self.progress = share
        if self._on_progress:
            self._on_progress(share)


class Worker:
    """Its thread and its process start with the first task, and end after `idle_seconds`."""

    def __init__(self, *, max_tasks: int, uses_django: bool, idle_seconds: float = 0) -> None:
        self._max_tasks, self._idle_seconds = max_tasks, idle_seconds
        self._arguments = ["--django"] if uses_django else []
        self._tasks: deque[Callable[[], None]] = deque()  # The first is under way.
        self._changed = threading.Condition()
        self._is_running = self._is_stopping = False
        self._child: subprocess.Popen[bytes] | None = None

    def submit(self, task: Task[T]) -> Future[T]:
        if settings.JOBS_INLINE:
            _run_inline(task)
            return task.future
        with self._changed:
            if len(self._tasks) >= self._max_tasks:
                raise Busy
            self._tasks.append(lambda: self._settle(task))
            if not self._is_running:
                self._is_running = True
                threading.Thread(target=self._serve, name="worker", daemon=True).start()
            self._changed.notify_all()
        return task.future

    def stop(self) -> None:
        """End every task, present and to come, and wait for the process to go."""
        with self._changed:
            self._is_stopping = True
            self._changed.notify_all()
            while not self._changed.wait_for(lambda: not self._is_running, STOP_SECONDS):
                if child := self._child:
                    child.kill()

    def _serve(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._tasks or self._is_stopping, self._idle_seconds)
                if not self._tasks:
                    self._end_child()
                    self._is_running = False
                    self._changed.notify_all()
                    return
            self._tasks[0]()
            self._tasks.popleft()

    def _settle(self, task: Task[T]) -> None:
        try:
            result = self._run(task)
        except Exception as error:
            task.future.set_exception(error)
        else:
            task.future.set_result(result)

    def _run(self, task: Task[T]) -> T:
        if not self._goes_on(task):
            raise Stopped
        work = pickle.dumps(task.work)
        try:
            child = self._child = self._child or self._start_child()
            assert child.stdout
            _send(child, work)
            while True:
                kind, value = pickle.load(child.stdout)
                if kind == "progress":
                    task.report(value)
                    _send(child, pickle.dumps(self._goes_on(task)))
                elif kind == "notice":
                    live.deliver(value)
                else:
                    break
        except Exception as error:
            self._end_child()
            raise Died from error
        if kind == "error":
            raise value
        result: T = value
        return result

    def _goes_on(self, task: Task[T]) -> bool:
        return task.is_wanted and not self._is_stopping

    def _start_child(self) -> subprocess.Popen[bytes]:
        return subprocess.Popen(
            [sys.executable, "-m", "campaign.jobs.child", *self._arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=settings.PACKAGE_DIR.parent,
            env=os.environ | {"BRINK_DATA_DIR": str(settings.DATA_DIR)},
            creationflags=CREATION_FLAGS,
        )

    def _end_child(self) -> None:
        if child := self._child:
            with suppress(OSError), child:  # Leaving the block closes its pipes, and reaps it.
                child.kill()
            self._child = None


def _send(child: subprocess.Popen[bytes], message: bytes) -> None:
    assert child.stdin
    child.stdin.write(message)
    child.stdin.flush()


def _copied(value: T) -> T:
    copy: T = pickle.loads(pickle.dumps(value))
    return copy


def _run_inline(task: Task[T]) -> None:
    """For tests. Work and result are still pickled, so that what passes here passes for real."""
    try:
        with reporting_to(task.report):
            result = _copied(_copied(task.work)())
    except RuleError as error:
        task.future.set_exception(error)
    else:
        task.future.set_result(result)
