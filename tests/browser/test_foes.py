import pytest
from playwright.sync_api import expect

from tests.game import Game, mortal


@pytest.mark.django_db(transaction=True)
def test_foes_reach_the_table_in_two_taps_and_a_phone_says_whose_turn_it_is(
    monkeypatch, laptop, phone
):
    game = Game(monkeypatch)
    ada = game.character("Ada", mortal(), game.player)
    game.horror("Ghoul", factor="1/4", alias="a stooped thing")
    table = laptop(game.storyteller.user, game.storyteller.url("play:table"))
    player = phone(game.player.user, game.player.url("characters:sheet", ada))

    table.get_by_role("searchbox").fill("gho")
    table.locator("#found").get_by_text("As a foe").click()
    table.locator("#found").get_by_role("button", name="2").click()
    expect(table.locator(".foe")).to_have_count(2)

    first = table.locator(".foe").first
    first.locator(".health-track > summary").click()
    first.get_by_role("group", name="Lethal").get_by_role("button", name="7").click()
    expect(first.locator(".stamp")).to_have_text("down")

    game.dice.load([1], [10], [9])
    table.get_by_role("button", name="Start the fight").click()
    expect(table.locator(".turn-order [aria-current]")).to_contain_text("Ghoul 2")
    table.get_by_role("button", name="Next turn").click()
    expect(player.locator(".your-turn")).to_have_text("Your turn, Ada")
    expect(player.locator(".your-turn")).to_be_in_viewport()
    player.get_by_role("link", name="Traits").click()
    player.locator(".trait").get_by_text("Perception").click()
    panel, banner = (player.locator(each).bounding_box() for each in (".roller", ".your-turn"))
    assert panel["y"] + panel["height"] <= banner["y"]
    # Far from the first tap, or the two would count as one double tap.
    table.get_by_role("button", name="Next turn").click(position={"x": 5, "y": 5})
    expect(player.locator(".your-turn")).to_have_count(0)


@pytest.mark.django_db(transaction=True)
def test_a_menu_that_opens_upward_is_brought_into_view(monkeypatch, laptop):
    game = Game(monkeypatch)
    game.character("Ada", mortal(), game.player)
    game.storyteller.post("fights:place", name="Ghoul", attacks="Claws 5, damage 4 lethal")
    table = laptop(game.storyteller.user, game.storyteller.url("play:table"))
    table.set_viewport_size({"width": 1280, "height": 260})
    table.locator(".foe").evaluate("foe => foe.scrollIntoView()")

    table.locator(".foe-attack > summary").click()
    expect(table.locator(".foe-attack > form")).to_be_in_viewport(ratio=0.95)
