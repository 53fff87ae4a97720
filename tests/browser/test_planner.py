from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.game import Game, mortal


def test_plan_a_story_then_call_it_from_the_table(monkeypatch, phone):
    game = Game(monkeypatch)
    game.character("Ben", mortal(willpower=3), game.player)
    game.horror("Deep One", factor="1/6", schedule=1)
    page = phone(game.storyteller.user, game.storyteller.url("forecast:planner"))

    page.get_by_role("button", name="Add: Gain Roll").click()
    page.get_by_label("Add a horror").fill("deep")
    page.get_by_role("button", name="Add Deep One").click()
    expect(page.locator(".fates")).to_contain_text("22% Permanently Insane")
    page.get_by_role("button", name="Move Deep One earlier").click()
    expect(page.locator(".steps li").first).to_contain_text("Deep One")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert Axe().run(page).response["violations"] == []

    page.get_by_role("link", name="Table").click()
    page.get_by_role("button", name="Call Deep One").click()
    page.get_by_role("button", name="Call the roll").click()
    expect(page.locator("#planned")).not_to_contain_text("Deep One")
    player = phone(game.player.user, game.player.url("play:table"))
    expect(player.get_by_role("heading", name="Sanity Roll for Ben")).to_be_visible()
