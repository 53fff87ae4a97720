"""Calling a roll of any trait from the Table, with the taps counted."""

from playwright.sync_api import expect

from tests.game import mortal

COUNT_TAPS = """addEventListener("pointerdown", () =>
    sessionStorage.taps = Number(sessionStorage.taps ?? 0) + 1)"""


def tap(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_a_party_roll_is_three_taps_and_its_repeat_one(game, laptop, phone):
    game.character("Ada", mortal(), game.player)
    game.character("Ben", mortal(), game.other)
    table = laptop(game.storyteller.user, "/")
    table.add_init_script(COUNT_TAPS)
    table.goto(game.storyteller.url("play:table"))
    adas = phone(game.player.user, game.player.url("play:table"))

    table.get_by_role("searchbox").first.fill("per aler")
    table.get_by_role("link", name="Perception + Alertness").click()
    expect(table.locator("#roll-form")).to_contain_text("anyone succeeds: 75%")
    table.get_by_role("radio", name="10").check()
    expect(table.locator("#roll-form")).to_contain_text("anyone succeeds: 19%")
    game.dice.load([10], [4])
    tap(table, "Roll for them now")
    for page in (table, adas):
        expect(page.locator(".summary .scores")).to_have_text("Ada 1 success Ben fails")
    assert table.evaluate("sessionStorage.taps") == "3"

    game.dice.load([4], [4])
    table.get_by_role("button", name="Perception + Alertness").click()
    expect(adas.locator(".summary").first).to_contain_text("difficulty 10 Nobody succeeds.")
    assert table.evaluate("sessionStorage.taps") == "4"


def test_a_resisted_roll_keeps_its_form_through_a_refresh_and_a_player_taps_once(
    game, laptop, phone
):
    ada = game.character("Ada", mortal(), game.player)
    table = laptop(game.storyteller.user, game.storyteller.url("play:table") + "?traits=Wits")
    adas = phone(game.player.user, game.player.url("play:table"))
    table.get_by_text("Resisted, extended").click()
    table.get_by_label("Resisted by").select_option("dice")
    table.get_by_label("How many").fill("1")

    adas.get_by_text("Roll some dice").click()
    adas.get_by_label("Dice to roll").fill("2d6+3")
    game.dice.load([1, 2])
    tap(adas, "Roll the dice")
    expect(table.locator(".log")).to_contain_text("rolls 6 on 2d6+3")
    expect(table.get_by_label("How many")).to_have_value("1")

    game.dice.load([7], [8, 9])
    adas.goto(game.player.url("characters:sheet", ada))
    tap(table, "Call the roll")
    adas.locator(".prompt").get_by_role("button", name="Roll", exact=True).click()
    expect(adas.locator(".latest")).to_contain_text("Ada wins by 1")
    expect(table.locator(".summary")).to_contain_text("Ada 2 successes, wins by 1")
