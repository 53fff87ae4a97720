"""A scene, run from the panel on the Table."""

from playwright.sync_api import expect

from tests import pages
from tests.game import Game, mortal


def test_a_pinned_scene_shows_a_handout_and_outlasts_a_call(monkeypatch, laptop):
    game = Game(monkeypatch)
    ada = game.character("Ada", mortal(), game.player)
    deep_one = game.horror("Deep One", factor="1/6", schedule=1)
    letter = pages.write(game.storyteller, "A letter", "Dear Ada", kind="handout")
    text = "[[A letter]] lies by a [[Deep One]]."
    scene = pages.write(game.storyteller, "The cellar", "", text, kind="scene")
    game.storyteller.post("prep:pin", scene.key)
    page = laptop(game.storyteller.user, game.storyteller.url("play:table"))
    panel = page.locator("#beside")

    page.get_by_role("link", name="The cellar").click()
    panel.get_by_role("button", name="Show to the table: A letter").click()
    expect(panel.get_by_role("button", name="Show again")).to_be_visible()
    assert "Dear Ada" in game.player.reads("casebook:page", letter.key)

    panel.get_by_role("link", name="Deep One").click()
    page.locator("#call button.primary").click()
    panel.get_by_role("link", name="A letter").click()
    expect(panel).to_contain_text("Dear Ada")
    assert ada.prompts.get().entity == deep_one

    panel.get_by_role("button", name="Close").click()
    expect(panel.get_by_text("Dear Ada")).to_be_hidden()
