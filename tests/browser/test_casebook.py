"""Writing a handout, and showing it."""

from playwright.sync_api import expect

from tests import pages
from tests.game import Game, mortal


def test_a_handout_is_written_with_completion_and_opens_on_a_phone(laptop, phone, monkeypatch):
    game = Game(monkeypatch)
    ada = game.character("Ada", mortal(), game.player)
    pages.write(game.storyteller, "The Old Mill")
    player = phone(game.player.user, game.player.url("characters:sheet", ada))
    storyteller = laptop(game.storyteller.user, game.storyteller.url("casebook:new"))

    storyteller.get_by_label("Title").fill("A letter")
    text = storyteller.get_by_label("For players")
    text.press_sequentially("Come to [[old m")
    storyteller.get_by_role("option", name="The Old Mill").click()
    expect(text).to_have_value("Come to [[The Old Mill]]")
    picture = {"name": "seal.png", "mimeType": "image/png", "buffer": pages.png()}
    storyteller.locator("[name=text_file]").set_input_files(picture)
    storyteller.get_by_role("button", name="Save").click()
    storyteller.get_by_role("button", name="Show to the table").click()

    letter = player.get_by_role("dialog", name="A letter")
    expect(letter.get_by_role("img", name="A blank")).to_be_visible()
    waiting = letter.get_by_text("A roll is waiting for you")
    expect(waiting).to_be_hidden()
    game.call(game.horror(factor="1/6"), ada)
    expect(waiting).to_be_visible()
    expect(letter.get_by_role("img", name="Picture")).to_have_js_property("naturalWidth", 8)
    letter.get_by_role("img", name="Picture").click()
    player.wait_for_url("**/files/**")
    player.go_back()
    expect(letter).to_be_visible()
    storyteller.get_by_role("button", name="Take it back").click()
    expect(letter).to_have_count(0)
    expect(player.get_by_role("heading", name="Ada", exact=True)).to_be_visible()


def test_a_refresh_does_not_make_an_open_editor_overwrite_another(phone, monkeypatch):
    game = Game(monkeypatch)
    page = pages.write(game.player, "Theory", "The butler.", columns={"readers": "table"})
    editor = phone(game.other.user, game.other.url("casebook:edit", page.key))
    editor.locator("[name=text]").fill("The butler.\nOr the maid.")
    base = page.revisions.get().key
    game.player.post("casebook:save", page.key, base=base, title="Ideas", text="The cook.")
    editor.evaluate("dispatchEvent(new Event('online'))")
    expect(editor.get_by_role("heading", name="Edit “Ideas”")).to_be_visible()
    editor.get_by_role("button", name="Save").click()
    expect(editor.locator(".writing")).to_have_text("The cook. Or the maid.")


def test_escape_puts_a_handout_away(laptop, monkeypatch):
    game = Game(monkeypatch)
    ada = game.character("Ada", mortal(), game.player)
    pages.show(game.storyteller, pages.write(game.storyteller, "A letter", "Come."), ada)
    player = laptop(game.player.user, game.player.url("play:table"))
    letter = player.get_by_role("dialog", name="A letter")
    expect(letter).to_be_visible()
    player.keyboard.press("Escape")
    expect(letter).to_have_count(0)
    assert "Put it away" not in game.player.reads("play:table")
