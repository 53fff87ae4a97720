"""The shared screen on a television: it keeps up, fits, and goes blank when it is revoked."""

import pytest
from playwright.sync_api import expect

from campaign.care import pauses
from tests import pages
from tests.browser.clock import stop_time
from tests.campaign.stage.test_scenes import face
from tests.game import mortal
from tests.screens import Television

HD, FULL_HD = {"width": 1280, "height": 720}, {"width": 1920, "height": 1080}
CUT_OFF = """[...document.querySelectorAll(".fitted li, .fitted img, #results article:first-child")]
    .filter((each) => {
        const [own, box] = [each, each.closest("section")].map((it) => it.getBoundingClientRect());
        const bottom = Math.min(box.bottom, innerHeight), right = Math.min(box.right, innerWidth);
        return own.top < box.top - 1 || own.bottom > bottom + 1 || own.right > right + 1;
    }).map((each) => each.outerHTML)"""


@pytest.fixture
def tv(game):
    yield Television(game.storyteller)
    pauses.store(game.campaign.pk, "")


@pytest.mark.parametrize("has_stream", [True, False])
def test_it_follows_the_table_until_it_is_revoked(has_stream, game, tv, open_browser):
    game.character("Ada")
    letter = pages.write(game.storyteller, "A letter", "Come at dusk.")
    page = open_browser(None, "/health/", viewport=HD)
    referrers = set()
    if not has_stream:
        page.route("**/events/**", lambda route: route.fulfill(status=204))
    page.on("request", lambda request: referrers.add(request.headers.get("referer", "")))
    page.goto(tv.path)

    game.storyteller.post("casebook:show", letter.key)
    expect(page.get_by_text("Come at dusk.")).to_be_visible()
    game.player.post("care:pause")
    expect(page.locator("#paused")).to_be_visible()
    game.storyteller.post("care:resume", token=pauses.current(game.campaign.pk))
    expect(page.locator("#paused")).to_be_hidden()

    game.storyteller.post("screen:revoke")
    expect(page.get_by_text("This screen is off")).to_be_visible()
    assert "Ada" not in page.content()
    assert not any(tv.token in each for each in referrers)


def test_it_waits_out_a_server_that_is_down(game, tv, open_browser):
    """A tunnel may answer 404 meanwhile, which is not the link's end."""
    page = open_browser(None, tv.path, viewport=HD)
    page.route("**/screen/**", lambda route: route.fulfill(status=404, body="No such tunnel"))
    game.character("Ada")
    expect(page.locator("#connection")).to_contain_text("No connection")

    page.unroute("**/screen/**")
    expect(page.locator("#faces")).to_contain_text("Ada")
    expect(page.locator("#connection")).to_be_empty()


def test_a_crowded_table_fits_and_a_long_page_turns(game, tv, open_browser):
    game.dice.is_free = True
    post = game.storyteller.post
    post("campaigns:set_option", field="open_sheets", value="true")
    for number in range(8):
        game.character(f"Bartholomew Featherstonehaugh {number}")
        post("fights:place", name="Ghoul", alias="a digger among the graves")
    post("fights:begin")
    pages.attach(game.storyteller, "map.png", pages.png(size=(900, 1200)))
    page = open_browser(None, tv.path, viewport=HD, color_scheme="light")
    expect(page.locator("body")).to_have_css("color", "rgb(237, 228, 211)")
    expect(page.locator("#fighters li")).to_have_count(16)
    assert page.evaluate(CUT_OFF) == []

    pages.show(game.storyteller, pages.write(game.storyteller, "A map", "![[map.png]]"))
    expect(page.locator("#shown img")).to_have_js_property("naturalWidth", 900)
    for size in (HD, FULL_HD):
        page.set_viewport_size(size)
        page.reload()
        assert page.evaluate(CUT_OFF) == []

    stop_time(page)
    pages.show(game.storyteller, pages.write(game.storyteller, "A list", "Salt.\n\n" * 40 + "End."))
    expect(page.locator("#sheet-number")).to_contain_text("1 /")
    page.clock.run_for(11_000)
    expect(page.locator("#sheet-number")).to_contain_text("2 /")
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("ArrowLeft")
    expect(page.get_by_text("End.")).to_be_in_viewport(ratio=0.9)


def test_the_storyteller_stages_a_roll_and_an_undo_stops_it(game, tv, open_browser, laptop):
    ada, horror = game.character("Ada", mortal(7)), game.horror(factor="1/6", alias="a wet shape")
    face(game, ada, horror)
    page = open_browser(None, tv.path, viewport=HD)
    stage = page.locator("#stage")
    stop_time(page)
    table = laptop(game.storyteller.user, game.storyteller.url("play:table"))
    table.on("dialog", lambda dialog: dialog.accept())

    table.get_by_role("button", name="To the screen").click()

    expect(stage.get_by_text("a wet shape")).to_be_visible()
    page.clock.run_for(2_000)
    expect(stage.locator(".roller-face")).to_be_visible()
    game.storyteller.post("characters:undo", game.last_entry(ada))
    expect(stage).to_have_class("lifting")
