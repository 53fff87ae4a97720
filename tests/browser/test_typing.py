"""What is typed is saved, or visibly is not, with the reason."""

import pytest
from playwright.sync_api import expect

from tests.browser.network import Network, settle
from tests.browser.sheets import open_part
from tests.game import mortal


@pytest.fixture
def ada(game):
    return game.character("Ada", mortal(7, gear="A lamp"), game.player)


@pytest.fixture
def sheet(game, ada, phone):
    page = phone(game.player.user, game.player.url("characters:sheet", ada))
    open_part(page, "Notes")
    return page


def open_plan(game, phone):
    game.storyteller.post("downtime:open", start=game.campaign.today, length=1)
    page = phone(game.player.user, game.player.url("downtime:current"))
    page.get_by_role("radio", name="Psychoanalysis").check()
    expect(page.get_by_label("Their dice")).to_be_visible()
    return page


def reason_beside(field):
    return field.locator("xpath=ancestor::form").locator(".why-not")


def test_a_number_out_of_range_has_its_reason_beside_it(game, ada, laptop):
    page = laptop(game.storyteller.user, game.storyteller.url("characters:sheet", ada))
    field = page.get_by_role("spinbutton", name="Experience")
    reasons = {"2.5": "a whole number", "-1": "at least 0", "10000": "at most 9999"}
    for typed, reason in reasons.items():
        field.fill(typed)
        field.blur()
        expect(reason_beside(field)).to_have_text(f"Experience must be {reason}.")

    game.player.edit(ada, "person.notes", "Cold")
    expect(page.get_by_label("Notes")).to_have_value("Cold")
    expect(reason_beside(field)).to_be_visible()

    field.fill("4")
    field.press("Enter")
    expect(page.locator("form[name='person.experience']")).to_have_attribute("data-state", "saved")
    expect(reason_beside(field)).to_have_count(0)
    assert game.sheet(ada).person.experience == 4


def test_a_form_that_only_asks_gives_its_reason_too(game, ada, laptop):
    page = laptop(game.storyteller.user, game.storyteller.url("forecast:advice"))
    field = page.locator(".wish").get_by_role("spinbutton").first
    field.fill("150")
    expect(reason_beside(field)).to_contain_text("must be at most")


def test_a_folded_field_that_stops_a_roll_is_unfolded(sheet):
    open_part(sheet, "Traits")
    sheet.get_by_label("Wits", exact=True).check()
    sheet.get_by_text("Change this roll").click()
    difficulty = sheet.locator("#roller").get_by_label("Difficulty")
    difficulty.fill("40")
    sheet.get_by_text("Change this roll").click()
    sheet.get_by_role("button", name="Roll", exact=True).click()
    expect(difficulty).to_be_focused()
    expect(reason_beside(difficulty)).to_contain_text("Difficulty must be at most")


def test_a_hidden_field_does_not_stop_a_plan(game, ada, phone):
    game.character("Cora", mortal(5, abilities={"Psychoanalysis": 2}), game.other)
    page = open_plan(game, phone)
    page.get_by_label("Their dice").fill("20")
    page.get_by_label("Their dice").blur()
    expect(page.locator(".why-not")).to_have_text("Their dice must be at most 15.")
    expect(page.locator(".planner [role=status]")).to_be_hidden()

    page.get_by_label("Treated by").select_option(label="Cora")
    expect(page.get_by_text("Psychoanalysis with Cora")).to_be_visible()
    expect(page.locator(".why-not")).to_have_count(0)


def test_a_refusal_stays_beside_its_field_while_other_changes_are_saved(game, ada, sheet):
    notes = sheet.get_by_label("Notes")
    notes.fill("x" * 50_001)
    notes.blur()
    expect(reason_beside(notes)).to_have_text("Notes can be 50,000 characters at most.")
    open_part(sheet, "Now")
    sheet.get_by_role("button", name="Willpower to spend 2").click()
    expect(sheet.get_by_text("Willpower to spend: 2")).to_be_visible()
    open_part(sheet, "Notes")
    expect(reason_beside(notes)).to_be_visible()

    notes.fill("Shorter")
    notes.blur()
    settle(sheet)
    expect(reason_beside(notes)).to_have_count(0)
    assert game.sheet(ada).person.notes == "Shorter"


@pytest.mark.parametrize(
    ("choice", "kept"), [("Save mine", "A lamp, a rope, a key"), ("Keep theirs", "A lamp, a key")]
)
def test_a_clash_shows_both_texts(game, ada, sheet, choice, kept):
    gear = sheet.get_by_role("textbox", name="Gear")
    gear.fill("A lamp, a rope")
    game.storyteller.edit(ada, "person.gear", "A lamp, a key")
    gear.blur()
    expect(sheet.locator(".clash blockquote")).to_have_text("A lamp, a key")
    expect(gear).to_have_value("A lamp, a rope")

    gear.fill("A lamp, a rope, a key")
    sheet.get_by_role("button", name=choice).click()
    settle(sheet)
    expect(sheet.locator(".clash, .why-not")).to_have_count(0)
    expect(gear).to_have_value(kept)
    assert game.sheet(ada).person.gear == kept


