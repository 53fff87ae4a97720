import pytest
from playwright.sync_api import expect

from tests.browser.network import Network, settle
from tests.browser.sheets import open_part
from tests.game import Game, mortal


def test_a_downtime_is_planned_on_a_phone_and_resolved_on_a_laptop(phone, laptop, monkeypatch):
    game = Game(monkeypatch)
    ada = game.character("Ada", mortal(7, experience=6), game.player)
    game.character("Cora", mortal(5, abilities={"Psychoanalysis": 2}), game.other)
    game.storyteller.edit(ada, "mind.current", 3)
    player = phone(game.player.user, game.player.url("downtime:current"))
    storyteller = laptop(game.storyteller.user, game.storyteller.url("downtime:current"))

    storyteller.get_by_label("Length").fill("2")
    storyteller.get_by_role("button", name="Open the downtime").click()

    player.get_by_role("radio", name="Psychoanalysis").check()
    player.get_by_label("Treated by").select_option(label="Cora")
    expect(player.get_by_text("these odds suppose 5 dice")).to_be_visible()
    expect(player.get_by_label("The analyst's name")).to_be_hidden()
    player.get_by_label("Dot 1 to buy").select_option("Drive")
    expect(player.get_by_label("Dot 2 to buy")).to_have_value("")
    expect(storyteller.get_by_text("Psychoanalysis with Cora; buy Drive")).to_be_visible()
    assert player.evaluate("document.documentElement.scrollWidth <= innerWidth")

    storyteller.get_by_label("With real dice").check()
    storyteller.get_by_role("button", name="Resolve month 1").click()
    storyteller.get_by_label("The analyst: 3 dice").fill("8 7 2")
    storyteller.get_by_role("button", name="Use these dice").click()
    for roll, faces in (("2 Gain dice", "3 4"), ("1 Gain die", "9")):
        player.get_by_label(roll).fill(faces)
        player.get_by_label(roll).press("Enter")
    expect(player.locator(".part")).to_contain_text("Sanity went from 3 to 5")

    wide = laptop(game.player.user, game.player.url("characters:sheet", ada))
    month = wide.locator(".latest .entry").first
    assert month.locator(".result").bounding_box()["width"] == month.bounding_box()["width"]

    player.goto(game.player.url("characters:sheet", ada))
    open_part(player, "Notes")
    chart = player.get_by_role("region", name="Over time")
    chart.scroll_into_view_if_needed()
    expect(chart.locator("circle")).to_have_count(3)
    storyteller.get_by_role("button", name="Undo month 1").click()
    expect(chart.locator("circle")).to_have_count(2)


def test_a_veiled_tome_is_offered_picked_and_read(phone, laptop, monkeypatch):
    game = Game(monkeypatch)
    game.character("Eli", mortal(3), game.player)
    game.character("The Abbot", mortal(), is_npc=True)
    game.horror("The Pale Codex", kind="tome", alias="a damp ledger", factor="1/6", lore=1)
    game.storyteller.post("downtime:open", length=2, start=str(game.campaign.today))
    player = phone(game.player.user, game.player.url("downtime:current"))
    storyteller = laptop(game.storyteller.user, game.storyteller.url("downtime:current"))

    storyteller.get_by_role("button", name="Offer it").click()
    player.get_by_role("radio", name="Psychoanalysis").check()
    player.get_by_label("The analyst's name").fill("Dr Hale")
    player.get_by_label("The analyst's name").press("Enter")
    expect(player.get_by_text("Psychoanalysis with Dr Hale")).to_be_visible()
    player.get_by_role("radio", name="Study").check()
    player.get_by_label("Tome to read in month 1").select_option(label="a damp ledger")
    expect(player.get_by_text("These odds leave out the tome")).to_be_visible()
    player.get_by_role("radio", name="Psychoanalysis").check()
    expect(player.get_by_label("The analyst's name")).to_have_value("Dr Hale")
    player.get_by_role("radio", name="Study").check()
    expect(storyteller.get_by_text("Reads The Pale Codex")).to_be_visible()
    assert player.evaluate("document.documentElement.scrollWidth <= innerWidth")

    game.dice.load([2, 2], [9] * 6)
    storyteller.get_by_role("button", name="Resolve all").click()
    expect(player.get_by_text("Month 1 is waiting for the Storyteller")).to_be_visible()
    storyteller.get_by_text("Change the dice").click()
    storyteller.locator(".prompt details button").last.click()
    storyteller.locator("[name=faces]").fill("1 1 1 1 1 1")
    storyteller.get_by_role("button", name="Use these dice").click()
    expect(player.locator(".chapter")).to_contain_text("Sanity went from 3 to 2")
    assert "Codex" not in player.content()


