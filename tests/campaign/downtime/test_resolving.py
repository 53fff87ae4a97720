from datetime import date

import pytest
from django.db import connection

from campaign.campaigns.models import Campaign
from campaign.characters import ledger
from campaign.demo.install import install
from campaign.downtime import resolving
from campaign.downtime.models import CharacterMonth
from campaign.downtime.schedule import Schedule
from sanity_rules import registry
from sanity_rules.storyteller.person import Person
from tests.campaign.downtime.conftest import START, Interlude
from tests.game import Game, Visitor, mortal


def current(game, character):
    return game.sheet(character).mind.current


def test_a_month_tapped_twice_or_by_two_storytellers_resolves_once(game, downtime, frayed):
    downtime.open()
    downtime.resolve([1], month=1, key="same")
    downtime.resolve(month=1, key="same")
    game.join("storyteller").post("downtime:resolve", downtime.row, month=1, all="true")
    assert (downtime.today, current(game, frayed)) == (date(1926, 4, 17), 3)


def test_a_month_that_fails_for_one_character_is_written_for_none(
    game, downtime, frayed, ben, monkeypatch
):
    record = ledger.record

    def fail_for_ben(seat, character, *args):
        if character == ben:
            raise OSError("The disk is full.")
        return record(seat, character, *args)

    downtime.open()
    monkeypatch.setattr(ledger, "record", fail_for_ben)
    with pytest.raises(OSError, match="disk"):
        downtime.resolve([1])
    assert (downtime.today, current(game, frayed), downtime.schedule.months) == (START, 2, {})


def test_two_fortnights_in_separate_downtimes_are_a_month(game, downtime, frayed):
    downtime.open(2, "weeks")
    downtime.resolve()
    assert "14 days of rest carry over" in game.player.reads("downtime:current")
    downtime.open(14, "days")
    downtime.resolve([2])
    assert (downtime.today, current(game, frayed)) == (date(1926, 4, 14), 3)


def test_a_late_player_still_plans_and_is_resolved_once(game, downtime, frayed):
    downtime.open(2)
    downtime.resolve(held_out=[frayed.pk])
    downtime.resolve()
    assert "Held out of months 1 to 2" in game.player.reads("downtime:current")
    downtime.plan(game.player, frayed, month=2, activity="work")
    stage = downtime.stage(frayed)
    downtime.answer(game.storyteller, frayed, [1], word="roll")
    downtime.answer(game.storyteller, frayed, word="roll", stage=stage)
    assert (downtime.today, current(game, frayed)) == (date(1926, 5, 17), 3)
    dates = frayed.entries.filter(topic="downtime").order_by("pk").values_list("date", flat=True)
    assert list(dates) == [date(1926, 4, 17), date(1926, 5, 17)]


def test_a_newcomer_owes_no_month_from_before_their_time(game, downtime):
    downtime.open(2)
    downtime.resolve()
    game.character("Flo", mortal(), game.player)
    page = game.player.reads("downtime:current")
    assert "Held out" not in page
    assert "Month 2 · no plan sent" in page


def test_undo_takes_back_a_month_with_its_late_part_and_it_can_be_resolved_again(
    game, downtime, frayed
):
    downtime.open()
    downtime.resolve(held_out=[frayed.pk])
    downtime.answer(game.storyteller, frayed, [1], word="roll")
    downtime.undo(1)
    assert (downtime.today, current(game, frayed)) == (START, 2)
    downtime.resolve([2])
    assert (downtime.today, current(game, frayed)) == (date(1926, 4, 17), 3)


def test_undo_after_resolving_all_takes_back_only_the_last_month(game, downtime, frayed):
    downtime.open()
    downtime.resolve([1], [1], [1], all="true")
    downtime.undo(3)
    assert (downtime.today, current(game, frayed)) == (date(1926, 5, 17), 4)
    assert downtime.schedule.coming == [3]


def test_one_characters_month_undone_tried_again_and_restored_counts_once(game, downtime, frayed):
    st = game.storyteller
    downtime.open(1)
    downtime.resolve([1])
    st.post("characters:undo", game.last_entry(frayed))
    the_undo = game.last_entry(frayed)
    downtime.answer(st, frayed, [2], word="roll")
    st.post("characters:undo", the_undo, agreed=f"1-{game.last_entry(frayed).pk}")
    assert current(game, frayed) == 3
    assert "Held out" not in st.reads("downtime:current")


