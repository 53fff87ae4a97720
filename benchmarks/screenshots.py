"""The manual's pictures, taken by playing the example campaign of `brink serve --demo`."""

import os
import shutil
import sys
from io import BytesIO
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import Browser, Locator, Page, expect, sync_playwright

from tests.browser.sheets import open_part
from tests.processes import ROOT, Brink

IMAGES = ROOT / "docs" / "images"
LAPTOP, PHONE, HEIGHT, TELEVISION, GAP = 1280, 360, 800, 720, 24


def main() -> None:
    chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
    if not chromium:
        sys.exit("Put Chromium on PATH, or its path in CHROMIUM.")
    expect.set_options(timeout=30_000)
    with (
        TemporaryDirectory() as data,
        Brink(data).serve("--demo") as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=chromium)
        laptop = sit_down(browser, server.link_after("Storyteller:"), LAPTOP)
        phone = sit_down(browser, server.link_after("Player:"), PHONE)
        call_a_sanity_roll(laptop, phone)
        show_a_letter(laptop, phone, open_the_screen(browser, laptop))


def open_page(browser: Browser, width: int, height: int = HEIGHT) -> Page:
    return browser.new_page(
        viewport={"width": width, "height": height}, color_scheme="dark", reduced_motion="reduce"
    )


def sit_down(browser: Browser, link: str, width: int) -> Page:
    page = open_page(browser, width)
    page.goto(link)
    page.get_by_role("link", name="The Harbour Lights").click()
    page.wait_for_url("**/campaigns/*/**")
    if "previously" in page.url:
        page.get_by_role("button", name="Carry on").click()
        page.wait_for_url(lambda url: "previously" not in url)
    return page


def call_a_sanity_roll(laptop: Page, phone: Page) -> None:
    """The dice are typed, so the pictures change only when the pages do."""
    phone.get_by_role("link", name="Sheet", exact=True).click()
    phone.wait_for_url("**/characters/*/")
    sheet, now = phone.url, picture(phone)
    open_part(phone, "Traits")
    phone.get_by_role("radio", name="Perception").check()
    phone.get_by_role("radio", name="Investigation").check()
    expect(phone.locator(".preview").last).to_contain_text("%")
    rolling = picture(phone)
    phone.goto(sheet)

    table = picture(laptop)
    laptop.get_by_role("link", name="Father Dagon").first.click()
    laptop.wait_for_url("**/call/*")
    save("call", picture(laptop))

    laptop.get_by_label("I roll my own dice").check()
    laptop.get_by_role("button", name="Call the roll").click()
    expect(phone.get_by_role("heading", name="Sanity Roll for")).to_be_visible()
    called = picture(phone)
    save("phone", now, rolling)

    type_dice(phone.locator(".prompt"), "5 4 3 2 2")
    type_dice(laptop.locator(".waiting", has_text="Ada"), "9 8 7 3 3 2 2 2")
    type_dice(phone.locator(".prompt"), "9 7 2")
    expect(phone.locator("#stage .seal")).to_be_visible()
    staged = picture(phone)
    save("table", table, staged)
    save("staged", called, staged)
    laptop.get_by_role("button", name="Cancel all").click()
    expect(laptop.locator(".waiting")).to_have_count(0)


def type_dice(prompt: Locator, faces: str) -> None:
    expect(prompt).to_contain_text(f"{len(faces.split())} dice")
    prompt.page.wait_for_timeout(1500)  # A button that has just taken another's place ignores taps.
    if prompt.locator("[name=faces]").is_hidden():
        prompt.get_by_text("Real dice", exact=True).click()
    prompt.locator("[name=faces]").fill(faces)
    prompt.get_by_role("button", name="Use these dice").click()


def open_the_screen(browser: Browser, laptop: Page) -> Page:
    laptop.get_by_role("link", name="Shared screen").first.click()
    laptop.get_by_role("button", name="Make a link").click()
    television = open_page(browser, LAPTOP, TELEVISION)
    television.goto(laptop.get_by_label("Link", exact=True).input_value())
    return television


def show_a_letter(laptop: Page, phone: Page, television: Page) -> None:
    laptop.get_by_role("link", name="Casebook", exact=True).click()
    laptop.wait_for_url("**/casebook/")
    laptop.get_by_role("link", name="1 The letter").click()
    laptop.wait_for_url("**/pages/*/")
    scene = picture(laptop)
    laptop.get_by_role("button", name="Show to the table: Nora's letter").click()
    expect(phone.get_by_role("dialog", name="Nora's letter")).to_be_visible()
    expect(phone.locator("#stage")).to_be_hidden()
    save("casebook", scene, picture(phone))
    expect(television.locator("#shown")).to_contain_text("Coldhithe")
    save("screen", picture(television))


def picture(page: Page) -> Image.Image:
    page.mouse.move(0, 0)
    return Image.open(BytesIO(page.screenshot(animations="disabled")))


def save(name: str, *pictures: Image.Image) -> None:
    """Side by side, in 256 colours to keep the repository small."""
    width = sum(each.width + GAP for each in pictures) - GAP
    joined = Image.new("RGB", (width, pictures[0].height), "dimgray")
    left = 0
    for each in pictures:
        joined.paste(each, (left, 0))
        left += each.width + GAP
    path = IMAGES / f"{name}.png"
    joined.quantize().save(path, optimize=True)
    print(f"{path.relative_to(ROOT)}: {path.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main()
