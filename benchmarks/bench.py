"""One database's servers, and timing a request against the floor."""

import re
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from functools import cached_property
from http import HTTPStatus
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.figures import Figure, Target
from benchmarks.tables import Page, Party, Survey
from tests.devices import Phone, Reply
from tests.postgres import Postgres
from tests.processes import Brink, Serving

WARM_UP = 2
CLOSE_RUN = 5  # times the samples, where one hiccup of the machine would decide a narrow verdict
Sample = Callable[[], float]  # does something once, and says how many seconds it took


@dataclass
class Bench:
    """Each server and data set is made when it is first needed, and lasts as long as `stack`."""

    stack: ExitStack
    postgres: Postgres | None
    systems: list[str]
    route_pattern: str
    samples: int
    tables: int
    seconds: int
    floors: list[float] = field(default_factory=list)

    def blank(self) -> Brink:
        folder = self.stack.enter_context(TemporaryDirectory(prefix="brink-bench-"))
        if self.postgres:
            return Brink(folder, DATABASE_URL=self.postgres.new_database())
        return Brink(folder)

    def migrated(self) -> Brink:
        brink = self.blank()
        brink.run("migrate")
        brink.call("campaign.server.static_files:collect_if_changed")
        return brink

    def serve(self, brink: Brink, settings: str = "campaign.settings") -> str:
        database = brink.variables.get("DATABASE_URL", "")
        site = Brink(brink.data_dir, DATABASE_URL=database, DJANGO_SETTINGS_MODULE=settings)
        url: str = self.stack.enter_context(site.serve()).url
        return url

    @cached_property
    def usual(self) -> tuple[Brink, dict[str, Party]]:
        brink = self.migrated()
        parties = brink.call("benchmarks.furnishing:furnish_each", self.systems)
        brink.call("benchmarks.furnishing:settle")
        return brink, dict(zip(self.systems, parties, strict=True))

    @property
    def parties(self) -> dict[str, Party]:
        return self.usual[1]

    @cached_property
    def url(self) -> str:
        return self.serve(self.usual[0])

    @cached_property
    def floor_url(self) -> str:
        return self.serve(self.usual[0], "benchmarks.sites.floor_settings")

    def survey(self, brink: Brink, party: Party, pattern: str = "") -> Survey:
        found: Survey = brink.call(
            "benchmarks.walking:survey", party, pattern or self.route_pattern
        )
        return found

    def against_floor(
        self, target: Target, case: str, sample: Sample, samples: int | None = None
    ) -> Figure:
        with self.floor_phone() as phone:
            floor, taken = medians([lambda: floor_of(phone), sample], samples or self.samples)
        self.floors.append(floor)
        return Figure(target, taken / floor, f"{taken * 1000:.1f} ms", case)

    def floor_phone(self) -> closing[Phone]:
        return closing(Phone(self.floor_url, self.parties[self.systems[0]]["storyteller"]))


def floor_of(phone: Phone) -> float:
    """The second of two, so that a server that slept through a slow page is not timed waking."""
    phone.get("/floor/")
    return expect(phone.get("/floor/")).seconds


def medians(samples: Sequence[Sample], count: int) -> list[float]:
    """Take turns, so that whatever else the machine is doing slows each alike."""
    rounds = [[sample() for sample in samples] for _ in range(WARM_UP + count)]
    return [median(column) for column in zip(*rounds[WARM_UP:], strict=True)]


def expect(reply: Reply, status: int = HTTPStatus.OK, case: str = "The server") -> Reply:
    if reply.status != status:
        words = " ".join(re.sub("<[^>]+>", " ", reply.text).split())
        raise RuntimeError(f"{case} answered {reply.status}, not {status}: {words[:500]}")
    return reply


def opening(phone: Phone, page: Page) -> Sample:
    return lambda: expect(phone.get(page["path"]), page["status"], page["case"]).seconds


def timed(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def peak_megabytes(serving: Serving) -> float:
    status = Path(f"/proc/{serving.process.pid}/status").read_text()
    return int(re.findall(r"VmHWM:\s+(\d+)", status)[0]) * 1024 / 1e6
