from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.campaign.curation.test_pictures import picture
from tests.game import Game

SHEET = 'Name;Sanity Factor;Notes\nDeep One;1/6;"Gills,\nand patience"\nSeñor Muerte;0/4;\n'


def test_import_rate_and_reveal_on_a_phone(monkeypatch, phone):
    game = Game(monkeypatch)
    player = phone(game.player.user, game.player.url("bestiary:field_guide"))
    page = phone(game.storyteller.user, game.storyteller.url("play:table"))

    def press(name):
        page.get_by_role("button", name=name, exact=True).click()

    def choose_file(label, content):
        file = {"name": "chosen", "mimeType": "application/octet-stream", "buffer": content}
        page.get_by_label(label, exact=True).set_input_files(file)

    def is_sound():
        fits = page.evaluate("document.documentElement.scrollWidth <= 360")
        return fits and Axe().run(page).response["violations"] == []

    page.get_by_role("link", name="Bestiary").click()
    page.get_by_role("link", name="Import or export").click()
    choose_file("Spreadsheet", SHEET.encode("cp1252"))
    press("Preview")
    expect(page.get_by_text("2 new, 0 changed")).to_be_visible()
    assert is_sound()
    press("Import 2 entries")

    factor = page.get_by_label("Sanity Factor of Señor Muerte")
    factor.fill("9/2")
    factor.press("Enter")
    expect(page.get_by_text("In the Factor 9/2")).to_be_visible()
    expect(factor).to_be_focused()
    assert is_sound()
    factor.fill("2/9")
    press("Save ratings")

    page.get_by_role("link", name="Deep One").click()
    choose_file("Picture", picture())
    game.campaign.entities.filter(name="Deep One").update(notes="Written meanwhile")
    press("Save")
    expect(page.get_by_text("Deep One is saved.")).to_be_visible()
    assert game.campaign.entities.get(name="Deep One").notes == "Written meanwhile"

    page.get_by_label("Choose all on this page").check()
    page.get_by_label("What to do with the chosen entries").select_option("Reveal")
    press("Go")
    expect(player.get_by_role("article").last).to_contain_text("2/9")
    expect(player.get_by_alt_text("Picture of Deep One")).to_have_js_property("naturalWidth", 40)
