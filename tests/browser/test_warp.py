"""WaRP Madness in real browsers, from a blank sheet through a crack to a month of care."""

from playwright.sync_api import expect

from tests.browser.sheets import open_part
from tests.browser.test_table import tap
from tests.game import Game
from tests.sanity_rules.warp.cast import cracks, sheet


def test_from_creation_through_a_crack_to_recovery(server, monkeypatch, laptop, phone):
    game = Game(monkeypatch, "warp", care=True)
    noor = game.character("Noor", sheet(started=False))
    game.horror("Night porter", dice=2, alias="the man at the desk")
    player = phone(game.player.user, game.player.url("characters:roster"))
    dossier, latest = player.locator(".dossier"), player.locator(".entry").first

    player.get_by_label("Character's name").fill("Pim")
    tap(player, "Begin the sheet")
    for key, name in (("central", "Perfect ear"), ("1", "Good with locks"), ("2", "Hears ahead")):
        player.locator(f"#edit-{key}").get_by_label("What it is").fill(name)
    fringe = player.locator("#edit-2")
    tap(player, "Dice 2", fringe)
    expect(fringe).to_contain_text("2 dice")
    fringe.get_by_role("checkbox", name="Fringe power").check()
    expect(dossier).to_contain_text("each fringe power gets one crack")
    table = laptop(game.storyteller.user, game.storyteller.url("play:table"))
    table.get_by_role("link", name="Read and approve").click()
    tap(table, "Approve for play")
    expect(player.locator("#trait-2")).to_contain_text("Cracked by the power itself")

    table.get_by_role("link", name="Table", exact=True).click()
    table.get_by_label("Call a Madness roll").fill("night por")
    table.get_by_role("link", name="Night porter 2 dice").first.click()
    tap(table, "Call the roll")
    prompt = player.locator(".prompt")
    prompt.get_by_text("Real dice", exact=True).click()
    prompt.get_by_role("textbox").fill("4 3 2")
    prompt.get_by_role("textbox").press("Enter")  # picks no Trait
    game.dice.load([6, 4])
    prompt.get_by_role("button", name="Good with locks").click()
    expect(latest).to_contain_text("Pim clings to Good with locks and fails, with 9: it cracks.")
    expect(player.locator("#trait-1")).to_contain_text("Cracked by the man at the desk")
    game.dice.load([4, 3, 2, 1])
    tap(table, "Roll for all")
    expect(table.locator(".entry").first).to_contain_text("holds, with 10 against 10")

    open_part(player, "Traits")
    player.locator(".traits").get_by_label("Good with locks").check()
    expect(player.locator(".preview")).to_contain_text("42% unhinged")
    game.dice.load([6, 2, 5])
    tap(player, "Roll")
    expect(latest).to_contain_text("narrate something unhinged")
    expect(latest.locator(".die.unhinged")).to_have_text("6")
    assert player.evaluate("document.documentElement.scrollWidth <= innerWidth")

    table.get_by_role("link", name="Downtime", exact=True).click()
    table.get_by_label("Length").fill("2")
    tap(table, "Open the downtime")
    player.get_by_role("link", name="Downtime", exact=True).click()
    player.get_by_label("Care, for Madness").check()
    player.get_by_label("Mend first").select_option(label="Good with locks")
    player.get_by_label("Treated by").select_option(str(noor.pk))
    expect(table.locator(".parts")).to_contain_text("Care, for Madness, from Noor")
    tap(table, "Resolve all 2 months")
    expect(player.locator(".part")).to_contain_text("Madness falls to 0")
    expect(player.locator(".part")).to_contain_text("Good with locks is mended")
    assert cracks(game.sheet(game.campaign.characters.get(name="Pim"))) == (0, 0, 1)
