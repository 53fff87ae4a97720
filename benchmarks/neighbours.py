"""How long a roll takes while another campaign has the server do each heavy job."""

import math
import re
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, suppress
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.bench import Bench, expect
from benchmarks.figures import Figure, Target
from benchmarks.heavy_jobs import HeavyJobs
from benchmarks.load import FAILURES
from benchmarks.tables import ROLLS, HeavyData, Party, sheet_of
from tests.devices import Phone

IDLE = Target("a roll with no heavy job beside it", unit=" ms")
USUAL = Target("a roll beside another campaign's heavy job, p95", 10, "x idle")
WORST = Target("a roll beside another campaign's heavy job, at worst", 50, "x idle")
ERRORS = Target("rolls that failed beside a heavy job", 0, "")
MEMORY = Target("peak memory in a heavy job, child processes included", 400, " MB")
IDLE_SECONDS = 3
BETWEEN_ROLLS = 0.03


class Moment(NamedTuple):
    """One roll, and the server's memory just after it."""

    began: float
    seconds: float
    is_error: bool
    megabytes: float


def neighbours(bench: Bench) -> Iterator[Figure]:
    brink = bench.migrated()
    data: HeavyData = brink.call("benchmarks.heavy_data:make", str(brink.data_dir))
    brink.call("benchmarks.furnishing:settle")
    rolling = brink.data_dir / "rolling"
    # The rolls have a process of their own, or they would wait for this one's GIL.
    with brink.serve() as serving, ProcessPoolExecutor(1, get_context("spawn")) as other:
        pid = serving.process.pid

        def rolls_beside(job: Callable[[], None]) -> list[Moment]:
            _forget_peaks(pid)
            rolls = other.submit(_roll, serving.url, data["neighbour"], pid, rolling)
            while not (rolling.exists() or rolls.done()):
                time.sleep(0.01)
            try:
                job()
                _wait_for_tidying(pid)
            finally:
                rolling.unlink(missing_ok=True)
            return rolls.result()

        idle = median(each.seconds for each in rolls_beside(lambda: time.sleep(IDLE_SECONDS)))
        yield Figure(IDLE, idle * 1000)
        for name, job in HeavyJobs(serving.url, data, brink.data_dir).each():
            print(f"  {name}", file=sys.stderr)
            yield from _figures(name, rolls_beside(job), idle)


def _figures(job: str, moments: list[Moment], idle: float) -> Iterator[Figure]:
    case = f"{job}, {moments[-1].began - moments[0].began:.1f} s"
    times = sorted(each.seconds for each in moments)
    for target, seconds in ((USUAL, times[math.ceil(len(times) * 0.95) - 1]), (WORST, times[-1])):
        yield Figure(target, seconds / idle, f"{seconds * 1000:.0f} ms", case)
    yield Figure(ERRORS, sum(each.is_error for each in moments), f"of {len(moments)}", case)
    yield Figure(MEMORY, max(each.megabytes for each in moments), case=case)


def _roll(url: str, party: Party, pid: int, rolling: Path) -> list[Moment]:
    """Make the file `rolling`, and roll until it is gone."""
    moments = []
    with closing(Phone(url, party["players"][0], sheet_of(party))) as phone:
        expect(phone.post(f"{phone.page}act/", "", **ROLLS["sanity"]))
        rolling.touch()
        while rolling.exists():
            began = time.monotonic()
            try:
                is_error = phone.post(f"{phone.page}act/", "", **ROLLS["sanity"]).status != 200
            except FAILURES:
                is_error = True
                phone.close()
            moments.append(Moment(began, time.monotonic() - began, is_error, _megabytes(pid)))
            time.sleep(BETWEEN_ROLLS)
    return moments


def _children(pid: int) -> list[str]:
    found = []
    for listing in Path(f"/proc/{pid}/task").glob("*/children"):
        with suppress(OSError):
            found += listing.read_text().split()
    return found


def _read(pid: int | str, name: str) -> str:
    try:
        return Path(f"/proc/{pid}/{name}").read_text()
    except OSError:  # It has ended.
        return ""


def _forget_peaks(pid: int) -> None:
    for each in (str(pid), *_children(pid)):
        with suppress(OSError):
            Path(f"/proc/{each}/clear_refs").write_text("5")


def _megabytes(pid: int) -> float:
    """Each process's own peak so far, added up, so that nothing slips between two readings."""
    # Until it starts its own program, a child is counted with its parent's memory.
    started = [each for each in _children(pid) if "jobs.child" in _read(each, "cmdline")]
    statuses = "".join(_read(each, "status") for each in (str(pid), *started))
    return sum(map(int, re.findall(r"VmHWM:\s+(\d+)", statuses))) * 1024 / 1e6


def _wait_for_tidying(pid: int) -> None:
    """A deletion goes on after its reply."""
    time.sleep(0.2)
    while any("--django" in _read(each, "cmdline") for each in _children(pid)):
        time.sleep(0.1)
