import re
from datetime import date

import pytest

from campaign.downtime import history
from campaign.downtime.axis import Axis
from tests.game import mortal


def test_the_board_says_who_is_fit_and_when(game, downtime, ada, ben):
    game.storyteller.act(ben, "sanity.derange", name="Mania", months=4, penalty=2)
    game.storyteller.act(ben, "sanity.derange", name="Fugue", months=1, penalty=1)
    downtime.open()
    downtime.plan(game.other, ben, month=2, activity="therapy", carer=ada.pk)
    board = game.storyteller.reads("downtime:board")
    assert "Ada Fit to play To treat Ben 17 April to 17 June 1926" in board
    assert "Ben Fit on 17 July 1926 Insane: Mania 17 March to 17 July 1926" in board


def test_the_board_leaves_out_what_ended_over_a_year_ago_until_asked(game, downtime, ada):
    game.storyteller.act(ada, "sanity.derange", name="Mania", months=1, penalty=2)
    game.storyteller.post("play:set_date", date="1 January 1930")
    assert "Insane: Mania" not in game.player.reads("downtime:board")
    assert "Derangement: Mania" in game.player.reads("downtime:board")
    assert "Insane: Mania" in game.player.reads("downtime:board", all="")


def test_the_history_draws_each_step_with_its_cause_and_forgets_what_was_undone(
    game, downtime, frayed
):
    downtime.open(2)
    downtime.resolve([1], [1], all="true")
    downtime.undo(2)
    page = game.player.get("downtime:history", frayed).content.decode()
    assert re.findall(r'<circle cx="([\d.]+)%" cy="([\d.]+)%"', page) == [
        ("0.0", "30.0"),
        ("0.0", "80.0"),
        ("100.0", "70.0"),
    ]
    table = game.player.reads("downtime:history", frayed)
    assert "3 (+1) Base 7 Ceiling 7 17 April 1926" in table
    assert "From rest, Ada gains 1 Sanity" in table


def test_a_long_history_comes_in_pages_that_lose_no_step(game, ada, monkeypatch):
    monkeypatch.setattr(history, "PAGE", 3)
    for value in (6, 4, 3, 1):
        game.storyteller.edit(ada, "mind.current", value)
    with game.locked() as seat:
        latest = history.show_history(seat, ada)
        earlier = history.show_history(seat, ada, latest.earlier)
    steps = [(point.gauge.value, point.change) for point in (*earlier.points, *latest.points)]
    assert steps == [(7, None), (6, -1), (4, -2), (3, -1), (1, -2)]
    assert earlier.earlier is None


@pytest.mark.parametrize(
    ("end", "labels"),
    [
        (date(1926, 3, 20), []),
        (date(1926, 6, 17), ["Apr 1926", "May 1926", "Jun 1926"]),
        (date(1927, 3, 17), ["Apr 1926", "Jul 1926", "Oct 1926", "Jan 1927"]),
        (date(1936, 3, 17), ["1928", "1930", "1932", "1934", "1936"]),
    ],
)
def test_an_axis_has_a_few_round_ticks(end, labels):
    assert [label for _, label in Axis(date(1926, 3, 17), end).ticks] == labels


@pytest.mark.parametrize(("route", "queries"), [("current", 15), ("board", 11)])
@pytest.mark.parametrize("size", [1, 6])
def test_queries_do_not_grow_with_the_party(
    game, downtime, django_assert_num_queries, route, queries, size
):
    for number in range(size):
        game.character(f"Patient {number}", mortal())
    downtime.open(size + 2)
    downtime.resolve()
    with django_assert_num_queries(queries):
        game.storyteller.get(f"downtime:{route}")
