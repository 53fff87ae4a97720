"""Many tables at once on one worker. Each browser follows its stream as static/live.js does."""

import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass, field
from http.client import HTTPException
from random import Random
from statistics import median, quantiles
from threading import Event

from benchmarks.bench import Bench, expect, floor_of, peak_megabytes
from benchmarks.figures import Figure, Target
from benchmarks.tables import ROLLS, Party, newest_entry, sheet_of
from tests.devices import Phone

BETWEEN_ROLLS = 10  # seconds
GRACE = 5  # seconds after the last roll, for it to arrive
FAILURES = (OSError, HTTPException, RuntimeError)


@dataclass
class Browser:
    phone: Phone
    campaign: int
    is_ready: Event = field(default_factory=Event)
    shown: list[tuple[int, float]] = field(default_factory=list)  # the newest entry, and when

    def watch(self) -> None:
        with closing(self.phone), self.phone.stream(self.campaign) as events:
            for name, tab in events:
                if not self.is_ready.is_set() or (name == "message" and tab != self.phone.tab):
                    page = expect(self.phone.get(self.phone.page))
                    self.shown.append((newest_entry(page.text), time.perf_counter()))
                    self.is_ready.set()

    def showed(self, entry: int) -> float | None:
        return next((when for newest, when in self.shown if newest >= entry), None)


class Table:
    """One player rolls on their sheet. Four more and the Storyteller watch the table page."""

    def __init__(self, url: str, system: str, party: Party) -> None:
        self.roll = ROLLS[system]
        sessions = [party["storyteller"], *party["players"][1:5]]
        self.others = [
            Browser(Phone(url, session, party["home"]), party["campaign"]) for session in sessions
        ]
        self.roller = Browser(Phone(url, party["players"][0], sheet_of(party)), party["campaign"])
        self.taps: list[tuple[int, float]] = []
        self.errors = 0

    def play(self, times: list[float]) -> None:
        phone = self.roller.phone
        for due in times:
            time.sleep(max(due - time.perf_counter(), 0))
            try:
                reply = expect(phone.post(f"{phone.page}act/", "", **self.roll))
                # From when it was due, so that a server that falls behind is charged for it.
                self.taps.append((newest_entry(reply.text), due))
            except FAILURES:
                self.errors += 1

    def delays(self) -> Iterator[float | None]:
        """For each roll, how long until the last of the other screens showed it, if it did."""
        for entry, tapped in self.taps:
            times = [when for each in self.others if (when := each.showed(entry)) is not None]
            yield max(times) - tapped if len(times) == len(self.others) else None


def load(bench: Bench) -> Iterator[Figure]:
    brink = bench.migrated()
    parties = brink.call("benchmarks.furnishing:seat_tables", bench.systems, bench.tables)
    brink.call("benchmarks.furnishing:settle")
    floors, random = _idle_floor(bench), Random(0)
    # The server stops first, which ends the streams and so the threads.
    with ThreadPoolExecutor(7 * bench.tables) as threads, brink.serve() as serving:
        tables = [Table(serving.url, system, party) for system, party in parties]
        watches = []
        for browser in (each for table in tables for each in (table.roller, *table.others)):
            watches.append(threads.submit(browser.watch))
            if not browser.is_ready.wait(60):
                raise RuntimeError("A browser could not open its page.")
        began, plays = time.perf_counter(), []
        for table in tables:
            first = began + random.uniform(0, BETWEEN_ROLLS)
            times = [first + later for later in range(0, bench.seconds, BETWEEN_ROLLS)]
            plays.append(threads.submit(table.play, times))
        for play in plays:
            play.result()
        time.sleep(GRACE)
        delays = [delay for table in tables for delay in table.delays()]
        dropped = sum(watch.done() for watch in watches)
        memory = peak_megabytes(serving)
    floor = median(floors + _idle_floor(bench))
    arrived = [delay for delay in delays if delay is not None]
    p95 = quantiles(arrived, n=20, method="inclusive")[-1]
    errors = sum(table.errors for table in tables) + dropped + len(delays) - len(arrived)
    what = f"{bench.tables} tables of 6 browsers: p95 from tap to the other five screens"
    yield Figure(Target(what, 120), p95 / floor, f"{p95 * 1000:.0f} ms", f"{len(delays)} rolls")
    yield Figure(Target("its failed rolls, dropped streams and missed updates", 0, ""), errors)
    yield Figure(Target("its server's peak memory", 150, " MB"), memory)


def _idle_floor(bench: Bench) -> list[float]:
    """Taken before and after the load, since during it the floor would rise too, and flatter."""
    with bench.floor_phone() as phone:
        return [floor_of(phone) for _ in range(100)]
