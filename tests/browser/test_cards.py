from playwright.sync_api import expect

from tests.browser.sheets import open_part
from tests.browser.test_every_page import faults_of
from tests.game import Game, mortal


def test_from_going_insane_to_a_roll_that_it_touches(transactional_db, monkeypatch, phone, laptop):
    game = Game(monkeypatch)
    ada = game.character("Ada", mortal(willpower=7, wits=5), game.player)
    sheet = game.player.url("characters:sheet", ada)
    player = phone(game.player.user, sheet)
    storyteller = laptop(game.storyteller.user, game.storyteller.url("play:table"))
    game.dice.load([2] * 7, [9, 9, 9, 2, 2, 2], [8] * 5)
    game.call(game.horror("The Drowner", factor="1/6", tags="depths, water"), ada, now="true")

    storyteller.get_by_role("button", name="Dread of deep water").click()
    expect(player.get_by_text("Go twelve miles round")).to_be_visible()
    expect(player.locator(".face")).to_have_css("display", "grid")  # Its styles came with it.

    open_part(player, "Traits")
    player.get_by_text("Wits", exact=True).tap()
    player.get_by_label("Touches Dread of deep water").tap()
    game.dice.load([7, 7])
    player.get_by_role("button", name="Roll", exact=True).tap()
    expect(player.locator(".latest")).to_contain_text("\N{MINUS SIGN}3 Insane")
    assert list(faults_of(player, [sheet])) == []
