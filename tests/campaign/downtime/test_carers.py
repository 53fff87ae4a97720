from dataclasses import replace

import pytest

from sanity_rules.warp.sheet import Person
from tests.campaign.downtime.conftest import Interlude
from tests.game import Game, mortal
from tests.sanity_rules.warp import cast as warp


def test_a_retired_analyst_leaves_a_month_of_rest_and_everyone_is_told(game, downtime, frayed, ben):
    downtime.open(1)
    resting = game.player.reads("downtime:current").partition("The odds")[2]
    downtime.plan(game.player, frayed, activity="therapy", carer=ben.pk)
    game.storyteller.post("characters:retire", ben)
    for visitor in (game.player, game.storyteller):
        assert "Month 1 Rest The carer, Ben, cannot treat" in visitor.reads("downtime:current")
    assert game.player.reads("downtime:current").partition("The odds")[2] == resting
    downtime.resolve([9])
    assert "carer could not treat anyone" in game.player.reads("downtime:current")
    assert "reated" not in game.storyteller.reads("downtime:board")


def test_an_incapacitated_analyst_treats_once_healed(game, downtime, frayed, ben):
    downtime.open(2)
    downtime.plan(game.player, frayed, activity="therapy", carer=ben.pk)
    game.storyteller.edit(ben, "person.wounds.bashing", 7)
    page = game.player.reads("downtime:current")
    assert "Month 1 Rest The carer, Ben, cannot treat" in page
    assert "Month 2 Psychoanalysis with Ben" in page
    assert "Ada counts on Ben" in game.other.reads("downtime:current")
    downtime.resolve([9], [7], [1], [9], all="true")
    assert game.sheet(frayed).mind.current == 3


@pytest.mark.parametrize("damage", [0, 99])
def test_in_warp_a_carer_who_is_gone_or_down_heals_nobody(db, monkeypatch, damage):
    game = Game(monkeypatch, "warp", care=True)
    patient = game.character("Pim", warp.sheet(madness=2), game.player)
    carer = game.character("Noor", warp.sheet(person=replace(Person(), damage=damage)), game.other)
    downtime = Interlude(game)
    downtime.open(1)
    downtime.plan(game.player, patient, activity="madness", carer=carer.pk)
    if not damage:
        game.storyteller.post("characters:retire", carer)
    downtime.resolve()
    assert game.sheet(patient).mind.madness == 2


def test_the_analyst_is_remembered_through_a_change_of_activity(game, downtime, ada, ben):
    downtime.open(2)
    therapy = {"activity": "therapy", "analyst": "Dr Hale", "analyst_dice": 8}
    downtime.plan(game.player, ada, month=2, carer=ben.pk, **therapy)
    downtime.plan(game.player, ada, carer="", **therapy)
    for month in (1, 2):
        downtime.plan(game.player, ada, month, activity="work")
        assert "Psychoanalysis with" in game.player.reads("downtime:current")
        downtime.plan(game.player, ada, month, activity="therapy")
    page = game.player.reads("downtime:current")
    assert "Month 1 Psychoanalysis with Dr Hale (8 dice)" in page
    assert "Month 2 Psychoanalysis with Ben" in page


def test_care_from_outside_the_party_is_on_the_board(game, downtime, ada):
    game.dice.is_free = True
    downtime.open(6)
    downtime.plan(game.player, ada, activity="therapy", analyst="Danvers Asylum")
    span = "Danvers Asylum 17 March to 17 September 1926"
    assert f"To be treated by {span}" in game.player.reads("downtime:board")
    downtime.resolve(all="true")
    assert f"Treated by {span}" in game.player.reads("downtime:board")


def test_a_villain_goes_through_a_downtime_only_if_included(game, downtime):
    abbot = game.character("The Abbot", mortal(), is_npc=True)
    game.storyteller.edit(abbot, "mind.current", 2)
    downtime.open()
    for included, throws, current in ((None, [], 2), ("true", [[1]], 3), ("false", [], 3)):
        if included:
            game.storyteller.post("downtime:include", downtime.row, abbot, included=included)
        downtime.resolve(*throws)
        assert game.sheet(abbot).mind.current == current
