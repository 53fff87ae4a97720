"""Every kind of control, tapped impatiently, through every kind of trouble."""

import pytest
from playwright.sync_api import expect

from tests.browser.network import Network, settle
from tests.browser.sheets import open_part
from tests.game import mortal

pytestmark = pytest.mark.parametrize("trouble", Network.TROUBLES)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def tap_again(page, control):
    """A second tap that comes too late to be a double tap: only the unanswered first one tells."""
    page.locator("main").dispatch_event("input")  # Any typing ends a double tap.
    control.click()


def type_in(field, text):
    field.fill(text)
    field.press("Enter" if field.evaluate("field => field.tagName") == "INPUT" else "Tab")


def recover(network):
    network.expect_noticed()
    network.mend()
    settle(network.page)
    expect(network.page.get_by_role("alert")).to_be_empty()


def test_dots_stepper_line_number_and_text_area(game, laptop, trouble):
    cora = game.character("Cora", player=game.player, approved=False)
    page = laptop(game.storyteller.user, game.storyteller.url("characters:sheet", cora))
    entries = cora.entries.count()
    network = Network(page)
    network.start(trouble)

    button(page, "Manipulation 2").click()
    button(page, "Manipulation 4").click()
    button(page, "Appearance 2").dblclick()
    button(page, "Courage 4").click(click_count=3)
    tap_again(page, button(page, "Courage 4"))
    page.locator("[aria-label='One more lethal']").click(click_count=3)
    type_in(page.get_by_label("Concept"), "Nurse")
    type_in(page.get_by_label("Concept"), "Night nurse")
    type_in(page.get_by_label("Experience"), "3")
    type_in(page.get_by_label("Gear"), "A lamp")
    recover(network)

    person = game.sheet(cora).person
    assert (person.attributes["Manipulation"], person.attributes["Appearance"]) == (4, 2)
    assert (person.virtues["Courage"], person.wounds.lethal) == (4, 3)
    assert (person.concept, person.experience, person.gear) == ("Night nurse", 3, "A lamp")
    assert cora.entries.count() == entries + 11
    expect(button(page, "Courage 4")).to_have_attribute("aria-pressed", "true")
    if trouble != "delayed":
        expect(page.locator("#waiting")).to_have_text("“Gear” has now gone through.")


def test_the_roller_and_a_prompts_answer(game, phone, trouble):
    ada = game.character("Ada", mortal(7), game.player)
    horror = game.horror(factor="0/3")
    game.call(horror, ada)
    game.call(game.horror("Ghoul", factor="0/3"), ada)
    page = phone(game.player.user, game.player.url("characters:sheet", ada))
    entries = ada.entries.count()
    network = Network(page)
    network.start(trouble)
    game.dice.load([9] * 7, [7, 8])

    answer = button(page.locator(".prompt"), "Roll")
    answer.dblclick()
    tap_again(page, answer)
    open_part(page, "Traits")
    page.get_by_label("Wits", exact=True).check()
    roll = button(page.locator("#roller"), "Roll")
    roll.click(click_count=3)
    tap_again(page, roll)
    recover(network)

    expect(page.locator(".latest")).to_contain_text("Ada scores 2 successes")
    expect(page.locator("#roller")).to_be_hidden()
    expect(page.locator(".prompt")).to_have_count(1)
    assert ada.entries.count() == entries + 2


def test_a_button_and_a_form_that_resets(game, laptop, trouble):
    ada = game.character("Ada", mortal(7), game.player)
    page = laptop(game.storyteller.user, game.storyteller.url("play:table"))
    page.locator("details:has(form[name$=award_experience]) > summary").click()
    turn = game.campaign.turn
    network = Network(page)
    network.start(trouble)

    award = page.locator("form[name$=award_experience]")
    award.get_by_label("Experience").fill("5")
    award.get_by_role("button").click()
    tap_again(page, award.get_by_role("button"))
    button(page, "Next turn").click(click_count=3)
    tap_again(page, button(page, "Next turn"))
    recover(network)

    game.campaign.refresh_from_db()
    assert (game.sheet(ada).person.experience, game.campaign.turn) == (5, turn + 1)
    expect(award.get_by_label("Experience")).to_have_value("1")


def test_the_planners_form(game, phone, trouble):
    game.character("Ada", mortal(7), game.player)
    game.storyteller.post("downtime:open", start="1 March 2030", length=2, unit="months")
    page = phone(game.player.user, game.player.url("downtime:current"))
    page.get_by_role("radio", name="Psychoanalysis").check()
    expect(page.get_by_label("Their dice")).to_be_visible()
    network = Network(page)
    network.start(trouble)

    type_in(page.get_by_label("The analyst's name"), "Dr Marsh")
    type_in(page.get_by_label("Their dice"), "7")
    button(page, "Save the plan").dblclick()
    expect(page.locator(".planner [role=status]")).to_be_hidden()
    recover(network)

    expect(page.locator(".planner [role=status]")).to_contain_text("Saved")
    page.reload()
    expect(page.get_by_label("The analyst's name")).to_have_value("Dr Marsh")
    expect(page.get_by_label("Their dice")).to_have_value("7")


def test_a_tick_and_a_select(game, laptop, trouble):
    ada = game.character("Ada", mortal(7), game.player)
    page = laptop(game.storyteller.user, game.storyteller.url("characters:sheet", ada))
    page.locator("summary", has_text="Set by hand").click()
    network = Network(page)
    network.start(trouble)
    tick = page.get_by_label("Absent from this game session")
    tick.dblclick()
    recover(network)
    expect(tick).to_be_checked()
    ada.refresh_from_db()
    assert ada.absent

    page.goto(game.storyteller.url("campaigns:house_rules"))
    network.start(trouble)
    choice = page.locator("form[name=gentle_words] select")
    for value in ("true", "false", "true"):
        choice.select_option(value)
    recover(network)
    expect(choice).to_have_value("true")
    game.campaign.refresh_from_db()
    assert game.campaign.gentle_words


def test_a_form_that_redirects(game, phone, trouble):
    page = phone(game.player.user, game.player.url("characters:roster"))
    network = Network(page)
    network.start(trouble)

    page.get_by_label("Character's name").fill("Ada")
    button(page, "Begin the sheet").click(click_count=3)
    tap_again(page, button(page, "Begin the sheet"))
    network.expect_noticed()
    network.mend()

    expect(page.get_by_role("heading", name="Ada", level=1)).to_be_visible()
    expect(page.locator("#unsent")).to_be_empty()
    assert [each.name for each in game.campaign.characters.all()] == ["Ada"]
