"""The log's filter by game session."""

import re
from datetime import timedelta

from django.db.models import F


def note(game, text):
    game.storyteller.post("characters:note", text=f"<{text}>", reader="table")


def begin(game, *present):
    game.storyteller.post("play:begin_session", characters=[each.pk for each in present])
    return game.last_entry()


def end(game, **awards):
    game.storyteller.post("play:end_session", **awards)
    return game.last_entry()


def undo(game, entry):
    game.storyteller.post("characters:undo", entry)
    return game.last_entry()


def notes_of(game, session):
    page = game.player.reads("characters:log", session=session, topic="note")
    return re.findall(r"<(\w+)>", page)[::-1]


def test_each_game_session_has_its_own_entries(game):
    note(game, "before")
    begin(game)
    note(game, "first")
    end(game)
    note(game, "between")
    begin(game)
    note(game, "second")
    assert [notes_of(game, number) for number in (1, 2, 3)] == [["first"], ["second"], []]
    assert notes_of(game, "") == ["before", "first", "between", "second"]


def test_attendance_and_awards_belong_to_their_game_session(game, ada, ben):
    begin(game, ada)
    award = "storyteller.award_experience"
    end(game, awards=award, characters=ada.pk, **{f"{award}:points": 3})
    game.storyteller.edit(ben, "person.concept", "Later")
    page = game.storyteller.reads("characters:log", session=1)
    assert "Ben is absent" in page
    assert "3 experience" in page
    assert "Later" not in page


def test_an_undone_end_takes_in_what_followed_until_it_is_redone(game):
    begin(game)
    note(game, "first")
    ending = end(game)
    note(game, "after")
    undoing = undo(game, ending)
    assert notes_of(game, 1) == ["first", "after"]
    undo(game, undoing)
    assert notes_of(game, 1) == ["first"]


def test_a_beginning_made_again_that_evening_counts_from_the_first(game):
    beginning = begin(game)
    note(game, "early")
    undo(game, beginning)
    assert notes_of(game, 1) == []
    begin(game)
    note(game, "late")
    assert notes_of(game, 1) == ["early", "late"]


def test_last_weeks_mistaken_beginning_does_not_count(game):
    undo(game, begin(game))
    note(game, "between")
    game.campaign.entries.update(created=F("created") - timedelta(days=7))
    begin(game)
    note(game, "played")
    assert notes_of(game, 1) == ["played"]
