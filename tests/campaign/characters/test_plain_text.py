"""A result as plain text."""

import pytest

from campaign.campaigns.access import seat_of, whole_table
from campaign.characters.plain_text import as_text
from campaign.characters.reading import LogFilter, log_page
from campaign.characters.summaries import summarised
from tests.game import Game, mortal
from tests.sanity_rules.warp import cast as warp


@pytest.fixture
def ada(game):
    return game.character("Ada <b> & Co", mortal(willpower=7), game.player)


def newest(game, visitor=None):
    game.campaign.refresh_from_db()
    seat = seat_of(visitor.user, game.campaign.pk) if visitor else whole_table(game.campaign)
    return summarised(seat, log_page(seat, LogFilter()))[0]


def face(game, ada, horror):
    game.dice.load([3, 3, 3, 3, 3, 2, 2], [9, 9, 2, 2, 2, 2], [8, 4])
    game.call(horror, ada, now="true", audience="table")


def test_a_result_is_its_horror_its_sentences_and_its_dice(game, ada, deep_one):
    face(game, ada, deep_one)
    assert as_text(newest(game, game.player)).splitlines() == [
        "something dreadful",
        "Ada <b> & Co fails, and loses 2 Sanity. Ada <b> & Co understands, and is Shaken: "
        "\N{MINUS SIGN}2 dice for 1 turn. Sanity 5.",
        "Step 1, Sanity: 7 dice [3 3 3 3 3 2 2]",
        "Step 3, Wits: 2 dice at difficulty 6: 1 success [8 4]",
    ]
    assert "Step" not in as_text(newest(game, game.player), with_dice=False)


def test_it_holds_only_what_its_reader_may_know(game, ada, deep_one):
    face(game, ada, deep_one)
    whole, public = as_text(newest(game, game.storyteller)), as_text(newest(game))
    for secret in ("Deep One", "[9 9 2 2 2 2]"):
        assert secret in whole
        assert secret not in public


def test_an_undo_quotes_what_it_took_back_and_that_is_marked(game, ada, deep_one):
    face(game, ada, deep_one)
    game.storyteller.post("characters:undo", game.last_entry(ada))
    undo = newest(game)
    assert as_text(undo).splitlines()[-1].startswith("> Ada <b> & Co fails")
    assert as_text(undo.original).endswith("\n(undone)")


def test_a_called_roll_has_a_line_for_each_character(game, ada):
    ben = game.character("Ben", mortal(), game.other)
    game.storyteller.post("play:call_roll", traits="Wits", difficulty=7)
    game.player.answer(ada, faces="7 9")
    assert "Rolled: 1 of 2." in as_text(newest(game))
    game.other.answer(ben, faces="1 6")
    assert as_text(newest(game)).splitlines() == [
        "Wits · difficulty 7",
        "Ada <b> & Co succeeds.",
        "Ada <b> & Co: 2 successes",
        "Ben: botches",
    ]
    assert as_text(newest(game).details[0]).endswith("[7 9] (typed)")


def test_gentler_words_are_used_outside_a_page_too(db, monkeypatch):
    game = Game(monkeypatch, "warp")
    game.dice.load([6, 6], [1, 1, 1, 1])
    game.call(game.horror(dice=2), game.character("Ada", warp.sheet()), now="true")
    assert "Madness" in as_text(newest(game, game.storyteller))
    game.campaign.gentle_words = True
    game.campaign.save(update_fields=["gentle_words"])
    assert "Madness" not in as_text(newest(game, game.storyteller))
