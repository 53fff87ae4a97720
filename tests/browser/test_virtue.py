"""The Sanity Virtue in real browsers, from a blank sheet through a collapse to recovery."""

from playwright.sync_api import expect

from tests.browser.test_table import tap
from tests.game import Game


def test_from_creation_through_a_collapse_to_recovery(server, monkeypatch, laptop, phone):
    game = Game(monkeypatch, "virtue")
    game.horror("Dark Young", difficulty=6, loss=3, alias="the tree that walks")
    player = phone(game.player.user, game.player.url("characters:roster"))
    dossier, latest = player.locator(".dossier"), player.locator(".entry").first

    def expect_track(permanent, temporary):
        expect(player.locator(".point.permanent")).to_have_count(permanent)
        expect(player.locator(".point.temporary")).to_have_count(temporary)

    player.get_by_label("Character's name").fill("Ilse")
    tap(player, "Begin the sheet")
    for dots, starting in (("Wits 3", 4), ("Charisma 3", 6), ("Cthonic Lore 1", 5)):
        tap(player, dots)
        expect(dossier).to_contain_text(f"now comes to {starting}")
    table = laptop(game.storyteller.user, game.storyteller.url("play:table"))
    table.get_by_role("link", name="Read and approve").click()
    tap(table, "Approve for play")
    expect(dossier).to_contain_text("Temporary 5")

    table.get_by_role("link", name="Table", exact=True).click()
    table.get_by_label("Call a Sanity check").fill("young")
    table.get_by_role("link", name="Dark Young").first.click()
    tap(table, "Call the roll")
    expect(player.locator(".prompt")).to_contain_text("the tree that walks")
    game.dice.load([5, 4, 3, 2, 1], [9, 1, 1, 1, 1])
    tap(player, "Roll", player.locator(".prompt"))
    expect(latest).to_contain_text("Ilse botches, loses 5 Temporary Sanity")
    expect(latest).to_contain_text("Ilse collapses, losing 1 Permanent Sanity")
    expect_track(4, 0)

    tap(table, "End the scene")
    expect(dossier.locator(".affliction")).to_have_count(1)
    table.get_by_text("Others", exact=True).click()
    table.get_by_label("Name the Derangement").fill("Dread of forests")
    table.get_by_label("Name the Derangement").press("Enter")
    expect(dossier).to_contain_text("Permanent Dread of forests")

    player.get_by_text("Rest, meditate or buy Sanity").click()
    expect(dossier).to_contain_text("Either would bring a collapse")
    dossier.get_by_label("Real dice").fill("9 8 2")
    tap(player, "Meditate")
    expect_track(4, 2)
    expect(dossier).to_contain_text("Today's meditation is done")
    player.get_by_label("Days, at a point each").fill("2")
    tap(player, "Ask to rest")
    tap(table, "Approve")
    expect_track(4, 4)

    ilse = game.campaign.characters.get()
    game.storyteller.act(ilse, "storyteller.award_experience", points=20)
    expect(dossier).to_contain_text("Not now: a Derangement remains.")
    table.get_by_role("link", name="Ilse", exact=True).click()
    table.get_by_text("Set by hand").click()
    tap(table, "Worked off")
    tap(player, "Ask to buy it")
    tap(table, "Approve")
    expect_track(5, 5)
    assert game.sheet(ilse).person.experience == 0
    assert player.evaluate("document.documentElement.scrollWidth <= innerWidth")
