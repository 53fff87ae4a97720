"""A page that is tapped faster than it is answered still says only what is true."""

import pytest
from playwright.sync_api import expect

from tests.browser.network import Network, settle
from tests.browser.sheets import open_part
from tests.game import mortal


@pytest.fixture
def ada(game):
    return game.character("Ada", mortal(willpower=4), game.player)


@pytest.fixture
def sheet(game, ada, phone):
    return phone(game.player.user, game.player.url("characters:sheet", ada))


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def pick(page, trait):
    open_part(page, "Traits")
    page.get_by_label(trait, exact=True).check()


def test_a_roll_that_was_cancelled_meanwhile_is_not_said_to_have_gone_through(
    game, ada, sheet, laptop
):
    game.call(game.horror(factor="0/3"), ada)
    table = laptop(game.storyteller.user, game.storyteller.url("play:table"))
    expect(sheet.locator(".prompt")).to_be_visible()
    network = Network(sheet)
    network.start("502")
    button(sheet.locator(".prompt"), "Roll").tap()
    network.expect_noticed()
    button(table, "Cancel").click()
    expect(table.locator(".prompt")).to_have_count(0)
    network.mend()

    expect(sheet.get_by_role("alert")).to_contain_text("already answered or cancelled")
    expect(sheet.locator("#waiting")).to_be_empty()


@pytest.mark.parametrize("status", [404, 429])
def test_a_tunnel_that_is_down_or_full_loses_neither_the_page_nor_a_change(
    game, ada, sheet, status
):
    open_part(sheet, "Combat")
    sheet.route("**/campaigns/**", lambda route: route.fulfill(status=status, body="No tunnel"))
    sheet.evaluate("outbox.tell('stream:poll')")
    expect(sheet.locator("#connection")).to_contain_text("No connection")
    button(sheet, "One more bashing").click()
    expect(sheet.locator("#waiting")).to_contain_text("No connection")
    sheet.unroute("**/campaigns/**")
    settle(sheet)
    assert game.sheet(ada).person.wounds.bashing == 1


def test_a_page_that_brink_itself_no_longer_has_is_left(game, sheet):
    game.player.member.delete()
    sheet.evaluate("outbox.tell('stream:poll')")
    expect(sheet.locator("#connection")).to_have_count(0)


def test_faces_typed_for_one_step_are_not_offered_for_another(game, ada, laptop):
    game.call(game.horror(factor="0/4"), ada, real_dice="true")
    table = laptop(game.storyteller.user, game.storyteller.url("play:table"))
    table.get_by_text("Real dice", exact=True).click()
    table.get_by_label("Step 1").fill("2 2 2 2")
    table.get_by_label("Step 1").press("Enter")
    table.get_by_label("Step 2").fill("9 9 9")

    game.storyteller.edit(ada, "mind.current", 3)

    expect(table.get_by_label("Step 1")).to_have_value("")


def test_the_preview_of_another_roll_is_not_left_beside_the_button(sheet):
    preview = sheet.locator("[data-preview]")
    pick(sheet, "Wits")
    expect(preview).to_contain_text("Wits")
    network = Network(sheet)
    network.start("offline")
    pick(sheet, "Strength")
    expect(preview).to_be_hidden()

    network.mend()
    expect(preview).to_contain_text("Strength")
    expect(preview).to_be_visible()


def test_the_preview_follows_the_players_own_wounds(sheet):
    pick(sheet, "Wits")
    expect(sheet.locator("[data-preview]")).to_contain_text("Wits")
    open_part(sheet, "Combat")
    button(sheet, "One more lethal").click(click_count=2)
    expect(sheet.locator("[data-preview]")).to_contain_text("1 wounds")


def test_the_preview_of_no_dice_does_not_read_as_a_result(sheet):
    pick(sheet, "Science")
    expect(sheet.locator("[data-preview]")).to_contain_text("The result would be")
    pick(sheet, "Wits")
    expect(sheet.locator("[data-preview]")).not_to_contain_text("The result would be")


def test_a_tap_on_a_result_does_not_reach_the_sheet_under_it(game, sheet):
    game.dice.is_free = True
    pick(sheet, "Wits")
    sheet.get_by_label("Science", exact=True).evaluate("trait => trait.scrollIntoView(false)")
    button(sheet.locator("#roller"), "Roll").tap()
    toast = sheet.locator(".toast")

    toast.tap()  # Playwright taps only what would receive the tap.

    expect(sheet.locator("#roller")).to_be_hidden()


def test_a_refused_tap_loses_its_reason_once_the_cause_is_gone(game, ada, sheet, laptop):
    game.dice.load([1] * 4, [9] * 4)
    game.call(game.horror(factor="0/4"), ada, now="true")
    table = laptop(game.storyteller.user, game.storyteller.url("play:table"))
    button(sheet, "Willpower to spend 2").tap()
    reason = sheet.locator(".why-not")
    expect(reason).to_contain_text("waiting for the Storyteller")
    assert reason.bounding_box()["x"] >= sheet.locator(".sheet-head").bounding_box()["x"]

    button(table, "Discard").click()

    expect(reason).to_have_count(0)


def test_a_stepper_can_be_taken_back_before_its_reply(game, ada, sheet):
    network = Network(sheet)
    network.start("502")
    open_part(sheet, "Combat")
    button(sheet, "One more bashing").click(click_count=3)
    button(sheet, "One less bashing").click()
    network.mend()
    settle(sheet)
    assert game.sheet(ada).person.wounds.bashing == 2


def test_a_card_of_unsent_text_leaves_the_navigation_in_reach(sheet):
    sheet.get_by_role("link", name="Table").tap()
    sheet.get_by_text("Write a note").tap()
    sheet.locator("details[open] textarea").fill("Half a thought")
    sheet.on("dialog", lambda dialog: dialog.accept())
    sheet.reload()
    expect(sheet.locator("#unsent textarea")).to_have_value("Half a thought")

    sheet.get_by_role("link", name="Log", exact=True).tap()

    expect(sheet.get_by_role("heading", level=1)).to_have_text("Log")


def test_a_refused_turn_moves_none_of_the_clocks_buttons(game, ada, laptop):
    game.dice.load([1] * 4, [9] * 4)
    game.call(game.horror(factor="0/4"), ada, now="true")
    table = laptop(game.storyteller.user, game.storyteller.url("play:table"))
    place = button(table, "End the scene").bounding_box()

    button(table, "Next turn").click()

    expect(table.locator(".why-not")).to_contain_text("waiting for your word")
    assert button(table, "End the scene").bounding_box() == place
