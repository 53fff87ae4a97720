"""The sheet's first screen, its parts, and its one-tap rolls."""

import pytest
from playwright.sync_api import expect

from sanity_rules import registry
from tests.browser.crowding import FullTable
from tests.browser.network import Network
from tests.browser.sheets import open_part
from tests.game import mortal

VITALS = ".dossier :is(h1, [role=img], .meter, .health-line, .setter, .vitals):visible"
STATE_AT_NEXT_FRAME = """(button) => new Promise((resolve) => {
    button.click();
    requestAnimationFrame(() => resolve(button.dataset.state));
})"""


@pytest.fixture
def ada(game):
    return game.character("Ada", mortal(7, wits=2), game.player)


@pytest.fixture
def sheet(game, ada, phone):
    return phone(game.player.user, game.player.url("characters:sheet", ada))


@pytest.mark.parametrize("system", registry.KEYS)
def test_a_called_roll_the_mind_and_health_share_the_first_screen(system, server, phone):
    table = FullTable(system)
    table.call_a_horror()
    player = table.players[0]
    page = phone(player.user, player.url("characters:sheet", table.party[0]))
    expect(page.locator(".pinned button").first).to_be_in_viewport(ratio=1)
    vitals = [each.bounding_box() for each in page.locator(VITALS).all()]
    assert len(vitals) >= 4
    bar = page.locator(".parts-bar").bounding_box()
    assert max(box["y"] + box["height"] for box in vitals) <= bar["y"]


def test_the_open_part_outlasts_an_update_and_a_reload(game, ada, sheet):
    sheet.get_by_role("link", name="Health").press("Enter")
    expect(sheet.locator("#health")).to_be_focused()
    game.storyteller.act(ada, "storyteller.take_wounds", kind="lethal")
    expect(sheet.get_by_text("Lethal 1", exact=True)).to_be_visible()
    expect(sheet.locator(".toast")).to_contain_text("lethal")

    sheet.reload()
    expect(sheet.locator(".parts-bar [aria-current]")).to_have_text("Combat")
    expect(sheet.locator(".sheet-body > :visible")).to_have_id("part-combat")
    expect(sheet.locator(".track")).to_be_hidden()


def test_a_roll_is_repeated_in_one_tap_which_shows_at_once(game, ada, sheet):
    open_part(sheet, "Traits")
    sheet.get_by_label("Wits", exact=True).tap()
    game.dice.load([8, 2], [8, 9])
    sheet.get_by_role("button", name="Roll", exact=True).tap()
    expect(sheet.locator(".toast")).to_contain_text("1 success")
    expect(
        sheet.get_by_label("Manipulation", exact=True)
    ).to_be_visible()  # It was not in the reply.

    open_part(sheet, "Now")
    network = Network(sheet)
    network.start("delayed")
    again = sheet.get_by_role("button", name="Wits", exact=True)
    assert again.evaluate(STATE_AT_NEXT_FRAME) == "sending"
    network.expect_noticed()
    network.mend()
    expect(sheet.locator(".latest .entry").first).to_contain_text("2 successes")

    star = sheet.get_by_role("button", name="Favourite: Wits")
    star.tap()
    expect(star).to_have_attribute("aria-pressed", "true")
