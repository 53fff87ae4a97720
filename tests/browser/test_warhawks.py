"""Warhawks in real browsers, from a blank sheet and a new gun through a snap to recovery."""

from playwright.sync_api import expect

from tests.browser.network import settle
from tests.browser.sheets import open_part
from tests.browser.test_table import tap
from tests.game import Game


def test_from_creation_through_a_snap_to_recovery(server, monkeypatch, laptop, phone):
    game = Game(monkeypatch, "warhawks")
    game.horror("Vat mother", stress=9, alias="the thing in the tank")
    player = phone(game.player.user, game.player.url("characters:roster"))
    dossier, latest = player.locator(".dossier"), player.locator(".entry").first

    player.get_by_label("Character's name").fill("Ines")
    tap(player, "Begin the sheet")
    tap(player, "Cowardly")
    expect(player.get_by_label("Psychosis", exact=True)).to_have_value("Cowardly")
    tap(player, "Will 3")
    expect(player.locator(".tally")).to_have_text("6 dice to place")
    player.get_by_label("Far sight").check()
    expect(player.get_by_label("Far sight")).to_have_attribute("checked", "")

    player.get_by_role("link", name="The armoury").click()
    readout = player.locator(".readout")
    player.get_by_label("Name", exact=True).fill("Old Faithful")
    player.get_by_role("slider", name="Caliber").fill("4")
    player.get_by_role("slider", name="Bullets").fill("3")
    expect(readout).to_contain_text("3 points over budget")
    tap(player, "Add the gun")
    expect(player.locator("#refusal")).to_contain_text("Take back 3")
    player.get_by_label("Rifle 7").check()
    expect(readout).to_contain_text("0 points left")
    expect(readout.locator("dd")).to_have_text(["2d6+1", "10", "2", "10 m", "+0"])
    tap(player, "Add the gun")
    listed = player.get_by_role("article", name="Old Faithful")
    tap(player, "Take for Ines", listed)
    expect(listed).to_contain_text("Carrying 1")
    player.get_by_role("link", name="Sheet", exact=True).click()

    table = laptop(game.storyteller.user, game.storyteller.url("play:table"))
    table.get_by_role("link", name="Read and approve").click()
    tap(table, "Approve for play")
    game.dice.load([6, 2], [1, 3])
    open_part(player, "Combat")
    player.get_by_text("Aim", exact=True).click()
    player.get_by_label("Difficulty to hit").press("Enter")  # This must not fire.
    settle(player)
    expect(player.locator(".round.live")).to_have_count(10)
    tap(player, "Fire 2")
    expect(latest).to_contain_text("Ines fires Old Faithful twice for 9 and 5 damage")
    expect(player.locator(".round.live")).to_have_count(8)
    game.dice.load([1, 1, 1])
    open_part(player, "Traits")
    tap(player, "Use")
    expect(dossier.locator(".slope .held")).to_have_count(3)

    table.get_by_role("link", name="Table", exact=True).click()
    table.get_by_label("Call a stress test").fill("mother")
    table.get_by_role("link", name="Vat mother").first.click()
    tap(table, "Call the roll")
    expect(player.locator(".prompt")).to_contain_text("the thing in the tank")
    game.dice.load([4, 4, 3])
    tap(player, "Roll", player.locator(".prompt"))
    expect(dossier).to_contain_text("Act on the psychosis now: Cowardly")
    expect(dossier.locator(".point.held")).to_have_count(1)
    expect(dossier).to_contain_text("0 compels left")

    table.get_by_text("Begin a game session").click()
    tap(table, "Begin game session 1")
    expect(dossier).to_contain_text("1 compel left")
    tap(table, "Compel Ines")
    expect(latest).to_contain_text("Ines is compelled")

    table.goto(game.storyteller.url("downtime:current"))
    tap(table, "Open the downtime")
    tap(table, "Resolve month 1")
    expect(dossier.locator(".point.held")).to_have_count(0)
    expect(dossier).to_contain_text("Holding")
    assert player.evaluate("document.documentElement.scrollWidth <= innerWidth")
