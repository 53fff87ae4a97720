"""The open streams of one worker, and which notices reach which."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager

from campaign.live import CHANGED, Notice


class Line:
    """One browser's stream. It holds at most one notice, however slowly the browser reads."""

    def __init__(self) -> None:
        self.user_id: int | None = None  # Unknown until the stream is authorised.
        self.marker: str | None = None
        self.is_ping_due = False
        self.closed = False
        self.woken = asyncio.Event()

    def ring(self, marker: str) -> None:
        # Merged with another tab's change, a change is no longer any one tab's own.
        self.marker = marker if self.marker in (None, marker) else CHANGED
        self.woken.set()

    def ping(self) -> None:
        self.is_ping_due = True
        self.woken.set()

    def close(self) -> None:
        self.closed = True
        self.woken.set()


class Switchboard:
    """Used only from the event loop's thread."""

    def __init__(self) -> None:
        self._lines: defaultdict[int, set[Line]] = defaultdict(set)

    @contextmanager
    def connect(self, campaign_id: int) -> Iterator[Line]:
        line = Line()
        self._lines[campaign_id].add(line)
        try:
            yield line
        finally:
            self._lines[campaign_id].remove(line)
            if not self._lines[campaign_id]:
                del self._lines[campaign_id]

    def deliver(self, notice: Notice) -> None:
        for line in self._lines_of(notice.campaign_id):
            if notice.kind == "change":
                line.ring(notice.marker)
            elif notice.kind == "pause":
                line.ping()
            elif line.user_id in (notice.user_id, None):
                # A line still being authorised may be this user's. If not, it simply reconnects.
                line.close()

    def close_all(self) -> None:
        for line in self._lines_of(None):
            line.close()

    def _lines_of(self, campaign_id: int | None) -> list[Line]:
        if campaign_id is None:
            return [line for lines in self._lines.values() for line in lines]
        return list(self._lines.get(campaign_id, ()))