def test_the_date_never_goes_back_for_a_month(game, downtime):
    downtime.open(1)
    game.storyteller.post("play:set_date", date="1 May 1926")
    downtime.resolve()
    assert downtime.today == date(1926, 5, 1)


def test_real_dice_go_to_whoever_rolls_them_month_after_month(game, downtime, frayed):
    st, player = game.storyteller, game.player
    downtime.open(2)
    downtime.plan(player, frayed, activity="therapy", analyst_dice=3)
    downtime.resolve(all="true", real_dice="true")

    def refusal(visitor, **fields):
        stage = downtime.stage(frayed)
        return visitor.refusal("downtime:answer", downtime.row, frayed, stage=stage, **fields)

    assert "waiting for the Storyteller" in player.reads("downtime:current")
    assert "Storyteller rolls first" in refusal(player, faces="9 9 9")
    assert "needs 3 dice" in refusal(st, faces="9 9")
    downtime.answer(st, frayed, faces="9 8 2")
    assert "2 Gain dice" in player.reads("downtime:current")
    stage = downtime.stage(frayed)
    downtime.answer(player, frayed, faces="2 3")
    downtime.answer(player, frayed, faces="2 3", stage=stage)
    assert current(game, frayed) == 2
    downtime.answer(player, frayed, faces="10")
    assert current(game, frayed) == 4
    assert "typed" in player.reads("downtime:current")
    downtime.answer(st, frayed, [2, 2, 2], [4], word="roll")
    assert current(game, frayed) == 5


def test_a_player_cannot_type_where_the_server_rolls_for_players(game, downtime, frayed):
    game.campaign.typed_dice = False
    game.campaign.save()
    downtime.open(1)
    downtime.resolve(real_dice="true")
    asked = {"stage": downtime.stage(frayed), "faces": "1"}
    assert "server rolls" in game.player.refusal("downtime:answer", downtime.row, frayed, **asked)


@pytest.mark.parametrize(("word", "permanent"), [("confirm", 0), ("spare", 1)])
def test_a_month_that_would_end_a_character_waits_for_a_word(db, monkeypatch, word, permanent):
    game = Game(monkeypatch, "virtue")
    person = Person(abilities={"Cthonic Lore": 1}, experience=2)
    dev = game.character("Dev", game.campaign.system.sheet(person), game.player)
    downtime = Interlude(game)
    downtime.open(2)
    downtime.plan(game.player, dev, purchases=["Cthonic Lore"])
    downtime.resolve(all="true")
    assert game.sheet(dev).mind.permanent == 1
    assert "Month 1 would end Dev" in game.storyteller.reads("downtime:current")
    seen = game.player.reads("downtime:current")
    assert "waiting for the Storyteller" in seen
    assert "raises" not in seen
    downtime.answer(game.storyteller, dev, word=word)
    assert game.sheet(dev).mind.permanent == permanent
    assert dev.entries.filter(topic="downtime").count() == 1


def test_every_systems_example_campaign_plans_and_resolves(db):
    storyteller, player = install()
    campaigns = Campaign.objects.order_by("system_key")
    assert tuple(each.system_key for each in campaigns) == registry.KEYS
    for campaign in campaigns:
        st, own = Visitor(campaign, storyteller), Visitor(campaign, player)
        st.send("downtime:open", length=6, unit="weeks", start=campaign.today)  # unless one is
        row = campaign.downtimes.latest("pk")
        character = campaign.characters.filter(player__user=player, standing="active").first()
        own.post("downtime:plan", row, character, month=1)
        assert "The odds" in own.reads("downtime:current")
        assert "on average" in st.reads("downtime:current")
        st.post("downtime:resolve", row, month=1, all="true")
        assert f"Month {len(row.spans)}" in own.reads("downtime:report", row)
        assert "to play" in st.reads("downtime:board")
        assert "approved for play" in own.reads("downtime:history", character)


def test_a_month_that_passes_while_the_page_is_read_is_left_for_its_next_drawing(
    game, downtime, ada
):
    downtime.open()
    downtime.resolve()
    interruptions = [1]

    def pass_a_month_between_queries(execute, sql, *args):
        if CharacterMonth._meta.db_table in sql and interruptions:
            interruptions.clear()
            with game.locked() as seat:
                resolving.pass_months(Schedule(seat, downtime.row), 1)
        return execute(sql, *args)

    with connection.execute_wrapper(pass_a_month_between_queries):
        assert "1 of 3 months passed" in game.storyteller.reads("downtime:current")
    assert "2 of 3 months passed" in game.storyteller.reads("downtime:current")
