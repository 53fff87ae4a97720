"""Every page: as it is usually met, and with its odds not cached."""

import re
from collections.abc import Iterator
from contextlib import closing

from benchmarks.bench import CLOSE_RUN, Bench, expect, opening
from benchmarks.figures import Figure, Target
from benchmarks.tables import Page
from tests.devices import Phone

CALL_FORM = "play:call_form"
STREAMS = ("screen:events", "server:events")
WITH_CACHED_ODDS = f"^({CALL_FORM}|forecast:.*|downtime:current)$"

BY_ROUTE = {
    "play:table": Target("the table page with six characters", 6),
    "characters:log": Target("a page of the log", 6),
    "search:search": Target("the search page", 15),
}
CHANGES = Target("routes that only take a POST, and so are no page", unit="")
JOBS = Target("routes that start a job, which `sizes` times", unit="")
UNTIMED = Target("any other route that could not be timed", 0, "")


def _target(page: Page, system: str) -> Target:
    if page["is_download"]:
        return Target("a download")
    if page["route"] == "characters:sheet":
        return Target(f"a full sheet, {system}", 5)
    if page["route"].startswith("admin:"):
        return Target("an admin page", 25)
    return BY_ROUTE.get(page["route"], Target("every other page", 10))


def usual(bench: Bench) -> Iterator[Figure]:
    changes: set[str] = set()
    jobs: set[str] = set()
    untimed: dict[str, str] = {}
    for system, party in bench.parties.items():
        found = bench.survey(bench.usual[0], party)
        changes.update(found["changes"])
        jobs.update(found["jobs"])
        untimed |= found["untimed"]
        for page in found["pages"]:
            case = f"{page['case']}, {system}, {page['queries']} queries"
            with closing(Phone(bench.url, page["session"])) as phone:
                yield bench.against_floor(_target(page, system), case, opening(phone, page))
    for stream in STREAMS:
        untimed.pop(stream, None)  # `load` times streams.
    yield Figure(CHANGES, len(changes), case=", ".join(sorted(changes)))
    yield Figure(JOBS, len(jobs), case=", ".join(sorted(jobs)))
    yield Figure(UNTIMED, len(untimed), case="; ".join(map(" ".join, untimed.items())))


def cold(bench: Bench) -> Iterator[Figure]:
    url = bench.serve(bench.usual[0], "benchmarks.sites.forgetful_settings")
    for system, party in bench.parties.items():
        for page in bench.survey(bench.usual[0], party, WITH_CACHED_ODDS)["pages"]:
            if re.search(bench.route_pattern, page["route"]):
                yield _forgotten(bench, url, page, system)


def _forgotten(bench: Bench, url: str, page: Page, system: str) -> Figure:
    def sample() -> float:
        expect(phone.get("/forget/"))
        return opening(phone, page)()

    case = f"{page['case']}, {system}"
    target = Target(f"{page['route']}, not cached", 15)
    with closing(Phone(url, page["session"])) as phone:
        return bench.against_floor(target, case, sample, CLOSE_RUN * bench.samples)
