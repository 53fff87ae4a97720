"""Months that someone was held out of, and months that are undone and brought back."""

from datetime import date

import pytest


def test_the_server_rolls_the_rest_of_one_month_and_not_one_held_out(game, downtime, frayed):
    downtime.open()
    downtime.resolve(real_dice="true")
    downtime.resolve(real_dice="true")
    downtime.resolve(held_out=[frayed.pk])
    downtime.answer(game.storyteller, frayed, [1], word="roll")
    assert "Month 2: real dice" in game.player.reads("downtime:current")
    downtime.answer(game.storyteller, frayed, [1], word="roll_all")
    assert "Held out of month 3" in game.player.reads("downtime:current")
    assert game.sheet(frayed).mind.current == 4


def test_the_sheet_says_that_real_dice_are_waiting(game, downtime, frayed):
    hint = "A month of Ada's downtime is not finished"
    downtime.open()
    downtime.resolve(real_dice="true")
    assert hint in game.player.reads("characters:sheet", frayed)
    downtime.answer(game.player, frayed, faces="1")
    assert hint not in game.player.reads("characters:sheet", frayed)


def test_an_owed_month_is_shown_until_settled_and_comes_first(game, downtime, frayed):
    st, owed = game.storyteller, "earlier downtime: 17 March to 17 April 1926"
    downtime.open(1)
    downtime.resolve(held_out=[frayed.pk])
    old, stage = downtime.row, downtime.stage(frayed)
    downtime.open(1)
    downtime.resolve()
    assert owed in st.reads("downtime:current")
    assert owed in game.player.reads("downtime:current")
    too_soon = {"word": "roll", "stage": downtime.stage(frayed)}
    assert "comes first" in st.refusal("downtime:answer", downtime.row, frayed, **too_soon)
    game.dice.load([1])
    st.post("downtime:answer", old, frayed, word="roll", stage=stage)
    assert owed not in game.player.reads("downtime:current")
    downtime.answer(st, frayed, [1], word="roll")
    assert game.sheet(frayed).mind.current == 4


def test_an_earlier_downtime_cannot_be_opened_again_behind_a_later_one(game, downtime, ada):
    st = game.storyteller
    downtime.open(1)
    downtime.resolve()
    old, month = downtime.row, downtime.schedule.months[1]
    downtime.open(1)
    assert "another follows it" in st.refusal("characters:undo", month.entry_id)
    assert "another follows it" in st.refusal("downtime:revise", old, length=2, start="1926-03-17")
    st.post("downtime:end_early", downtime.row)
    downtime.undo(1)
    assert downtime.today == date(1926, 3, 17)


def test_a_month_undone_resolved_again_and_brought_back_counts_once(game, downtime, frayed):
    downtime.open()
    downtime.resolve([1])
    downtime.undo(1)
    the_undo = game.last_entry()
    downtime.resolve([2])
    downtime.undo_entry(the_undo)
    assert game.sheet(frayed).mind.current == 3
    assert frayed.entries.filter(topic="downtime", undone=False).count() == 1
    assert (downtime.today, downtime.schedule.coming) == (date(1926, 4, 17), [2, 3])


def test_a_month_cannot_be_brought_back_once_its_downtime_has_dropped_it(game, downtime, frayed):
    downtime.open(2)
    downtime.resolve([1], [1], all="true")
    downtime.undo(2)
    the_undo = game.last_entry()
    game.storyteller.post("downtime:end_early", downtime.row)
    assert "cannot be brought back" in downtime.undo_entry(the_undo).content.decode()
    assert game.sheet(frayed).mind.current == 3


def test_undoing_a_first_month_takes_the_later_ones_though_the_date_was_past(
    game, downtime, frayed
):
    downtime.open()
    game.storyteller.post("play:set_date", date="1 May 1927")
    downtime.resolve([9], [1], [1], all="true")
    downtime.undo_entry(downtime.schedule.months[1].entry)
    assert (downtime.schedule.coming, game.sheet(frayed).mind.current) == ([1, 2, 3], 2)


@pytest.mark.parametrize("whose", ["the table's", "one character's"])
def test_a_month_is_not_undone_alone_from_under_later_ones(game, downtime, frayed, whose):
    downtime.open(2)
    downtime.resolve([1], [1], all="true")
    months = game.campaign.entries.filter(topic="downtime")
    first = months.filter(character=None if whose == "the table's" else frayed).earliest("pk")
    assert "Undo only this" not in game.storyteller.reads("characters:undo_page", first)
