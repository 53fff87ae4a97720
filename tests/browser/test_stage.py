"""The staged roll on a phone: when it plays, and all that it gives way to."""

import pytest
from playwright.sync_api import expect

from tests.browser.clock import stop_time
from tests.game import mortal


@pytest.fixture
def ada(game):
    return game.character("Ada", mortal(7), game.player)


@pytest.fixture
def horror(game):
    return game.horror(factor="1/6", alias="a wet shape")


def test_it_plays_in_turn_and_once_and_a_tap_skips_it(game, ada, horror, phone):
    game.call(horror, ada)
    page = phone(game.player.user, game.player.url("characters:sheet", ada))
    stage = page.locator("#stage")
    stop_time(page)
    game.dice.load([2] * 7, [9, 9, 2, 2, 2, 2], [8, 4])

    page.locator(".prompt").get_by_role("button", name="Roll", exact=True).tap()

    expect(stage.get_by_text("a wet shape")).to_be_visible()
    expect(stage).to_have_css("pointer-events", "none")  # a tap on its way is the page's
    expect(stage.locator(".seal")).to_be_hidden()
    page.clock.run_for(5_000)
    expect(stage.locator(".seal")).to_be_visible()
    assert page.locator("#announcer").text_content().count("loses 2 Sanity") == 1
    assert ".." not in page.locator("#announcer").text_content()
    stage.tap()
    page.clock.run_for(400)
    expect(stage).to_be_hidden()
    page.reload()
    assert page.locator("#cue").count() == 1
    assert stage.is_hidden()


def test_it_is_still_if_asked_and_gives_way_to_a_prompt_or_a_pause(game, ada, horror, phone):
    page = phone(game.player.user, game.player.url("campaigns:people"), reduced_motion="reduce")
    stage = page.locator("#stage")
    stop_time(page)
    game.dice.load([2] * 7, [9, 9, 2, 2, 2, 2], [8, 4])

    game.call(horror, ada, now="true")

    expect(stage.locator(".seal")).to_be_visible()
    assert page.evaluate("document.getAnimations().length") == 0
    assert page.locator("#announcer").text_content().count("loses 2 Sanity") == 1
    assert ".." not in page.locator("#announcer").text_content()
    game.call(horror, ada)
    expect(page.locator(".prompt")).to_be_attached()
    page.clock.run_for(2_400)
    expect(stage).to_be_hidden()

    game.dice.load([9] * 5, [2])
    game.storyteller.answer(ada)
    expect(stage).to_contain_text("Ada passes")
    page.get_by_role("button", name="Pause").tap()
    expect(page.locator("#paused")).to_be_visible()
    page.clock.run_for(400)
    expect(stage).to_be_hidden()
