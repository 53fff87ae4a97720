"""Every page, and the changes of an evening's play, with years of data beside the usual."""

import re
from collections.abc import Iterator
from contextlib import closing
from statistics import median

from benchmarks.bench import WARM_UP, Bench, expect, medians, opening
from benchmarks.figures import Figure, Target
from benchmarks.tables import ROLLS, Page, Party, newest_entry, sheet_of
from sanity_rules import registry
from tests.devices import Phone

ENTRIES, HORRORS, PAGES, CAMPAIGNS = 100_000, 5_000, 5_000, 1_000
LARGE = f"{ENTRIES:,} entries, {HORRORS:,} horrors, {PAGES:,} pages and {CAMPAIGNS:,} campaigns"
PAGE = Target(f"each page with {LARGE}", 1.25, "x its usual time")
SEARCH = Target("each search box, with the same", 2, "x its usual time")
SEARCH_PAGE = Target("the search page, with the same", 15)
QUERIES = Target("its queries", 0, " more or fewer")
CHANGE = Target("each change of an evening's play, with the same", 1.25, "x its usual time")


def large(bench: Bench) -> Iterator[Figure]:
    """Storage is the same for every system, so the first stands for all."""
    system, grown = bench.systems[0], bench.migrated()
    party = grown.call("benchmarks.furnishing:furnish", system, ENTRIES, HORRORS, PAGES)
    grown.call("benchmarks.furnishing:add_neighbours", CAMPAIGNS)
    grown.call("benchmarks.furnishing:settle")
    found = bench.survey(bench.usual[0], bench.parties[system])["pages"]
    small = [page for page in found if not page["is_download"]]  # Those must grow: see `sizes`.
    same_routes = f"^({'|'.join({page['route'] for page in small})})$"
    big = {page["case"]: page for page in bench.survey(grown, party, same_routes)["pages"]}
    url = bench.serve(grown)
    for before in small:
        if before["route"] == "search:search":
            yield _search(bench, url, big[before["case"]])
        else:
            yield from _page(bench, before, url, big[before["case"]])
    if not bench.route_pattern:
        yield from _changes(bench, system, url, party)


def _page(bench: Bench, before: Page, url: str, after: Page) -> Iterator[Figure]:
    with (
        closing(Phone(bench.url, before["session"])) as one,
        closing(Phone(url, after["session"])) as other,
    ):
        few, many = medians([opening(one, before), opening(other, after)], bench.samples)
    yield _growth(SEARCH if "?q=" in before["path"] else PAGE, few, many, before["case"])
    counts = before["queries"], after["queries"]
    yield Figure(QUERIES, max(counts) - min(counts), "{} to {}".format(*counts), before["case"])


def _search(bench: Bench, url: str, page: Page) -> Figure:
    """It finds more in a larger campaign, so it is held to the floor and not to its usual time."""
    with closing(Phone(url, page["session"])) as phone:
        case = f"{page['case']}, {page['queries']} queries"
        return bench.against_floor(SEARCH_PAGE, case, opening(phone, page))


def _changes(bench: Bench, system: str, url: str, party: Party) -> Iterator[Figure]:
    tables = [(bench.url, bench.parties[system]), (url, party)]
    rounds = [[_evening(system, *each) for each in tables] for _ in range(WARM_UP + bench.samples)]
    small, big = zip(*rounds[WARM_UP:], strict=True)
    for case in small[0]:
        few, many = (median(times[case] for times in side) for side in (small, big))
        yield _growth(CHANGE, few, many, case)


def _growth(target: Target, few: float, many: float, case: str) -> Figure:
    return Figure(target, many / few, f"{few * 1000:.1f} to {many * 1000:.1f} ms", case)


def _evening(system: str, url: str, party: Party) -> dict[str, float]:
    """How long each change took. All but the everyday roll are taken back."""
    home, sheet, times = party["home"], sheet_of(party), {}

    def post(case: str, phone: Phone, path: str, **fields: object) -> str:
        reply = expect(phone.post(path, "", **fields))
        times[case] = reply.seconds
        return reply.text

    with (
        closing(Phone(url, party["players"][0], sheet)) as player,
        closing(Phone(url, party["storyteller"], home)) as storyteller,
    ):
        post("an everyday roll", player, f"{sheet}act/", **ROLLS[system])
        horror = re.findall(r"\?entity=(\d+)", storyteller.get(f"{home}?q=e").text)[0]
        encounter = registry.system(system).encounter.id
        call = {"action": encounter, "entity": horror, "forced": party["characters"]}
        table = post("a call on six", storyteller, f"{home}call/send/", **call)
        (key,) = set(re.findall(r'name="call" value="(\w+)"', table))
        card = {"call": key, "action": encounter}
        post("cancelling it", storyteller, f"{home}call/answer/", **card, word="cancel")
        note = {"text": "The lamp goes out.", "reader": "table"}
        entry = newest_entry(post("a note", storyteller, f"{home}log/note/", **note))
        post("undoing a note", storyteller, f"{home}log/{entry}/undo/")
        for move in ("turn", "scene"):
            first = newest_entry(storyteller.get(f"{home}log/").text) + 1
            post(f"a new {move}", storyteller, f"{home}clock/{move}/")
            post(f"undoing a new {move}", storyteller, f"{home}log/{first}/undo/")
    return times
