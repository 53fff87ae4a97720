from datetime import date

import pytest

from tests.game import mortal


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"length": "0"}, "at least 1"),
        ({"length": "121"}, "from 1 to 120 months"),
        ({"length": "two"}, "whole number"),
        ({"unit": "years"}, "Unit must be"),
        ({"start": "03/04/1926"}, "3 April 1926 or 4 March 1926"),
        ({"start": "1 December 9999"}, "calendar ends"),
    ],
)
def test_a_downtime_that_cannot_be_says_why(game, downtime, fields, reason):
    terms = {"length": 3, "unit": "months", "start": "17 March 1926", **fields}
    assert reason in game.storyteller.refusal("downtime:open", **terms)
    assert not game.campaign.downtimes.exists()


@pytest.mark.parametrize("start", ["1 January 1 AD", "31 January 900", "30 October 9999"])
def test_the_ends_of_the_calendar_draw(game, downtime, frayed, start):
    game.storyteller.post("play:set_date", date=start)
    downtime.open(2)
    downtime.resolve([1])
    assert "Month 2" in game.player.reads("downtime:current")
    assert "Fit to play" in game.player.reads("downtime:board")
    assert "gains 1 Sanity" in game.player.reads("downtime:history", frayed)


def test_one_downtime_is_open_at_a_time_and_no_day_is_rested_twice(game, downtime):
    terms = {"length": 1, "start": "1 April 1926"}
    downtime.open(1)
    assert "already open" in game.storyteller.refusal("downtime:open", **terms)
    downtime.resolve()
    assert "up to 17 April 1926" in game.storyteller.refusal("downtime:open", **terms)


def test_players_are_told_when_one_opens(game, downtime):
    downtime.open(2, "weeks")
    assert "A downtime opens: 17 March to 31 March 1926" in game.player.reads("play:table")


def test_undoing_the_opening_calls_a_downtime_off_for_good(game, downtime):
    downtime.open(2)
    game.storyteller.post("downtime:revise", downtime.row, length=4, start="1926-03-17")
    game.storyteller.post("characters:undo", game.last_entry())
    assert not game.campaign.downtimes.exists()
    assert "Open a new one" in game.storyteller.refusal("characters:undo", game.last_entry())


def test_the_opening_stands_while_a_month_does(game, downtime):
    downtime.open(2)
    opening = game.last_entry()
    downtime.resolve()
    assert "Undo those first" in game.storyteller.refusal("characters:undo", opening)
    downtime.undo(1)
    game.storyteller.post("characters:undo", opening)
    assert not game.campaign.downtimes.exists()


def test_an_undo_does_not_take_anyones_plans(game, downtime, ada):
    downtime.open(2)
    opening = game.last_entry()
    downtime.plan(game.player, ada, activity="work", subject="The docks")
    assert "has plans" in game.storyteller.refusal("characters:undo", opening)
    assert "The docks" in game.player.reads("downtime:current")


def test_calling_a_downtime_off_withdraws_its_note(game, downtime):
    downtime.open(2)
    game.storyteller.post("downtime:end_early", downtime.row)
    assert "A downtime opens" not in game.player.reads("characters:log")


def test_a_change_of_length_keeps_the_plans_and_the_months_that_passed(game, downtime, ada):
    st = game.storyteller
    downtime.open(2)
    downtime.plan(game.player, ada, activity="work", subject="The docks")
    downtime.resolve()
    assert "has passed" in st.refusal("downtime:revise", downtime.row, length=2, start="1926-04-01")
    st.post("downtime:revise", downtime.row, length=4, start="1926-03-17")
    assert "Months 2 to 4 Work: The docks" in game.player.reads("downtime:current")
    st.post("downtime:end_early", downtime.row)
    assert (downtime.row.whole.end, downtime.schedule.coming) == (date(1926, 4, 17), [])


def test_the_log_gives_the_end_that_a_downtime_came_to(game, downtime):
    downtime.open(3)
    downtime.resolve()
    game.storyteller.post("downtime:end_early", downtime.row)
    log = game.player.reads("characters:log")
    assert "The downtime has new dates: 17 March to 17 April 1926" in log
    assert "June" not in log


def test_ending_a_downtime_that_never_began_removes_it(game, downtime):
    downtime.open()
    game.storyteller.post("downtime:end_early", downtime.row)
    assert "No downtime is open" in game.player.reads("downtime:current")


def test_a_later_plan_takes_over_and_can_be_dropped(game, downtime, ada):
    downtime.open(4)
    downtime.plan(game.player, ada, activity="study", subject="Latin")
    downtime.plan(game.storyteller, ada, month=3, activity="therapy", analyst="Dr Hale")
    page = game.player.reads("downtime:current")
    assert "Months 1 to 2 Study: Latin" in page
    assert "Months 3 to 4 Psychoanalysis with Dr Hale (5 dice)" in page
    downtime.plan(game.player, ada, month=3, drop="true")
    assert "Months 1 to 4 Study: Latin" in game.player.reads("downtime:current")


def test_advice_on_a_later_plan_counts_what_an_earlier_one_spends(game, downtime):
    eli = game.character("Eli", mortal(4, experience=5), game.player)
    downtime.open()
    downtime.plan(game.player, eli, purchases=["Willpower"])
    downtime.plan(game.player, eli, month=2, purchases=["Drive"])
    assert "costs 3 experience, with 1 to spend" in game.player.reads("downtime:current")


def test_a_preview_rolls_and_writes_nothing(game, downtime, frayed):
    downtime.open()
    last = game.campaign.entries.latest("pk")
    downtime.plan(game.player, frayed, activity="therapy")
    assert "more likely than not" in game.player.reads("downtime:current")
    assert game.campaign.entries.latest("pk") == last


def test_odds_that_take_in_part_of_a_month_are_counted_in_days(game, downtime, ada):
    game.storyteller.edit(ada, "mind.current", 6)
    downtime.open(2, "weeks")
    # The fortnight only banks its days. The die comes with the next fortnight.
    assert "28 days of this plan make reaching Base more" in game.player.reads("downtime:current")


def test_plans_that_are_refused(game, downtime, ada):
    npc = game.character("The Abbot", mortal(), is_npc=True)
    downtime.open()
    downtime.resolve()

    def refusal(**fields):
        fields = {"month": 2, "activity": "therapy", **fields}
        return game.player.refusal("downtime:plan", downtime.row, ada, **fields)

    assert "Nobody treats themselves" in refusal(carer=ada.pk)
    assert "not there to treat" in refusal(carer=npc.pk)
    assert "no longer open" in refusal(month=1)
    assert "no longer open" in refusal(month=4)
    assert "at most 15" in refusal(analyst_dice=99)
    assert not downtime.row.plans.exists()


def test_experience_outside_downtime_waits_for_the_storyteller(game):
    eli = game.character("Eli", mortal(4, experience=4), game.player)
    assert "Willpower 5, for 4" in game.player.reads("characters:sheet", eli)
    game.player.act(eli, "sanity.spend_experience", trait="Willpower")
    assert game.sheet(eli).person.willpower == 4
    assert "Eli asks to raise Willpower to 5, for 4" in game.storyteller.reads("play:table")
    game.storyteller.rule_on(eli, "confirm")
    assert (game.sheet(eli).person.willpower, game.sheet(eli).person.experience) == (5, 0)
