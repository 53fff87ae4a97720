"""The page for a campaign's lists, through Warhawks' armoury and powers."""

import re
from dataclasses import replace

import pytest

from campaign.campaigns.models import Campaign
from sanity_rules.warhawks.options import GUNS, Power
from tests.campaign.exchange.samples import exported, moved
from tests.game import Game
from tests.sanity_rules.warhawks.squad import soldier
from tests.undoing import last_undo, undo_only, undo_with_the_rest

HAND_CANNON = {"name": "Hand cannon", "gun_class": "pistol", "caliber": 3, "specials.Nonlethal": 1}


@pytest.fixture
def game(db, monkeypatch):
    return Game(monkeypatch, "warhawks")


def on_list(game, key="armoury"):
    options = Campaign.objects.get(pk=game.campaign.pk).options
    return {item.name: item for item in getattr(options, key)}


def test_the_builder_shows_a_gun_as_the_points_are_spent(game):
    page = game.player.reads(
        "play:campaign_list", "armoury", gun_class="heavy", caliber=4, bullets=3
    )
    assert "Damage 2d6+1 Shots 10 Rate of fire 2 Range 10 m Accuracy +0 3 points left of 10" in page
    assert "2 points over budget" in game.player.reads(
        "play:campaign_list", "armoury", caliber=4, barrel=2
    )


@pytest.mark.parametrize("typed", [{"caliber": "lots"}, {"gun_class": "bow"}, {"specials": "x"}])
def test_nonsense_in_the_address_leaves_only_the_preview_out(game, typed):
    page = game.player.reads("play:campaign_list", "armoury", **typed)
    assert "Service pistol" in page
    assert "points left" not in page


def test_a_player_adds_a_gun_but_cannot_overspend(game):
    refusal = game.player.refusal("play:put_on_list", "armoury", **HAND_CANNON, barrel=1)
    assert refusal == "The pistol budget is 4, and this gun spends 5. Take back 1."
    game.player.post("play:put_on_list", "armoury", **HAND_CANNON, **{"specials.Blast radius": 0})
    assert on_list(game)["Hand cannon"].design.specials == {"Nonlethal": 1}


def test_the_rest_is_for_the_storyteller(game):
    game.player.refusal("play:put_on_list", "armoury", **HAND_CANNON, replacing="Carbine")
    game.player.refusal("play:remove_from_list", "armoury", name="Carbine")
    game.player.refusal("play:put_on_list", "powers", name="Omniscience", stress=0)
    game.set_options(players_build_guns=False)
    game.player.refusal("play:put_on_list", "armoury", **HAND_CANNON)
    assert "A new gun" not in game.player.reads("play:campaign_list", "armoury")
    assert tuple(on_list(game).values()) == GUNS


def test_only_members_reach_a_list_and_only_one_that_the_system_has(game):
    assert game.outsider.get("play:campaign_list", "armoury").status_code == 404
    assert game.storyteller.get("play:campaign_list", "psychoses").status_code == 404
    assert (
        game.storyteller.send("play:remove_from_list", "psychoses", name="Sadistic").status_code
        == 404
    )


def test_the_storyteller_changes_an_item_from_where_it_stood(game):
    form = game.storyteller.get(
        "play:campaign_list", "armoury", replacing="Stunner"
    ).content.decode()
    assert 'name="specials.Nonlethal" value="1"' in form
    game.storyteller.post("play:put_on_list", "powers", replacing="Terror", name="Dread", stress=7)
    game.storyteller.post("play:remove_from_list", "powers", name="Far sight")
    powers = on_list(game, "powers")
    assert powers["Dread"] == Power("Dread", 7, id="Terror")
    assert not {"Terror", "Far sight"} & powers.keys()


def test_a_changed_budget_leaves_the_armoury_as_it_is(game):
    game.storyteller.post("campaigns:set_option", field="options.workshop.pistol", value=1)
    assert tuple(on_list(game).values()) == GUNS
    assert "budget is 1" in game.storyteller.refusal("play:put_on_list", "armoury", **HAND_CANNON)


def test_a_renamed_power_stays_with_those_who_know_it(game):
    ines = game.character("Ines", soldier(powers=("Terror",)), game.player)
    game.storyteller.post("play:put_on_list", "powers", replacing="Terror", name="Dread", stress=0)
    game.storyteller.post("play:put_on_list", "powers", name="Terror", stress=9)
    assert "Dread 0 stress" in game.player.reads("characters:sheet", ines)
    assert "9 stress" not in game.player.reads("characters:sheet", ines)
    game.player.act(ines, "warhawks.use_power", name="Terror")
    assert "Ines uses Dread." in game.player.reads("characters:log")


def test_a_renamed_gun_is_not_rebuilt_under_later_house_rules(game):
    stunner = on_list(game)["Stunner"]
    for field, value in (("pistol", 1), ("metres", 500), ("specials", "Silent")):
        game.storyteller.post(
            "campaigns:set_option", field=f"options.workshop.{field}", value=value
        )
    form = game.storyteller.get("play:campaign_list", "armoury", replacing="Stunner").text
    sliders = dict(re.findall(r'type="range" name="(.*?)" value="(\d+)"', form))
    game.storyteller.post(
        "play:put_on_list", "armoury", replacing="Stunner", name="Zapper", **sliders
    )
    assert on_list(game)["Zapper"] == replace(
        stunner, design=replace(stunner.design, name="Zapper")
    )


def test_a_full_list_refuses_one_more(game):
    game.set_options(powers=tuple(Power(f"Power {number}") for number in range(200)))
    assert "200 items" in game.storyteller.refusal("play:put_on_list", "powers", name="One more")
    assert len(on_list(game, "powers")) == 200


def test_a_name_stays_text(game):
    game.storyteller.post("play:put_on_list", "powers", name='<b>"A&B"</b>')
    assert '<b>"A' not in game.storyteller.get("play:campaign_list", "powers").content.decode()
    assert 'Change <b>"A&B"</b>' in game.storyteller.reads(
        "play:campaign_list", "powers", replacing='<b>"A&B"</b>'
    )


def test_an_edit_is_logged_and_can_be_undone_by_itself(game):
    before = on_list(game, "powers")
    game.storyteller.post("play:put_on_list", "powers", name="Omniscience", stress=1)
    added = game.last_entry()
    game.storyteller.post("play:put_on_list", "powers", name="Flight", stress=2)
    assert "“Flight” is added to the campaign's list." in game.player.reads("characters:log")
    after = on_list(game, "powers")
    undo_only(game, added)
    assert list(on_list(game, "powers")) == [*before, "Flight"]
    undo_with_the_rest(game, last_undo(game))
    assert list(on_list(game, "powers").items()) == list(after.items())
    undo_with_the_rest(game, added)
    assert on_list(game, "powers") == before


def test_an_edit_can_still_be_undone_after_a_move_to_another_server(game):
    game.storyteller.post("play:put_on_list", "powers", name="Omniscience", stress=1)
    arrived = moved(game.outsider, exported(game.storyteller))
    assert "Omniscience" in arrived.reads("play:campaign_list", "powers")
    arrived.post("characters:undo", arrived.campaign.entries.latest("pk"))
    assert "Omniscience" not in arrived.reads("play:campaign_list", "powers")
