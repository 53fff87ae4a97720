"""The first moments: how long the server takes to start, and what a phone must download."""

import re
import time
from collections.abc import Iterator
from contextlib import closing
from statistics import median
from urllib.parse import urljoin

from benchmarks.bench import Bench, expect, peak_megabytes
from benchmarks.figures import Figure, Target
from benchmarks.tables import Party, sheet_of
from tests.devices import Phone, Reply
from tests.processes import Brink

STARTS = 3
WEIGHT = Target("a player's first page, compressed, with all that it loads", 80, " kB")
OUTSIDE = Target("its requests to other hosts", 0, "")
AGAIN = Target("its static files that a later page would fetch again", 0, "")
IN_HTML = r'(?:<link\b[^>]*\bhref|\bsrc)="(?!data:)([^"]+)"'
IN_CSS = r"""(?:url\(\s*["']?|@import\s+["'])(?!["']?(?:data:|#))([^"')]+)"""


def weight(bench: Bench) -> Iterator[Figure]:
    for system, party in bench.parties.items():
        with closing(Phone(bench.url, party["players"][0])) as phone:
            page, files, outside = _load(phone, sheet_of(party))
        sent = sum(len(reply.body) + len(bytes(reply.headers)) for reply in (page, *files))
        again = sum("immutable" not in reply.headers.get("Cache-Control", "") for reply in files)
        yield Figure(WEIGHT, sent / 1000, f"{len(files) + 1} requests", system)
        yield Figure(OUTSIDE, len(outside), ", ".join(outside), system)
        yield Figure(AGAIN, again, case=system)


def _load(phone: Phone, path: str) -> tuple[Reply, list[Reply], list[str]]:
    """A page, the files that it and its styles name, and any addresses elsewhere."""
    page = expect(phone.get(path))
    wanted = [urljoin(phone.url + path, each) for each in re.findall(IN_HTML, page.text)]
    files: dict[str, Reply] = {}
    for address in wanted:
        if address.startswith(f"{phone.url}/") and address not in files:
            files[address] = reply = expect(phone.get(address.removeprefix(phone.url)))
            if address.endswith(".css"):
                wanted += [urljoin(address, each) for each in re.findall(IN_CSS, reply.text)]
    return page, list(files.values()), [address for address in wanted if address not in files]


def start(bench: Bench) -> Iterator[Figure]:
    brink, party = bench.usual[0], bench.parties[bench.systems[0]]
    _, *later = (first_page(brink, party)[0] for _ in range(1 + STARTS))
    yield Figure(Target("`brink serve`, second start, to the table page", 2, " s"), median(later))


def first_page(brink: Brink, party: Party) -> tuple[float, float]:
    """The seconds and the megabytes that it takes to start and to draw the table page."""
    began = time.perf_counter()
    with brink.serve() as serving, closing(Phone(serving.url, party["storyteller"])) as phone:
        expect(phone.get(party["home"]))
        return time.perf_counter() - began, peak_megabytes(serving)
