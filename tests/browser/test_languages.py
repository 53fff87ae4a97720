"""German has the longest words, and must fit a phone."""

import pytest
from playwright.sync_api import expect

from sanity_rules import registry
from tests.browser.test_every_page import OF_A_SYSTEM, OPEN_PANELS, TOO_WIDE, pages
from tests.example import Example

# The page lets any word break rather than overflow, so a control that is too narrow splits one.
SPLIT_WORDS = """() => {
    const found = [], range = new Range();
    const isUnseen = (each) => each && (each.offsetWidth === 1 || isUnseen(each.parentElement));
    const controls = "button, .button, label, summary, nav a, th, h1";
    for (const control of document.querySelectorAll(controls)) {
        if (!control.checkVisibility() || getComputedStyle(control).hyphens === "auto") continue;
        const texts = document.createTreeWalker(control, NodeFilter.SHOW_TEXT);
        while (texts.nextNode()) {
            if (isUnseen(texts.currentNode.parentElement)) continue;
            for (const word of texts.currentNode.data.matchAll(/\\p{L}{2,}/gu)) {
                range.setStart(texts.currentNode, word.index);
                range.setEnd(texts.currentNode, word.index + word[0].length);
                const lines = new Set([...range.getClientRects()].map((box) => box.top));
                if (lines.size > 1) found.push(word[0]);
            }
        }
    }
    return found;
}"""
TAB_LINES = """new Set([...document.querySelectorAll(".tabs > a:not(.seek)")]
    .map((tab) => tab.offsetTop)).size"""


def faults_in_sight(page):
    if page.evaluate(TOO_WIDE):
        yield "scrolls sideways"
    if page.evaluate(TAB_LINES) > 1:
        yield "has two lines of tabs"
    yield from (f"splits {word}" for word in page.evaluate(SPLIT_WORDS))


def faults_of(page, addresses):
    for address in addresses:
        page.goto(address)
        page.evaluate(OPEN_PANELS)
        yield from (f"{address} {fault}" for fault in faults_in_sight(page))
        for part in page.locator(".parts-bar a:visible").all()[1:]:
            part.dispatch_event("click")
            yield from (f"{page.url} {fault}" for fault in faults_in_sight(page))


@pytest.mark.parametrize("system", registry.KEYS)
def test_german_fits_a_phone(system, phone):
    example, faults = Example(system, mark="Text"), []
    for visitor, wanted in (
        (example.storyteller, ("",) if system == "sanity" else OF_A_SYSTEM),
        (example.player, ("play:table", "characters:sheet", "downtime:downtime")),
    ):
        page = phone(visitor.user, "/", locale="de-AT")
        expect(page.locator("html")).to_have_attribute("lang", "de")
        faults += faults_of(page, pages(example, visitor, wanted))
    assert not faults, "\n".join(dict.fromkeys(faults))


def test_a_visitor_picks_a_language_before_signing_in(phone):
    page = phone(None, "/sign-in/?next=/account/")
    page.get_by_role("button", name="Español").tap()
    expect(page.locator("html")).to_have_attribute("lang", "es")
    assert page.url.endswith("/sign-in/?next=/account/")
    expect(page.get_by_role("button", name="Español")).to_have_attribute("aria-pressed", "true")
    assert not page.evaluate(TOO_WIDE)
