"""From a tap to the painted result, on a slow phone, beside a bare htmx page."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from urllib.parse import urljoin

from playwright.sync_api import Browser, Locator, Page, expect, sync_playwright

from benchmarks.bench import Bench, medians
from benchmarks.figures import Figure, Target
from benchmarks.tables import ROLLS, sheet_of
from tests.browser.sheets import open_part

RESULT = Target("an ordinary roll on a slow phone, from the tap to the painted result", 2.5, "x")
SLOWER = 4
PAUSE = 600  # milliseconds, so that no two taps are taken for a double tap
# A message that is posted from an animation frame arrives once that frame has been painted.
WATCH = """(selector) => {
    const newest = () => document.querySelector(selector)?.id;
    const before = newest();
    window.painted = new Promise((resolve) => addEventListener("click", ({timeStamp}) => {
        const {port1, port2} = new MessageChannel();
        port1.onmessage = () => resolve(performance.now() - timeStamp);
        new MutationObserver((_, observer) => {
            if (newest() === before) return;
            observer.disconnect();
            requestAnimationFrame(() => port2.postMessage(null));
        }).observe(document.body, {childList: true, subtree: true});
    }, {capture: true, once: true}));
}"""


def taps(bench: Bench) -> Iterator[Figure]:
    chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
    if not chromium:
        yield Figure(Target("taps that were not timed", 0, ""), 1, "Chromium was not found")
        return
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        for system, party in bench.parties.items():
            session = party["players"][0]
            bare = open_phone(browser, f"{bench.floor_url}/floor/htmx/", session)
            sheet = open_phone(browser, bench.url + sheet_of(party), session)
            samples = [partial(swap_a_line, bare), partial(roll, sheet, system)]
            floor, *taken = medians([*samples, partial(roll_again, sheet)], bench.samples)
            for case, seconds in zip(("picked traits", "a quick roll"), taken, strict=True):
                detail = f"{seconds * 1000:.0f} ms against {floor * 1000:.0f}"
                yield Figure(RESULT, seconds / floor, detail, f"{case}, {system}")
            bare.close()
            sheet.close()


def open_phone(browser: Browser, url: str, session: str) -> Page:
    page = browser.new_page(viewport={"width": 390, "height": 844}, has_touch=True, is_mobile=True)
    page.context.add_cookies([{"name": "sessionid", "value": session, "url": urljoin(url, "/")}])
    page.goto(url)
    return page


def swap_a_line(page: Page) -> float:
    return until_painted(page.get_by_role("button"), "p")


def roll(page: Page, system: str) -> float:
    open_part(page, "Traits")
    for name, value in ROLLS[system].items():
        if name != "action":
            page.locator(f"[form=roller][name={name}][value='{value}']").check()
    expect(page.locator("#roller .preview:not([data-state]) p").first).to_be_visible()
    return until_painted(page.locator("#roller .primary"), ".latest .entry")


def roll_again(page: Page) -> float:
    open_part(page, "Now")
    return until_painted(page.locator(".quick-rolls button").first, ".latest .entry")


def until_painted(button: Locator, result: str) -> float:
    """The seconds from a tap until a frame shows a new first element of the `result` selector."""
    page = button.page
    button.evaluate("(button) => button.scrollIntoView({block: 'center'})")
    page.wait_for_timeout(PAUSE)
    page.evaluate(WATCH, result)
    box = button.bounding_box()
    assert box
    with slowed(page):
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        milliseconds: float = page.evaluate("painted")
    return milliseconds / 1000


@contextmanager
def slowed(page: Page) -> Iterator[None]:
    """Only for the tap: a slowed page burns a core even when idle, which would slow the server."""
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWER})
    yield
    session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    session.detach()
