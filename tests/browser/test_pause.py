from playwright.sync_api import expect

from campaign.play.models import State
from tests.browser.network import Network
from tests.browser.sheets import open_part
from tests.campaign.play.test_held_results import CASES
from tests.game import Game


def banner(page):
    return page.get_by_text("Someone has asked for a pause", exact=True)


def test_a_pause_passes_a_stuck_change_and_a_held_roll(server, phone, laptop, monkeypatch):
    game = Game(monkeypatch)
    game.dice.is_free = True
    ada = game.character("Ada", CASES["sanity"][0], game.player)
    game.call(game.horror("The Bride", factor="0/10+10"), ada, now="true")
    assert ada.prompts.get().state == State.HELD
    player = phone(game.player.user, game.player.url("characters:sheet", ada))
    admin = laptop(game.storyteller.user, game.storyteller.url("admin:bestiary_entity_changelist"))

    player.route("**/edit/", lambda route: None)  # never answered
    open_part(player, "Notes")
    player.get_by_label("Notes").fill("A change that is stuck")
    player.get_by_role("button", name="Pause").click()
    expect(player.locator("[data-state=sending]").first).to_be_attached()
    for page in (player, admin):
        expect(banner(page)).to_be_in_viewport()

    admin.reload()
    admin.get_by_role("button", name="Everyone is ready").click()
    for page in (player, admin):
        expect(banner(page)).to_be_hidden()


def test_a_pause_is_sent_again_and_reaches_a_page_with_no_stream(server, phone, monkeypatch):
    game = Game(monkeypatch)
    player = phone(game.player.user, game.player.url("play:table"))
    other = phone(game.other.user, "/")
    other.route("**/events/", lambda route: route.fulfill(status=204))
    other.goto(game.other.url("care:care"))

    network = Network(player)
    network.start("502")
    player.get_by_role("button", name="Pause").click()
    expect(player.get_by_text("That has not reached the others yet.")).to_be_visible()
    network.mend()
    expect(banner(other)).to_be_visible()
    expect(player.get_by_text("That has not reached the others yet.")).to_be_hidden()
