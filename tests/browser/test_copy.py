"""Copying a result as text."""

import pytest
from playwright.sync_api import expect

from campaign.campaigns.access import seat_of
from campaign.characters.plain_text import as_text
from campaign.characters.reading import PAGE, LogFilter, log_page
from campaign.characters.summaries import summarised
from campaign.demo.install import add_example
from sanity_rules import registry
from tests.factories import UserFactory
from tests.game import Visitor, mortal

PLAIN_HTTP = "delete Navigator.prototype.clipboard"  # Browsers count loopback as secure.
COPY_ALL = """() => {
    const texts = {};
    for (const button of document.querySelectorAll("[data-copy]")) {
        navigator.clipboard.writeText = async (text) => (texts[button.closest(".entry").id] = text);
        button.click();
    }
    return texts;
}"""


def pasted(page):
    page.evaluate("document.body.append(document.createElement('textarea'))")
    field = page.locator("body > textarea").last
    field.press("ControlOrMeta+v")
    return field


def test_a_roll_is_copied_with_or_without_a_clipboard_api(game, phone):
    ada = game.character("Ada <b>", mortal(), game.player)
    game.storyteller.post("play:call_roll", traits="Wits", difficulty=7)
    game.player.answer(ada, faces="7 9")
    page = phone(game.player.user, game.player.url("characters:log"))
    copy = page.locator(".summary > footer").get_by_role("button", name="Copy")

    copy.tap()
    expect(page.locator("#announcer")).to_contain_text("Copied")
    expect(pasted(page)).to_have_value(
        "Wits · difficulty 7\nAda <b> succeeds.\nAda <b>: 2 successes"
    )

    game.storyteller.post("characters:undo", game.last_entry(ada))
    page.add_init_script(PLAIN_HTTP)
    page.reload()
    undo = page.locator("[data-topic=undo]").get_by_role("button", name="Copy")
    undo.tap()
    expect(undo).to_be_focused()
    assert pasted(page).input_value().startswith("An entry of 3 March 1926 is undone for Ada <b>.")

    page.evaluate("() => { document.execCommand = () => false }")
    undo.tap()
    expect(page.get_by_label("You can copy it from here.")).to_be_focused()


def test_a_month_of_downtime_is_copied_with_its_plan(game, phone):
    game.character("Ada", mortal(), game.player)
    game.dice.is_free = True
    game.storyteller.post("downtime:open", length=1, start=str(game.campaign.today))
    page = phone(game.storyteller.user, game.storyteller.url("downtime:current"))
    page.add_init_script(PLAIN_HTTP)
    page.reload()
    page.get_by_role("button", name="Resolve month 1").tap()
    page.locator(".chapter").get_by_role("button", name="Copy").tap()
    heading, plan, *_ = pasted(page).input_value().splitlines()
    assert heading == "Ada · Month 1 · 3 March to 3 April 1926"
    assert plan.endswith("Sanity stayed at 5.")


@pytest.mark.parametrize("system", registry.KEYS)
def test_the_page_and_the_server_write_the_same_text(server, laptop, system):
    user = UserFactory()
    campaign = add_example(system, user, UserFactory())
    storyteller = Visitor(campaign, user)
    storyteller.post("characters:undo", campaign.entries.exclude(character=None).latest("pk"))
    seat = seat_of(user, campaign.pk)
    written = {}
    for result in summarised(seat, log_page(seat, LogFilter())[:PAGE]):
        entry = result.heading if result.is_summary else result
        written[f"entry-{entry.id}"] = as_text(result)
        for each in result.details if result.is_summary else ():
            written[f"entry-{each.id}"] = as_text(each)

    copied = laptop(user, storyteller.url("characters:log")).evaluate(COPY_ALL)
    assert len(copied) > 5
    assert copied == {key: written[key] for key in copied}
