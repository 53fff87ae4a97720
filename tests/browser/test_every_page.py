"""Every page that Brink draws, in a real browser."""

import pytest
from axe_playwright_python.base import AXE_SCRIPT

from sanity_rules import registry
from tests.example import Example

MARKUP = "<img id=planted src=x>\"'><b id=planted>"
TOO_WIDE = "document.documentElement.scrollWidth > document.documentElement.clientWidth"
OPEN_PANELS = "document.querySelectorAll('main details').forEach((panel) => (panel.open = true))"
VIOLATIONS = """async () => (await axe.run({resultTypes: ["violations"]})).violations.map(
    (each) => `${each.id}: ${each.nodes[0].html.slice(0, 150)}`)"""
# A tick is tapped by its label, and a link inside a sentence is as tall as its line.
SMALL_TARGETS = """[...document.querySelectorAll("a:not(.skip), button, summary, select, input")]
    .filter((each) => each.checkVisibility() && getComputedStyle(each).display !== "inline")
    .filter((each) => {
        const target = each.matches(".choice input") ? each.closest("label") : each;
        const {width, height} = target.getBoundingClientRect();
        return Math.round(Math.min(width, height)) < 44;
    }).map((each) => each.outerHTML.slice(0, 150))"""
# The pages in which systems differ.
OF_A_SYSTEM = ("play:", "characters:sheet", "campaigns:house_rules", "downtime:downtime")


def pages(example, visitor, wanted=("",)):
    """One address for each route that draws a whole page for this visitor."""
    found = {}
    for name, address in example.addresses():
        if name.startswith(wanted) and name not in found:
            address += f"?entity={example.horror.pk}" if name in ("play:call_form",) else ""
            response = visitor.client.get(address)
            if response.status_code == 200 and b"".join(response).startswith(b"<!doctype"):
                found[name] = address
    if visitor is example.storyteller:
        found["roll"] = f"{visitor.url('play:table')}?traits={example.trait}&against=dice"
        for panel in ("attack", "weapons"):
            found[panel] = f"{visitor.url('characters:sheet', example.mine)}?open={panel}"
    if "creation:pick" in found:
        found["random"] = f"{visitor.url('creation:roll')}?seed=1"
        found["steps"] = f"{visitor.url('creation:build', example.draft)}?step=attributes"
    return found.values()


def faults_in_sight(page):
    yield from page.evaluate(VIOLATIONS)
    yield from (f"under 44 px: {each}" for each in page.evaluate(SMALL_TARGETS))
    if page.evaluate(TOO_WIDE):
        yield "scrolls sideways"


def faults_of(page, addresses):
    for address in addresses:
        page.goto(address)
        page.evaluate(OPEN_PANELS)
        page.evaluate(AXE_SCRIPT)
        yield from (f"{address} {fault}" for fault in faults_in_sight(page))
        for part in page.locator(".parts-bar a:visible").all()[1:]:
            part.dispatch_event("click")  # An open handout may lie over it.
            yield from (f"{page.url} {fault}" for fault in faults_in_sight(page))
        if page.locator("#planted").count():
            yield f"{address} lets markup through"


@pytest.mark.parametrize("system", registry.KEYS)
def test_pages_are_accessible_fit_a_phone_and_keep_text_as_text(system, phone):
    example = Example(system, mark=MARKUP)
    wanted = ("",) if system == "sanity" else OF_A_SYSTEM
    storyteller = phone(example.storyteller.user, "/", color_scheme="dark")
    faults = list(faults_of(storyteller, pages(example, example.storyteller, wanted)))
    player = phone(example.player.user, "/", color_scheme="light")
    own = ("play:", "characters:", "downtime:") if system == "sanity" else ("characters:sheet",)
    faults += faults_of(player, pages(example, example.player, own))
    assert "\n".join(faults) == ""
