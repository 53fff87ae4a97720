"""From an invitation into play, with every tap counted."""

from playwright.sync_api import expect

from tests.browser.network import Network

COUNT_TAPS = """addEventListener("pointerdown", () =>
    sessionStorage.setItem("taps", Number(sessionStorage.getItem("taps")) + 1), true)"""


def join(phone, link, name):
    page = phone(None, "/sign-in/")
    page.context.add_init_script(COUNT_TAPS)
    page.goto(link)
    for label, text in (("Your name", name), ("Password", "a long password")):
        page.get_by_label(label).tap()
        page.keyboard.type(text)
    page.get_by_role("button", name="Join").tap()
    return page


def taps(page):
    return int(page.evaluate("sessionStorage.getItem('taps')"))


def test_a_newcomer_is_in_play_in_five_taps_or_four_with_a_prepared_sheet(game, laptop, phone):
    link = f"/join/{game.campaign.invitations.create().token}/"
    table = laptop(game.storyteller.user, game.storyteller.url("play:table"))

    sam = join(phone, link, "Sam")
    sam.get_by_role("link", name="Pick a ready-made one").tap()
    sam.locator("#person-marchetti").get_by_role("button", name="Play").tap()
    expect(sam.get_by_text("Waiting for the Storyteller")).to_be_in_viewport()
    table.get_by_role("button", name="Approve Odile Marchetti").click()
    expect(sam.locator(".dossier")).to_contain_text("Base 7")
    expect(table.get_by_text("Ready for approval", exact=True)).to_have_count(0)
    assert taps(sam) == 5

    game.storyteller.post("creation:take", person="quispe", name="Mateo")
    kim = join(phone, link, "Kim")
    kim.get_by_role("button", name="Claim").tap()
    expect(kim.locator(".dossier")).to_contain_text("Base 8")
    assert taps(kim) == 4


def test_what_was_typed_in_a_step_is_saved_by_leaving_it_even_on_a_slow_link(game, phone):
    ada = game.character("Ada", player=game.player, approved=False)
    page = phone(game.player.user, game.player.url("creation:build", ada))
    network = Network(page)
    network.start("delayed")
    page.get_by_label("Concept").fill("Beekeeper")
    page.get_by_role("link", name="Next").tap()
    network.expect_noticed()
    network.mend()
    page.get_by_role("button", name="Wits 3").tap()
    expect(page.locator(".tally")).to_contain_text("11 dots to place")
    assert game.sheet(ada).person.concept == "Beekeeper"
