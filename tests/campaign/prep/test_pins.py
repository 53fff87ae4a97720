"""Pages pinned to the Table."""

from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaign.prep import pins
from tests import pages


def pinned(game, title):
    page = pages.write(game.storyteller, title, "For them", "For me")
    game.storyteller.post("prep:pin", page.key, pinned="true")
    return page


def queries_of_table(game):
    with CaptureQueriesContext(connection) as queries:
        game.storyteller.get("play:table")
    return len(queries)


def test_pins_are_in_order_and_for_storytellers_only(game):
    last, *_ = [pinned(game, title) for title in ("10 Dawn", "2 Supper", "Émile", "Zoe")]
    pages.show(game.storyteller, last)
    assert "2 Supper 10 Dawn Émile Zoe" in game.join("storyteller").reads("play:table")
    assert "data-beside" not in game.player.get("play:table").content.decode()
    assert "For them For Storytellers only For me" in game.storyteller.reads(
        "prep:beside", last.key
    )


def test_pins_cost_the_table_one_query_and_none_once_they_are_gone(game):
    idle = queries_of_table(game)
    first, _ = pinned(game, "One"), pinned(game, "Two")
    assert queries_of_table(game) == idle + 1
    game.storyteller.post("prep:pin", first.key, pinned="false")
    assert "One" not in game.storyteller.reads("play:table")
    game.storyteller.post("prep:unpin_all")
    assert queries_of_table(game) == idle


def test_a_deleted_page_leaves_the_table(game):
    game.storyteller.post("casebook:delete", pinned(game, "The cellar").key)
    assert "data-beside" not in game.storyteller.get("play:table").content.decode()


def test_there_is_a_limit(game, monkeypatch):
    monkeypatch.setattr(pins, "MAX_PINS", 1)
    game.storyteller.post("prep:pin", pinned(game, "One").key)
    another = pages.write(game.storyteller, "Two")
    assert "Unpin some first" in game.storyteller.refusal("prep:pin", another.key)