def test_typing_outlives_the_approval_that_takes_its_field_away(game, phone):
    cora = game.character("Cora", player=game.player, approved=False)
    page = phone(game.player.user, game.player.url("characters:sheet", cora))
    page.get_by_text("Specialties and more Abilities").click()
    page.get_by_label("Specialty, or blank").fill("Knots")
    page.get_by_label("Demeanor").fill("Curmudgeon")
    game.storyteller.post("characters:approve", cora)

    cards = page.locator("#unsent")
    expect(cards.get_by_label("Demeanor")).to_have_value("Curmudgeon")
    expect(cards.get_by_label("Specialty")).to_have_value("Knots")
    cards.get_by_role("button", name="Discard it").first.click()
    expect(cards.get_by_role("textbox")).to_have_count(1)


def test_leaving_unsent_text_asks_first_and_the_next_page_shows_it(game, ada, sheet):
    asked = []
    sheet.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.accept()))
    sheet.get_by_role("link", name="Table").click()
    sheet.get_by_text("Write a note").click()
    sheet.get_by_role("textbox", name="Note").fill("I pocket the idol")
    sheet.get_by_role("link", name="Log", exact=True).click()
    expect(sheet.locator("#unsent").get_by_label("Note")).to_have_value("I pocket the idol")
    assert asked == ["beforeunload"]


def test_a_link_waits_for_the_field_that_it_leaves(game, ada, sheet):
    network = Network(sheet)
    network.start("delayed")
    sheet.get_by_label("Notes").fill("The door was open")
    sheet.get_by_role("link", name="Log", exact=True).click()
    network.expect_noticed()
    network.mend()
    sheet.wait_for_url("**/log/")
    assert game.sheet(ada).person.notes == "The door was open"


@pytest.mark.parametrize("trouble", ["502", "dropped"])
def test_a_change_that_waits_outlives_a_reload(game, ada, sheet, trouble):
    network = Network(sheet)
    network.start(trouble)
    open_part(sheet, "Combat")
    sheet.locator("[aria-label='One more lethal']").click()
    network.expect_noticed()
    sheet.reload()
    expect(sheet.locator("#waiting")).to_contain_text("No connection")
    network.mend()
    expect(sheet.locator("#waiting")).to_contain_text("has now gone through")
    assert game.sheet(ada).person.wounds.lethal == 1


def test_a_plan_that_waited_too_long_says_so(game, ada, phone):
    page = open_plan(game, phone)
    network = Network(page)
    network.start("offline")
    page.get_by_label("The analyst's name").fill("Dr Marsh")
    page.get_by_label("The analyst's name").blur()
    network.expect_noticed()
    downtime = game.campaign.downtimes.get()
    game.storyteller.post("downtime:resolve", downtime, month=1, real_dice="true")
    network.mend()
    expect(page.get_by_role("alert")).to_contain_text("“The analyst's name” did not go through.")
    expect(page.locator("#unsent").get_by_role("textbox")).to_have_value("Dr Marsh")
    expect(page.get_by_text("No connection")).to_have_count(0)


def test_a_change_made_while_signed_out_is_not_called_saved(game, ada, sheet):
    sheet.on("dialog", lambda dialog: dialog.dismiss())
    sheet.get_by_label("Notes").fill("The door was open")
    sheet.context.clear_cookies(name="sessionid")
    sheet.get_by_label("Notes").blur()
    expect(reason_beside(sheet.get_by_label("Notes"))).to_contain_text("You are signed out")


def test_enter_does_not_end_a_story(game, ada, laptop):
    page = laptop(game.storyteller.user, game.storyteller.url("play:table"))
    page.get_by_text("End the story", exact=True).click()
    page.get_by_label("Name of the next story").press("Enter")
    page.get_by_role("checkbox", name="Ada").first.press("Enter")
    settle(page)
    game.campaign.refresh_from_db()
    assert game.campaign.story == 1


def test_the_alert_keeps_off_the_buttons_of_a_clash(game, ada, sheet):
    gear = sheet.get_by_role("textbox", name="Gear")
    gear.fill("A lamp, a rope")
    game.storyteller.edit(ada, "person.gear", "A lamp, a key")
    open_part(sheet, "Now")
    expect(sheet.locator(".clash")).to_be_attached()
    expect(sheet.locator("#refusal")).not_to_have_class("unseen")
    open_part(sheet, "Notes")
    mine = sheet.get_by_role("button", name="Save mine")
    mine.evaluate("(button) => scrollBy(0, button.getBoundingClientRect().top - 10)")
    expect(sheet.locator("#refusal")).to_have_class("unseen")


def test_a_player_is_not_shown_their_own_ready_mark_as_news(game, phone):
    cora = game.character("Cora", player=game.player, approved=False)
    page = phone(game.player.user, game.player.url("characters:sheet", cora))
    page.get_by_role("button", name="Tell the Storyteller it is ready").tap()
    expect(page.get_by_text("The Storyteller knows it is ready.")).to_be_in_viewport()
    assert not page.locator(".toast").count()


def test_a_result_shows_while_a_pool_is_picked(game, ada, sheet):
    open_part(sheet, "Traits")
    sheet.get_by_label("Occult", exact=True).tap()
    game.storyteller.act(ada, "storyteller.award_experience", points=2)
    toast = sheet.locator(".toast")
    expect(toast).to_have_css("opacity", "1")
    box = toast.bounding_box()
    assert box["y"] + box["height"] < sheet.locator(".roller").bounding_box()["y"]
