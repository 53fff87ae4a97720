"""Requests and held results in real browsers."""

from playwright.sync_api import expect

from tests.browser.test_table import tap
from tests.game import Game, mortal


def test_a_request_a_held_result_and_the_brink(server, monkeypatch, laptop, phone):
    game = Game(monkeypatch)
    ada = game.character("Ada", mortal(willpower=4, experience=30), game.player)
    horror = game.horror("The Bride", factor="0/4", revealed=True)
    for trait in ("Strength", "Wits", "Courage"):
        game.player.act(ada, "sanity.spend_experience", trait=trait)
    game.dice.load([9] * 4)
    game.call(horror, ada, now="true")
    player = phone(game.player.user, game.player.url("characters:sheet", ada))
    table = laptop(game.storyteller.user, game.storyteller.url("play:table"))
    latest = player.locator(".latest .entry").first

    tap(table, "Refuse", table.locator(".waiting", has_text="Courage"))
    expect(latest).to_contain_text("refuses Ada's request")
    expect(player.locator(".request")).to_have_count(2)

    game.call(horror, ada)
    player.reload()
    game.dice.load([1] * 4, [9] * 4)
    tap(player, "Roll", player.locator(".pinned"))
    expect(player.locator(".pinned")).to_contain_text("This has no result yet")
    expect(latest).to_be_hidden()
    expect(table.locator(".mercy")).to_contain_text("The player is told only that smaller loss")

    game.dice.is_free = True
    tap(table, "Leave at the brink")
    expect(latest).to_contain_text("Ada fails")
    assert game.sheet(ada).mind.current == 1


def test_the_players_table_shows_no_earlier_result_under_a_held_one(server, monkeypatch, phone):
    game = Game(monkeypatch)
    ada = game.character("Ada", mortal(willpower=4), game.player)
    ben = game.character("Ben", mortal(willpower=4), game.other)
    horror = game.horror("The Bride", factor="0/4")
    game.dice.load([9] * 4, [9] * 4)
    game.call(horror, ada, ben, now="true", audience="table")
    game.dice.load([1] * 4, [9] * 4)
    game.call(horror, ada, now="true")
    player = phone(game.player.user, game.player.url("play:table"))
    hers, his = (player.locator(f"#entry-{game.last_entry(each).pk}") for each in (ada, ben))
    expect(his).to_be_visible()
    expect(hers).to_be_hidden()

    game.storyteller.rule_on(ada, "confirm")
    expect(hers).to_be_visible()
