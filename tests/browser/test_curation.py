from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.campaign.curation.test_pictures import picture
from tests.game import Game

SHEET = 'Name;Sanity Factor;Notes\nDeep One;1/6;"Gills,\nand patience"\nSeñor Muerte;0/4;\n'


def test_import_rate_and_reveal_on_a_phone(monkeypatch, phone):
    game = Game(monkeypatch)
    player = phone(game.player.user, game.player.url("browsing:field_guide"))
    page = phone(game.storyteller.user, game.storyteller.url("play:table"))

    def press(name):
        page.get_by_role("button", name=name, exact=True).click()

    def choose_file(label, content):
        file = {"name": "chosen", "mimeType": "application/octet-stream", "buffer": content}
        page.get_by_label(label, exact=True).set_input_files(file)

    def is_sound():
        fits = page.evaluate("document.documentElement.scrollWidth <= 360")
        return fits and Axe().run(page).response["violations"] == []

    page.get_by_role("link", name="Bestiary", exact=True).click()
    page.get_by_role("link", name="Edit, import or export").click()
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


def test_a_clash_is_settled_and_a_row_skipped_on_a_phone(monkeypatch, phone):
    game = Game(monkeypatch)
    ghoul = game.horror("Ghoul", factor="0/4", notes="Meeps")
    yig = game.horror("Yig", factor="1/6", notes="Hisses")
    page = phone(game.storyteller.user, game.storyteller.url("admin:spreadsheets"))
    with page.expect_download() as download:
        page.get_by_role("link", name="Download CSV").click()
    edited = download.value.path().read_bytes().replace(b"Meeps", b"Gibbers")
    game.campaign.entities.filter(pk=ghoul.pk).update(notes="Glibbers")
    file = {"name": "a.csv", "mimeType": "text/csv", "buffer": edited.replace(b"Hisses", b"Coils")}
    page.get_by_label("Spreadsheet", exact=True).set_input_files(file)
    page.get_by_role("button", name="Preview").click()

    expect(page.get_by_role("button", name="Import")).to_have_text("Import 1 entry")
    page.get_by_label("Skip Yig").check()
    page.get_by_label("Use the file's Notes for Ghoul").check()
    assert page.evaluate("document.documentElement.scrollWidth <= 360")
    assert Axe().run(page).response["violations"] == []
    page.get_by_role("button", name="Import as ticked").click()
    expect(page.get_by_text("0 new, 1 changed. 1 row was skipped.")).to_be_visible()
    notes = dict(game.campaign.entities.values_list("pk", "notes"))
    assert notes == {ghoul.pk: "Gibbers", yig.pk: "Hisses"}
