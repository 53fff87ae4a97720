"""Every page: as it is usually met, and with its odds not cached."""

import re
from collections.abc import Iterator
from contextlib import closing

from benchmarks.bench import CLOSE_RUN, Bench, Sample, expect, opening, timed
from benchmarks.figures import Figure, Target
from benchmarks.following import followed
from benchmarks.tables import Page, Party, sheet_of
from tests.devices import Phone

CALL_FORM, SHEET = "play:call_form", "characters:sheet"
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
    if page["route"] == SHEET:
        return _full_sheet(system)
    if page["route"].startswith("admin:"):
        return Target("an admin page", 25)
    return BY_ROUTE.get(page["route"], Target("every other page", 10))


def _full_sheet(system: str) -> Target:
    return Target(f"a full sheet, {system}", 5)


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
                sample = _downloading(phone, page) if page["is_download"] else opening(phone, page)
                yield bench.against_floor(_target(page, system), case, sample)
        if re.search(bench.route_pattern, SHEET):
            yield _in_german(bench, system, party)
    for stream in STREAMS:
        untimed.pop(stream, None)  # `load` times streams.
    yield Figure(CHANGES, len(changes), case=", ".join(sorted(changes)))
    yield Figure(JOBS, len(jobs), case=", ".join(sorted(jobs)))
    yield Figure(UNTIMED, len(untimed), case="; ".join(map(" ".join, untimed.items())))


def _downloading(phone: Phone, page: Page) -> Sample:
    """An export comes at once if its job is quick, and otherwise by way of a progress page."""
    return lambda: timed(lambda: followed(phone, phone.get(page["path"])))


def _in_german(bench: Bench, system: str, party: Party) -> Figure:
    def sample() -> float:
        reply = expect(player.get(sheet_of(party), {"Accept-Language": "de"}))
        if reply.headers["Content-Language"] != "de":
            raise RuntimeError("The sheet is not in German.")
        return reply.seconds

    with closing(Phone(bench.url, party["players"][0])) as player:
        return bench.against_floor(_full_sheet(system), f"{SHEET} in German, player", sample)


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
