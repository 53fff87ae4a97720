"""What is needed now is in sight, and no tap leads nowhere or does more than it says."""

from playwright.sync_api import expect

from tests.browser.test_table import call, tap
from tests.game import mortal


def test_six_characters_and_their_call_share_one_screen(game, laptop):
    names = ("Ada Marlowe", "Ben Okafor", "Cora Lindqvist", "Dev Raman", "Eli Thorne", "Fay Quist")
    party = [game.character(name, mortal(7)) for name in names]
    game.horror("The Pale Codex", kind="tome", factor="0/2")
    table = laptop(game.storyteller.user, game.storyteller.url("play:table"))
    game.call(game.horror("Deep One", factor="1/6"), *party)
    expect(table.locator(".waiting")).to_have_count(6)
    for part in table.locator(".member, .waiting, .toolbar").all():
        expect(part).to_be_in_viewport(ratio=1)
    tap(table, "Cancel all")

    # The ticks of the awards panel have no say in who shares a victory.
    table.get_by_text("Gain Rolls, Conscience and awards").click()
    tap(table, "All or none", table.locator("#who"))
    table.get_by_label("A dreadful deed").select_option(label="Eli Thorne")
    tap(table, "Call a Conscience roll")
    expect(table.locator(".waiting .name")).to_have_text(["Eli Thorne"])
    expect(table.get_by_label("A dreadful deed")).to_be_hidden()
    tap(table, "Cancel all")
    expect(table.locator(".waiting")).to_have_count(0)
    table.get_by_role("button", name="Defeated").click()
    expect(table.locator(".waiting .name")).to_have_text(names)

    call(table, "codex", "The Pale Codex")
    expect(table.locator(".candidates input")).to_have_count(6)
    expect(table.locator(".candidates :checked")).to_have_count(0)


def test_a_player_says_a_draft_is_ready_and_sees_a_result_from_any_page(game, laptop, phone):
    ada = game.character("Ada", mortal(7), game.player, approved=False)
    table = laptop(game.storyteller.user, game.storyteller.url("play:table"))
    adas = phone(game.player.user, game.player.url("characters:mine"))
    expect(adas.locator(".tabs [aria-current]")).to_have_text("Sheet")
    tap(adas, "Tell the Storyteller it is ready")
    expect(table.locator(".member .stamp")).to_have_text("Ready for approval")

    game.storyteller.post("characters:approve", ada)
    game.call(game.horror("Deep One", factor="0/6"), ada)
    adas.goto(game.player.url("campaigns:rules"))
    game.dice.load([9] * 7)
    tap(adas, "Roll")
    staged = adas.get_by_role("region", name="Result", exact=True)
    expect(staged.get_by_text("Ada passes")).to_be_in_viewport()
