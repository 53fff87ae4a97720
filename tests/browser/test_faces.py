"""Cropping a portrait by hand, the home screen, and a called roll's alert."""

from io import BytesIO
from urllib.parse import urljoin

from PIL import Image
from playwright.sync_api import expect

from campaign.portraits.models import Portrait

# Counted where a reload does not lose them.
COUNT_ALERTS = """
    const count = (name) => sessionStorage.setItem(name, Number(sessionStorage.getItem(name)) + 1);
    navigator.vibrate = () => count("buzzes");
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function () {
        if (this.frequency.value === 220) count("tolls");
        start.call(this);
    };
"""
ALERTS = "[sessionStorage.buzzes ?? 0, sessionStorage.tolls ?? 0].map(Number)"


def test_what_is_dragged_into_the_window_is_what_is_saved(game, phone, tmp_path):
    ada = game.character("Ada", player=game.player)
    photo = Image.new("RGB", (300, 900), "red")
    photo.paste("blue", (0, 600, 300, 900))
    photo.save(tmp_path / "me.png")
    page = phone(game.player.user, game.player.url("characters:sheet", ada))
    page.get_by_role("link", name="Change the portrait").click()
    page.get_by_label("Choose a picture").set_input_files(tmp_path / "me.png")
    window = page.locator(".window")
    expect(window.locator("img")).to_have_js_property("naturalWidth", 300)
    for _ in range(3):
        window.drag_to(
            window, source_position={"x": 112, "y": 210}, target_position={"x": 112, "y": 10}
        )
    previewed = Image.open(BytesIO(window.screenshot()))
    page.get_by_role("button", name="Use this crop").click()
    expect(page.locator(".sheet-head img")).to_have_js_property("naturalWidth", 192)
    for image in (previewed, Image.open(BytesIO(Portrait.objects.get().content))):
        assert image.getpixel((image.width // 2, image.height // 10))[2] > 200


def test_a_call_vibrates_once_and_tolls_only_when_asked_to(game, phone):
    ada, ben = (game.character(name, player=game.player) for name in ("Ada", "Ben"))
    page = phone(game.player.user, "/")
    page.add_init_script(COUNT_ALERTS)
    page.goto(game.player.url("play:table"))
    horror, more = game.horror(factor="0/1"), page.locator(".tabs summary")
    more.click()
    game.call(horror, ada)
    expect(page.locator(".prompt")).to_have_count(1)
    assert page.evaluate(ALERTS) == [1, 0]

    page.get_by_label("Sound when called").check()  # It is heard at once, as a sample.
    page.reload()
    more.click()
    expect(page.get_by_label("Sound when called")).to_be_checked()
    assert page.evaluate(ALERTS) == [1, 1]
    game.call(horror, ben)
    expect(page.locator(".prompt")).to_have_count(2)
    assert page.evaluate(ALERTS) == [2, 2]


def test_the_home_screen_has_its_icons_before_anyone_signs_in(phone):
    page = phone(None, "/")
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert found["errors"] == []
    reply = page.request.get(found["url"])
    assert reply.headers["content-type"] == "application/manifest+json"
    apple = page.locator("[rel=apple-touch-icon]").get_attribute("href")
    for icon in (*reply.json()["icons"], {"src": apple, "sizes": "180x180"}):
        image = Image.open(BytesIO(page.request.get(urljoin(reply.url, icon["src"])).body()))
        assert f"{image.width}x{image.height}" == icon["sizes"]
