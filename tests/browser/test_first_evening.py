"""From the server's first link to a Sanity Roll on a sheet, through the pages alone."""

from playwright.sync_api import expect

from campaign.accounts import links
from campaign.accounts.models import OneTimeLink
from campaign.campaigns import access
from tests.game import ScriptedDice


def tap(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def sign_up(page, name):
    page.get_by_label("Your name").fill(name)
    page.get_by_label("Password").fill("a long password")
    page.get_by_label("Password").press("Enter")


def test_from_the_first_link_to_a_sanity_roll(laptop, phone, monkeypatch):
    dice = ScriptedDice()
    monkeypatch.setattr(access, "SERVER_DICE", dice)

    storyteller = laptop(None, links.issue(OneTimeLink.Purpose.OWNER))
    sign_up(storyteller, "Morgan")
    storyteller.get_by_role("link", name="Start a campaign").click()
    storyteller.get_by_label("Name", exact=True).fill("The Harbour Lights")
    storyteller.get_by_label("Game date").fill("10 March 1926")
    tap(storyteller, "Start the campaign")
    tap(storyteller, "Invite players")
    expect(storyteller.get_by_role("img", name="QR code")).to_be_visible()

    player = phone(None, storyteller.get_by_label("Link", exact=True).input_value())
    sign_up(player, "Sam")
    player.get_by_label("Character's name").fill("Cora")
    tap(player, "Begin the sheet")
    player.get_by_label("Concept").fill("Psychiatrist")
    for dot in ("Wits 3", "Courage 3", "Willpower 5"):
        tap(player, dot)
        expect(player.get_by_role("button", name=dot)).to_have_attribute("aria-pressed", "true")
    expect(player.locator(".tally")).to_have_text("43 dots to place · 19 freebies left")

    storyteller.get_by_role("link", name="Table", exact=True).click()
    storyteller.get_by_role("link", name="Read and approve").click()
    expect(storyteller.get_by_label("Concept")).to_have_value("Psychiatrist")
    tap(storyteller, "Approve for play")
    expect(player.locator(".dossier")).to_contain_text("Sanity 5 Base 5")

    storyteller.get_by_role("link", name="Bestiary").click()
    storyteller.get_by_role("link", name="Edit, import or export").click()
    storyteller.get_by_label("Search the bestiary").fill("deep one")
    storyteller.get_by_label("Search the bestiary").press("Enter")
    storyteller.wait_for_url("**/*q=deep*")
    storyteller.get_by_label("Sanity Factor of Deep One").fill("1/6")
    tap(storyteller, "Save ratings")

    storyteller.get_by_role("link", name="Table", exact=True).click()
    storyteller.get_by_label("Call a Sanity Roll").fill("deep o")
    storyteller.get_by_role("link", name="Deep One 1/6").click()
    tap(storyteller, "Call the roll")
    dice.load([5, 4, 3, 2, 2], [9, 7, 6, 5, 2, 1], [8, 6, 3])
    tap(player, "Roll")

    expect(player.locator(".dot.filled")).to_have_count(2)
    expect(player.locator(".dossier")).to_contain_text("Insane \N{MINUS SIGN}3 until 10 April 1926")
    expect(player.locator(".entry .die")).to_have_count(8)  # While veiled: Sanity and Wits.
    expect(storyteller.locator(".entry").first.locator(".die")).to_have_count(14)
    tap(storyteller, "Reveal")
    expect(player.locator(".entry .die")).to_have_count(14)