@pytest.fixture
def planner(phone, monkeypatch):
    """A player's page, with three months to plan."""
    game = Game(monkeypatch)
    game.character("Ada", mortal(7, experience=20), game.player)
    game.storyteller.post("downtime:open", length=3, start=str(game.campaign.today))
    return phone(game.player.user, game.player.url("downtime:current"))


def is_another_month(url):
    return "month=" in url


def test_a_plan_cannot_be_changed_under_the_name_of_another_month(planner):
    planner.get_by_role("radio", name="Work No Gain").check()
    settle(planner)
    held = []
    planner.route(is_another_month, lambda route: held.append(route), times=1)

    planner.get_by_label("Plan from").select_option("2")
    expect(planner.locator(".planner")).to_be_hidden()
    while not held:
        planner.evaluate("null")  # lets Playwright deliver the request
    held[0].fallback()
    planner.get_by_role("radio", name="Study").check()

    expect(planner.locator(".legs > li")).to_contain_text(["Work", "Study"])


def test_a_month_that_cannot_be_fetched_is_not_shown_as_picked(planner):
    planner.route(is_another_month, lambda route: route.abort())
    planner.get_by_label("Plan from").select_option("2")

    expect(planner.locator("#refusal")).to_contain_text("No connection")
    expect(planner.get_by_label("Plan from")).to_have_value("1")
    expect(planner.locator(".planner")).to_be_visible()


def test_the_month_picked_is_shown_after_a_late_reply_about_another(planner):
    network = Network(planner)
    network.start("delayed")
    planner.get_by_role("radio", name="Work No Gain").check()
    network.expect_noticed()
    planner.get_by_label("Plan from").select_option("2")
    expect(planner.locator(".planner [name=month]")).to_have_value("2")

    with planner.expect_response(lambda reply: is_another_month(reply.url)):
        network.mend()

    expect(planner.locator(".planner [name=month]")).to_have_value("2")
    expect(planner.get_by_label("Plan from")).to_have_value("2")


def test_two_quick_changes_of_purchases_show_what_is_saved(planner):
    for number, trait in enumerate(("Athletics", "Brawl", "Law"), start=1):
        planner.get_by_label(f"Dot {number} to buy").select_option(trait)
        settle(planner)
    network = Network(planner)
    network.start("delayed")
    planner.get_by_label("Dot 1 to buy").select_option("")
    planner.get_by_label("Dot 3 to buy").select_option("Melee")
    network.mend()

    expect(planner.locator(".legs")).to_contain_text("buy Brawl, Melee")
    menus = planner.locator("[name=purchases]")
    assert [menu.input_value() for menu in menus.all()] == ["Brawl", "Melee", ""]


def test_a_mistake_about_the_analyst_does_not_stop_another_plan(planner):
    planner.get_by_role("radio", name="Psychoanalysis").check()
    planner.get_by_label("Their dice").fill("99")
    planner.get_by_label("Their dice").blur()
    expect(planner.locator(".why-not")).to_contain_text("at most 15")

    planner.get_by_role("radio", name="Work No Gain").check()

    expect(planner.locator(".legs")).to_contain_text("Work")
    expect(planner.locator(".why-not")).to_have_count(0)
