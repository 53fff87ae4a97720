"""A character comes in from Foundry and prints, and the campaign then moves to a new owner."""

import re

from playwright.sync_api import expect

from tests.campaign.exchange.samples import actor, encoded, item
from tests.game import Game


def full_actor():
    """One with no Humanity, and more on the sheet than fits a page at full size."""
    document = actor()
    del document["system"]["advantages"]["path"]
    document["system"] |= {"notes": "A long story. " * 20, "gear": "A full pack. " * 10}
    document["items"] += [
        item(f"{kind} {number}", "Trait", type=f"wod.types.{kind}", value=2)
        for kind in ("background", "talentsecondability", "merit", "flaw")
        for number in range(4)
    ]
    return document


def pages_of(page):
    pdfs = (page.pdf(format=paper) for paper in ("A4", "Letter"))
    return [len(re.findall(rb"/Type\s*/Page\b", pdf)) for pdf in pdfs]


def test_a_character_comes_in_prints_and_moves_on(phone, laptop, monkeypatch, tmp_path):
    game = Game(monkeypatch)
    player = phone(game.player.user, game.player.url("characters:roster"))
    player.get_by_role("link", name="Import a character").click()
    (tmp_path / "ines.json").write_bytes(encoded(full_actor()))
    player.get_by_label("Character file").set_input_files(tmp_path / "ines.json")
    player.get_by_role("spinbutton", name="Humanity").fill("8")

    # The page is redrawn for someone else's change, and keeps the file and the answer.
    game.storyteller.post("campaigns:set_option", field="name", value="Low Tide")
    expect(player.get_by_text("Low Tide")).to_be_visible()
    player.get_by_role("button", name="Import this character").click()
    expect(player.get_by_role("heading", name="Inés Roca")).to_be_visible()
    ines = game.campaign.characters.get()
    assert ines.sheet.person.humanity == 8

    player.goto(game.player.url("exchange:print_sheet", ines))
    assert pages_of(player) == [1, 1]

    # Notes that no page could hold run on, a line each.
    game.player.edit(ines, "person.notes", "\n".join(f"Day {n}" for n in range(150)))
    player.reload()
    assert pages_of(player) == [2, 2]
    assert "Day 148\nDay 149" in player.locator(".paper").inner_text()

    storyteller = laptop(game.storyteller.user, game.storyteller.url("campaigns:house_rules"))
    with storyteller.expect_download() as download:
        storyteller.get_by_role("link", name="Export the campaign").click()
    assert download.value.suggested_filename == "low-tide.brink.zip"

    heir = laptop(game.outsider.user)
    heir.get_by_role("link", name="Import a campaign").click()
    heir.get_by_label("Campaign file").set_input_files(download.value.path())
    heir.get_by_role("button", name="Import the campaign").click()
    expect(heir.get_by_text("Low Tide has arrived")).to_be_visible()
    copy = game.outsider.user.memberships.get().campaign.characters.get()
    assert copy.sheet == game.sheet(ines)
