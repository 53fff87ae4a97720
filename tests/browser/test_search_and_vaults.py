"""A vault goes in, and is searched as one types."""

from playwright.sync_api import expect

from tests.campaign.vaults.samples import zipped
from tests.game import Game


def test_a_vault_is_imported_and_then_found(laptop, monkeypatch):
    game = Game(monkeypatch)
    storyteller = game.storyteller
    page = laptop(storyteller.user, storyteller.url("casebook:index"))
    page.get_by_role("link", name="Import and export").click()
    vault = zipped({"Vault/Café.md": "Zoë waits here.", "Vault/Mill.md": "Nobody does."})
    file = {"name": "vault.zip", "mimeType": "application/zip", "buffer": vault}
    page.get_by_label("Zipped vault").set_input_files(file)
    page.get_by_role("button", name="Preview").click()
    page.get_by_role("button", name="Import").click()
    expect(page.get_by_role("heading", name="Imported vault.zip")).to_be_visible()

    page.get_by_role("link", name="Search").click()
    expect(page.get_by_role("searchbox")).to_be_focused()
    page.keyboard.type("zoe")
    expect(page.locator(".hits .name")).to_have_text(["Café"])
    storyteller.post("characters:note", text="Zoe has left.", reader="table")
    expect(page.locator("#results .log")).to_contain_text("Zoe has left.")
    expect(page.get_by_role("searchbox")).to_be_focused()
    expect(page.get_by_role("searchbox")).to_have_value("zoe")
