"""An evening's core, with a laptop and several phones open at once."""

from playwright.sync_api import expect

from campaign.live import TAB_ID
from tests.browser.sheets import open_part
from tests.game import mortal

BLIND, UNDERSTANDS = [3, 2], [8, 3]


def tap(page, name, within=None):
    (within or page).get_by_role("button", name=name, exact=True).click()


def call(storyteller, search, name):
    storyteller.get_by_label("Call a Sanity Roll").fill(search)
    storyteller.get_by_role("link", name=name).first.click()


def test_one_call_and_one_tap_each(game, laptop, phone):
    third = game.join()
    ada = game.character("Ada", mortal(7), game.player)
    ben = game.character("Ben", mortal(3), game.other)
    eli = game.character("Eli", mortal(4), third)
    cora = game.character("Cora", mortal(5))
    game.horror("A mutilated corpse", kind="situation", factor="0/3")
    table = laptop(game.storyteller.user, game.storyteller.url("play:table"))
    adas = phone(game.player.user, game.player.url("characters:log"))
    bens = phone(game.other.user, game.other.url("characters:sheet", ben))
    elis = phone(third.user, third.url("characters:sheet", eli))
    open_part(elis, "Notes")
    elis.get_by_label("Notes").fill("The door was open")

    call(table, "corp", "A mutilated corpse")
    table.get_by_role("checkbox", name="Cora").uncheck()
    tap(table, "Call the roll")

    expect(elis.get_by_role("heading", name="Sanity Roll for Eli")).to_be_in_viewport()
    expect(elis.get_by_label("Notes")).to_have_value("The door was open")
    expect(elis.get_by_label("Notes")).to_be_focused()
    elis.locator(".prompt").get_by_text("Real dice").click()
    elis.get_by_label("Step 1").fill("7 4")
    tap(elis, "Use these dice")
    expect(elis.get_by_role("alert")).to_have_text("This roll needs 4 dice; you gave 2.")
    expect(elis.get_by_label("Step 1")).to_have_value("7 4")
    elis.get_by_label("Step 1").fill("7 4 0 2")
    elis.get_by_label("Step 1").press("Enter")
    expect(table.locator(".entry").first).to_contain_text("typed")

    game.dice.load([2, 2, 1], [8, 5, 1], UNDERSTANDS)
    bens.get_by_role("button", name="Roll", exact=True).dblclick()
    expect(bens.locator(".dossier")).to_contain_text("Shaken \N{MINUS SIGN}1 for 1 turn")
    expect(bens.locator(".dot.filled")).to_have_count(2)
    expect(bens.locator("#announcer")).to_contain_text("loses 1 Sanity")
    expect(table.locator(f"#card-{ben.pk}")).to_contain_text("Shaken")

    # Ada's phone loses the network, so the Storyteller rolls for her.
    expect(adas.locator(".prompt")).to_be_visible()
    adas.context.set_offline(True)
    expect(adas.get_by_text("No connection")).to_be_visible()
    game.dice.load([9] * 7)
    tap(table, "Roll", table.locator(".waiting", has_text="Ada"))
    expect(table.locator(".prompt")).to_have_count(0)
    adas.context.set_offline(False)
    expect(adas.locator(".entry").first).to_contain_text("Ada passes")
    expect(adas.get_by_text("No connection")).to_have_count(0)

    # An ordinary roll is three taps, and a fourth switches a penalty off.
    open_part(bens, "Traits")
    bens.get_by_label("Wits", exact=True).tap()
    bens.get_by_label("Athletics", exact=True).tap()
    expect(bens.locator(".preview")).to_contain_text("\N{MINUS SIGN}1 Shaken")
    bens.get_by_text("Change this roll").tap()
    bens.get_by_label("Fight or flight").tap()
    expect(bens.locator(".preview")).to_contain_text("2 dice at difficulty 6")
    game.dice.load([7, 8])
    tap(bens, "Roll")
    expect(adas.locator(".entry").first).to_contain_text("Ben scores 2 successes")

    tap(table, "Undo", table.locator(".entry", has_text="Ben fails"))
    expect(bens.locator(".dot.filled")).to_have_count(3)
    assert [game.sheet(each).mind.current for each in (ada, ben, eli, cora)] == [7, 3, 4, 5]
    assert game.sheet(eli).person.notes == "The door was open"


def test_improvising_and_confirming_an_end(game, laptop, phone):
    ben = game.character("Ben", mortal(1), game.player)
    table = laptop(game.storyteller.user, game.storyteller.url("play:table"))
    bens = phone(game.player.user, game.player.url("characters:sheet", ben))
    call(table, "An autopsy", "Improvise")
    table.get_by_label("Sanity Factor").fill("0 / 2")
    tap(table, "Call the roll")
    game.dice.load([1], [9, 9])
    tap(bens, "Roll")
    expect(bens.locator(".prompt")).to_contain_text("Waiting for the Storyteller")
    tap(table, "Confirm")
    expect(bens.locator(".stamp")).to_have_text("Permanently Insane")
    expect(bens.get_by_role("link", name="Take up another character")).to_be_visible()


def test_eight_tabs_of_one_browser_all_follow(game, laptop):
    ada = game.character("Ada", mortal(7), game.player)
    first = laptop(game.player.user, game.player.url("characters:sheet", ada))
    tabs = [first, *(first.context.new_page() for _ in range(7))]
    for tab in tabs[1:]:
        tab.goto(first.url)
    tap(tabs[-1], "Willpower to spend 2")
    for tab in tabs:
        expect(tab.get_by_text("Willpower to spend: 2")).to_be_visible(timeout=10_000)


def test_a_sanity_roll_by_keyboard_alone(game, laptop):
    ada = game.character("Ada", mortal(7), game.player)
    game.horror("Deep One", factor="0/6")

    def press(page, name):
        """Tab to the control with this name, and press Enter."""
        for _ in range(60):
            page.keyboard.press("Tab")
            if page.evaluate(
                "document.activeElement.innerText || document.activeElement.name || ''"
            ).startswith(name):
                return page.keyboard.press("Enter")
        raise AssertionError(f"The Tab key never reached {name}.")

    table = laptop(game.storyteller.user, game.storyteller.url("play:table"))
    press(table, "q")
    table.keyboard.type("deep")
    expect(table.get_by_role("link", name="Deep One")).to_be_visible()
    press(table, "Deep One")
    table.wait_for_url("**/call/**")
    press(table, "Call the roll")
    table.wait_for_selector(".prompt")
    sheet = laptop(game.player.user, game.player.url("characters:sheet", ada))
    game.dice.load([9] * 7)
    press(sheet, "Roll")
    expect(sheet.locator("#announcer")).to_contain_text("Ada passes")


def test_a_tab_is_not_told_to_fetch_its_own_change(game, phone):
    ada = game.character("Ada", mortal(7), game.player)
    page = phone(game.player.user, game.player.url("characters:sheet", ada))
    with page.expect_request("**/edit/") as sent:
        tap(page, "Willpower to spend 2")
    assert TAB_ID.fullmatch(sent.value.headers["brink-tab"])
