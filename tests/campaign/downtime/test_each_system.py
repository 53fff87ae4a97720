import pytest

from sanity_rules.storyteller.person import Wounds
from sanity_rules.warp.sheet import Person
from tests.campaign.downtime.conftest import Interlude
from tests.game import Game, mortal
from tests.sanity_rules.stress.cast import hero
from tests.sanity_rules.virtue import cast as virtue
from tests.sanity_rules.warhawks.squad import soldier
from tests.sanity_rules.warp import cast as warp


def test_one_plan_of_training_is_listed_as_one_month_and_gains_one_level(db, monkeypatch):
    game = Game(monkeypatch, "stress")
    character, downtime = game.character("Oda", hero(), game.player), Interlude(game)
    downtime.open(3)
    downtime.plan(game.player, character, activity="train")
    assert "Month 1 Training for a level Months 2 to 3 Rest" in game.player.reads(
        "downtime:current"
    )
    downtime.resolve(all="true")
    assert game.sheet(character).hero.level == 9


def test_weeks_go_on_as_weeks_past_the_end_of_a_downtime(db, monkeypatch):
    game = Game(monkeypatch, "warhawks")
    game.character("Jonah", soldier(points=3), game.player)
    Interlude(game).open(10, "weeks")
    page = game.player.reads("downtime:current")
    assert "84 days of this plan make shedding every Insanity Point certain" in page
    assert "3, in full 4.0" in page


@pytest.mark.parametrize(
    ("key", "sheet", "lane", "stamp"),
    [
        ("sanity", mortal(wounds=Wounds(lethal=7)), "Incapacitated", "Not fit to play"),
        ("sanity", mortal(wounds=Wounds(lethal=2)), "Wounds", "Fit to play"),
        ("virtue", virtue.sheet(5, wounds=Wounds(lethal=7)), "Incapacitated", "Not fit to play"),
        ("stress", hero(hp=0), "Unconscious", "Not fit to play"),
        ("stress", hero(hp=9), "Wounds", "Fit to play"),
        ("warhawks", soldier(wounds=1), "Wound", "Fit to play"),
        ("warp", warp.sheet(person=Person(damage=99)), "Out of hit points", "Not fit to play"),
        ("warp", warp.sheet(person=Person(damage=1)), "Wounds", "Fit to play"),
    ],
)
def test_wounds_are_on_the_board(db, monkeypatch, key, sheet, lane, stamp):
    game = Game(monkeypatch, key)
    game.character("Ada", sheet, game.player)
    assert f"Ada {stamp} {lane}" in game.player.reads("downtime:board")
