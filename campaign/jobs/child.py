"""A worker's child process. It calls each function that it is sent, until its input ends.

Both pipes carry pickles. Each report of progress is answered with whether to go on.
"""

import os
import pickle
import signal
import sys
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import Literal

from campaign.jobs.progress import Stopped, reporting_to
from sanity_rules.errors import RuleError

Kind = Literal["progress", "notice", "result", "error"]

NICENESS = 5  # A third of a page's share of a busy core. With less, it would hold locks for long.
REPORT_SECONDS = 0.1


class Parent:
    def __init__(self) -> None:
        self._output = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
        os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # A stray print must not enter the pipe.
        self._next_report = 0.0

    def send(self, kind: Kind, value: object) -> None:
        self._output.write(pickle.dumps((kind, value)))
        self._output.flush()

    def report(self, share: float) -> None:
        if time.monotonic() >= self._next_report:
            self.send("progress", share)
            if not pickle.load(sys.stdin.buffer):
                raise Stopped
            self._next_report = time.monotonic() + REPORT_SECONDS

    def serve(self, work: Callable[[], object]) -> None:
        try:
            with reporting_to(self.report):
                self.send("result", work())
        except (RuleError, Stopped) as error:
            self.send("error", error)
        except Exception:
            self.send("error", RuntimeError(f"A job failed.\n{traceback.format_exc()}"))


def main() -> None:
    # Ctrl+C and systemd signal the whole group. The parent chooses the moment to stop.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    if sys.platform != "win32":  # There, the parent sets the priority.
        os.nice(NICENESS)
    parent = Parent()
    if "--django" in sys.argv:
        _set_up_django(parent)
    with suppress(EOFError, OSError):  # The parent has finished with it, or has died.
        while True:
            parent.serve(pickle.load(sys.stdin.buffer))


def _set_up_django(parent: Parent) -> None:
    import django

    from campaign import live

    django.setup()
    live.subscribers.append(lambda notice: parent.send("notice", notice))


if __name__ == "__main__":
    main()
