"""Working off a Derangement, the campaign's analysts, and a player's own lines."""

import pytest

from tests.campaign.downtime.conftest import START
from tests.game import Game, mortal
from tests.sanity_rules.virtue import cast

THERAPY = {"activity": "therapy", "derangement": "1", "analyst_dice": 3}


@pytest.fixture(params=["sanity", "virtue"])
def game(request, db, monkeypatch):
    return Game(monkeypatch, request.param)


@pytest.fixture
def ada(game, downtime):
    """With nothing to regain, and Prey to work off in 5 successes."""
    key = game.campaign.system_key
    ada = game.character("Ada", mortal() if key == "sanity" else cast.sheet(5), game.player)
    game.storyteller.act(ada, f"{key}.derange", name="Prey")
    game.storyteller.edit(ada, "mind.derangements.1.target", 5)
    downtime.open(3)
    return ada


def prey(game, ada):
    each = game.sheet(ada).mind.derangements["1"]
    return each.progress, each.worked_off


def test_from_the_plan_to_the_end_and_back_again(game, downtime, ada):
    downtime.plan(game.player, ada, activity="therapy")
    assert "Working off Prey" in game.player.reads("downtime:current")
    downtime.plan(game.player, ada, **THERAPY)
    page = game.player.reads("downtime:current")
    assert "(3 dice), to work off a Derangement" in page
    assert "goes to Prey, now at 0 of 5 successes" in page
    assert (
        "4 months of this plan make the end of Prey more likely than not, which is longer" in page
    )
    assert "That is by 17 July 1926." in page
    assert "Rid of Prey" in game.storyteller.reads("downtime:current")

    downtime.resolve([6, 7, 8])
    assert "3 of 5 worked off" in game.player.reads("downtime:board")
    downtime.resolve([9, 9, 9])
    assert prey(game, ada) == (5, START.replace(month=5))
    page = game.player.reads("downtime:current")
    assert "3 successes against Prey: 5 of 5. Ada has worked it off." in page
    assert "That Derangement is gone" in page
    assert "What sets it off" not in game.player.reads("characters:sheet", ada)

    downtime.undo(2)
    assert prey(game, ada) == (3, None)
    undo = game.campaign.entries.filter(reverses__isnull=False).latest("pk")
    assert downtime.undo_entry(undo).status_code == 200
    assert prey(game, ada) == (5, START.replace(month=5))


@pytest.mark.parametrize("how", ["worked off", "undone"])
def test_a_derangement_that_goes_in_mid_plan(game, downtime, ada, how):
    downtime.plan(game.player, ada, **THERAPY)
    if how == "undone":
        given = next(e for e in ada.entries.order_by("pk") if "deranged" in str(e.trace))
        assert downtime.undo_entry(given).status_code == 200
    else:
        action = {"sanity": "sanity.work_off", "virtue": "virtue.lift"}[game.campaign.system_key]
        game.storyteller.act(ada, action, derangement="1")
    page = game.player.reads("downtime:current")
    assert "That Derangement is gone" in page
    assert "Rid of" not in page
    downtime.resolve()
    assert "That Derangement is gone" in game.storyteller.reads("downtime:report", downtime.row)


def test_another_character_treats_without_showing_their_dice(game, downtime, ada):
    sheet = game.sheet(ada)
    ben = game.character(
        "Ben", sheet.with_person(sheet.person.with_ability("Medicine", 1)), game.other
    )
    downtime.plan(game.player, ada, **THERAPY, carer=ben.pk)
    assert "these odds suppose 5 dice" in game.player.reads("downtime:current")
    downtime.resolve([8, 8])
    assert prey(game, ada) == (2, None)
    assert "The analyst:" not in game.player.reads("downtime:current")


@pytest.mark.parametrize("game", ["sanity"], indirect=True)
def test_hidden_sanity_shows_the_progress_and_no_odds(game, downtime, ada):
    game.set_options(hidden_sanity=True)
    downtime.plan(game.player, ada, **THERAPY)
    downtime.resolve([6, 7, 2], [4])
    page = game.player.reads("downtime:current")
    assert "2 successes against Prey: 2 of 5" in page
    assert not any(words in page for words in ("The odds", "Already at", "Sanity stayed"))


def test_a_plan_follows_its_listed_analyst_and_outlives_them(game, downtime, ada):
    st = game.storyteller
    st.post("play:put_on_list", "analysts", name="The Larches", dice=2, is_institution="true")
    assert game.player.refusal("play:put_on_list", "analysts", name="A quack", dice=15)
    downtime.plan(game.player, ada, **THERAPY, analyst_id="The Larches")
    downtime.resolve([6, 2])
    st.post("play:put_on_list", "analysts", replacing="The Larches", name="The Elms", dice=4)
    page = game.player.reads("downtime:current")
    assert "Months 2 to 3 Psychoanalysis with The Elms (4 dice)" in page
    assert "Psychoanalysis with The Larches (2 dice)" in page
    downtime.resolve([6, 2, 2, 2])
    st.post("play:remove_from_list", "analysts", name="The Elms")
    assert "Month 3 Psychoanalysis with The Larches (2 dice)" in game.player.reads(
        "downtime:current"
    )
    downtime.resolve([6, 2])


def test_a_players_lines_join_their_report(game, downtime, ada):
    downtime.resolve()
    write = ("downtime:write_diary", downtime.row, ada)
    game.player.post(*write, value="I walked <far>.\r\nIt rained.", was="")
    for page in (("downtime:current",), ("downtime:report", downtime.row)):
        assert "I walked <far>. It rained." in game.storyteller.reads(*page)
        assert "I walked <far>. It rained." in game.player.reads(*page)
        assert "I walked" not in game.other.reads(*page)
    assert game.other.send(*write, value="Mine now").status_code == 404
    assert game.storyteller.send(*write, value="Typed blind", was="").status_code == 409
    assert "What the months were like" in game.player.refusal(*write, value="x" * 4001)
    downtime.undo(1)
    assert "I walked" in game.player.reads("downtime:current")
    game.player.post(*write, value=" ")
    assert not downtime.row.diaries.exists()
