import re

import pytest

from tests.game import mortal


def pages(visitor, downtime, character):
    routes = [("current",), ("report", downtime.row), ("board",), ("history", character)]
    return " ".join(
        visitor.get(f"downtime:{name}", *args).content.decode() for name, *args in routes
    )


def test_nothing_on_a_patients_pages_depends_on_the_analysts_sheet(game, downtime, frayed, ben):
    def seen():
        return re.sub(r'data-(csrf|key|cue)="\w+"', "", pages(game.player, downtime, frayed))

    downtime.open()
    downtime.plan(game.player, frayed, activity="therapy", carer=ben.pk)
    before, true_odds = seen(), game.storyteller.reads("downtime:current", character=frayed.pk)
    game.storyteller.edit(ben, "person.abilities.Psychoanalysis", 3)
    assert game.storyteller.reads("downtime:current", character=frayed.pk) != true_odds
    game.storyteller.act(ben, "sanity.derange", name="Mania", months=2, penalty=2)
    assert seen() == before


def test_the_analysts_dice_are_the_storytellers_alone(game, downtime, frayed, ben):
    downtime.open(1)
    downtime.plan(game.player, frayed, activity="therapy", carer=ben.pk)
    downtime.resolve([7], [9], [9])
    assert "The analyst: 1 die" in game.storyteller.reads("downtime:report", downtime.row)
    assert "The analyst:" not in pages(game.player, downtime, frayed)


def test_a_player_sees_only_their_own_characters_even_where_sheets_are_open(
    game, downtime, ada, ben
):
    game.campaign.open_sheets = True
    game.campaign.save()
    downtime.open()
    downtime.plan(game.other, ben, activity="study", subject="Forgery")
    downtime.resolve()
    assert "Forgery" not in pages(game.player, downtime, ada)
    assert "Ben" not in game.player.reads("downtime:board")
    assert game.player.send("downtime:plan", downtime.row, ben, month=2).status_code == 404


def test_a_secret_character_treats_without_being_named(game, downtime, frayed):
    abbot = game.character("The Abbot", mortal(), is_npc=True)
    downtime.open()
    downtime.plan(game.storyteller, frayed, activity="therapy", carer=abbot.pk)
    downtime.plan(game.player, frayed, activity="therapy", carer="same")
    downtime.resolve([2], [9])
    assert "with The Abbot" in game.storyteller.reads("downtime:report", downtime.row)
    assert "Abbot" not in pages(game.player, downtime, frayed) + game.player.reads("characters:log")


def test_hidden_sanity_hides_odds_advice_figures_and_the_chart(game, downtime, ada):
    game.set_options(hidden_sanity=True)
    downtime.open()
    downtime.resolve([1])
    seen = pages(game.player, downtime, ada)
    for giveaway in ("The odds", "Already at", "stayed at", "history-chart", "Sanity 7"):
        assert giveaway not in seen
        assert giveaway in pages(game.storyteller, downtime, ada) + game.storyteller.reads(
            "downtime:current", character=ada.pk
        )


@pytest.mark.parametrize("route", ["revise", "end_early", "penalty", "resolve", "offer_tome"])
def test_only_a_storyteller_runs_it(game, downtime, route):
    downtime.open()
    assert game.player.send(f"downtime:{route}", downtime.row, month=1).status_code == 403
    assert game.outsider.send(f"downtime:{route}", downtime.row, month=1).status_code == 404


def test_a_player_cannot_resolve_their_own_held_month(game, downtime, frayed):
    downtime.open()
    downtime.resolve(held_out=[frayed.pk])
    for fields in ({"word": "roll"}, {"faces": "1"}):
        stage = downtime.stage(frayed)
        refusal = game.player.refusal(
            "downtime:answer", downtime.row, frayed, stage=stage, **fields
        )
        assert "Storyteller" in refusal
