from playwright.sync_api import expect

from tests.game import Game, mortal


def test_one_entry_is_undone_after_seeing_the_sheet(monkeypatch, phone):
    game = Game(monkeypatch)
    ada = game.character("Ada", mortal(willpower=7), game.player)
    game.storyteller.edit(ada, "mind.current", 5)
    wrong = game.last_entry(ada)
    game.storyteller.edit(ada, "mind.current", 4)
    page = phone(game.storyteller.user, game.storyteller.url("characters:log"))
    page.locator(f"#entry-{wrong.pk}").get_by_role("button", name="Undo").click()
    expect(page.get_by_role("button", name="Undo all 2")).to_be_visible()
    page.get_by_text("The rest of the sheet").click()
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.get_by_role("button", name="Undo only this").click()
    expect(page.get_by_text("Later ones are kept.")).to_be_visible()
    assert game.sheet(ada).mind.current == 6


def test_a_character_changes_hands_only_once_that_is_confirmed(monkeypatch, phone):
    game = Game(monkeypatch)
    ada = game.character("Ada", mortal(), game.player)
    page = phone(game.storyteller.user, game.storyteller.url("characters:roster"))
    page.get_by_label("Player of Ada").select_option(str(game.other.member.pk))
    asked = []
    page.on("dialog", lambda dialog: (asked.append(ada.entries.count()), dialog.accept()))
    before = ada.entries.count()
    with page.expect_response("**/hand-over/"):
        page.get_by_role("button", name="Hand over Ada").click()
    ada.refresh_from_db()
    assert (asked, ada.player, ada.entries.count()) == ([before], game.other.member, before + 1)
