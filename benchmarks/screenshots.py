"""The manual's pictures, taken by playing the example campaign of `brink serve --demo`."""

import os
import shutil
import sys
from io import BytesIO
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import Browser, Page, expect, sync_playwright

from tests.browser.sheets import open_part
from tests.processes import ROOT, Brink

IMAGES = ROOT / "docs" / "images"
LAPTOP, PHONE, HEIGHT, GAP = 1280, 360, 800, 24


def main() -> None:
    chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
    if not chromium:
        sys.exit("Put Chromium on PATH, or its path in CHROMIUM.")
    with (
        TemporaryDirectory() as data,
        Brink(data).serve("--demo") as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=chromium)
        laptop = sit_down(browser, server.link_after("Storyteller:"), LAPTOP)
        phone = sit_down(browser, server.link_after("Player:"), PHONE)
        play(laptop, phone)


def sit_down(browser: Browser, link: str, width: int) -> Page:
    page = browser.new_page(
        viewport={"width": width, "height": HEIGHT}, color_scheme="dark", reduced_motion="reduce"
    )
    page.goto(link)
    page.get_by_role("link", name="The Harbour Lights").click()
    return page


def play(laptop: Page, phone: Page) -> None:
    """No die is rolled by the server, so the pictures change only when the pages do."""
    phone.get_by_role("link", name="Sheet", exact=True).click()
    phone.wait_for_url("**/characters/*/")
    sheet = phone.url
    open_part(phone, "Traits")
    phone.get_by_role("radio", name="Perception").check()
    phone.get_by_role("radio", name="Investigation").check()
    expect(phone.locator(".preview")).to_contain_text("%")
    rolling = picture(phone)
    phone.goto(sheet)

    laptop.get_by_role("link", name="Father Dagon").click()
    laptop.wait_for_url("**/call/*")
    save("call", picture(laptop))

    laptop.get_by_role("button", name="Call the roll").click()
    expect(laptop.get_by_role("button", name="Roll for all")).to_be_visible()
    expect(phone.get_by_role("heading", name="Sanity Roll for")).to_be_visible()
    called = picture(phone)
    save("table", picture(laptop), called)
    save("phone", rolling, called)


def picture(page: Page) -> Image.Image:
    page.mouse.move(0, 0)
    return Image.open(BytesIO(page.screenshot(animations="disabled")))


def save(name: str, *pictures: Image.Image) -> None:
    """Side by side, in 256 colours to keep the repository small."""
    width = sum(each.width + GAP for each in pictures) - GAP
    joined = Image.new("RGB", (width, HEIGHT), "dimgray")
    left = 0
    for each in pictures:
        joined.paste(each, (left, 0))
        left += each.width + GAP
    path = IMAGES / f"{name}.png"
    joined.quantize().save(path, optimize=True)
    print(f"{path.relative_to(ROOT)}: {path.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main()
