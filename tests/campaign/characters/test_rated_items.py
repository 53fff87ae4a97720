"""Merits, Flaws, powers and pools, in both World of Darkness systems."""

from dataclasses import replace

import pytest

from sanity_rules.storyteller.creation import points_left
from sanity_rules.storyteller.keys import numbered
from sanity_rules.storyteller.kinds import CharacterKind
from sanity_rules.storyteller.person import Person
from sanity_rules.storyteller.point_pool import SUGGESTED, PointPool
from sanity_rules.storyteller.rated_item import WILLPOWER, ItemKind, RatedItem
from tests.game import Game, mortal

AUSPEX, AWE, TRANCE = "1", "2", "3"
BLOOD, RAGE = "1", "2"
VAMPIRE = mortal(
    kind=CharacterKind.VAMPIRE,
    attributes={"Charisma": 3},
    abilities={"Performance": 1},
    rated=numbered(
        RatedItem("Auspex", rating=2, notes="Sees auras"),
        RatedItem(
            "Awe",
            adds_rating=False,
            attribute="Charisma",
            ability="Performance",
            difficulty=7,
            cost=1,
            paid_from=BLOOD,
        ),
        RatedItem("Trance", rating=0, ability="Auspex", dice=1, cost=2, paid_from=WILLPOWER),
    ),
    pools=numbered(PointPool("Blood", 2, 10), PointPool("Rage", 1, 10, 4)),
).person


@pytest.fixture(params=["sanity", "virtue"])
def either(request, db, monkeypatch):
    return Game(monkeypatch, request.param)


def vampire(game, **details):
    return game.character("Vera", game.campaign.system.sheet(VAMPIRE), game.player, **details)


def roll_of(game):
    return {"sanity": "sanity", "virtue": "storyteller"}[
        game.campaign.system_key
    ] + ".ordinary_roll"


def preview(game, character, **fields):
    return game.player.reads("play:preview", character, action=roll_of(game), **fields)


def blood(game, character):
    return game.sheet(character).person.pools[BLOOD].current


def test_a_roll_is_made_of_its_own_dots_its_stored_pool_and_what_is_picked(either):
    vera = vampire(either)
    for fields, expected in [
        ({"item": AUSPEX}, "2 dice at difficulty 6"),
        ({"item": AUSPEX, "attribute": "Wits", "ability": "Performance"}, "5 dice at"),
        ({"item": AWE, "difficulty": ""}, "4 dice at difficulty 7"),
        ({"item": AWE, "attribute": "Wits", "difficulty": 6}, "3 dice at difficulty 6"),
        ({"item": TRANCE}, "3 dice at difficulty 6"),
        ({"attribute": "Rage"}, "4 dice at difficulty 6"),
        ({"item": "9"}, "no longer on the sheet"),
    ]:
        assert expected in preview(either, vera, **fields)
    either.storyteller.edit(vera, "person.wounds.lethal", 2)
    assert "3 dice at difficulty 7" in preview(either, vera, item=AWE)


def test_a_cost_is_paid_with_the_roll_and_comes_back_with_its_undo(either):
    vera = vampire(either)
    for _ in range(2):
        either.dice.load([7, 7, 6, 2])
        either.player.act(vera, roll_of(either), item=AWE)
    log = either.player.reads("characters:log")
    assert "Awe, Charisma + Performance" in log
    assert "Vera scores 2 successes" in log
    assert "Vera spends 1 Blood. 0 left." in log
    assert "Blood" not in either.other.reads("characters:log")
    refusal = either.player.refusal("play:act", vera, action=roll_of(either), item=AWE)
    assert "takes 1 Blood, with 0 to spend" in refusal
    either.storyteller.post("characters:undo", either.last_entry(vera))
    assert blood(either, vera) == 1


def test_a_cost_in_willpower_counts_the_point_that_buys_a_success(game):
    vera = vampire(game)
    game.player.act(vera, "storyteller.use_item", item_id=TRANCE)
    assert game.sheet(vera).person.temporary_willpower == 3
    game.player.edit(vera, "person.willpower_spent", 3)
    assert "takes 2 Willpower, with 1" in preview(game, vera, item=TRANCE, willpower="true")


def test_an_episode_takes_dice_from_a_stored_social_pool(game):
    vera = vampire(game)
    game.storyteller.act(vera, "sanity.derange", name="Paranoia", months=2, penalty=2)
    [key] = game.sheet(vera).mind.derangements
    game.storyteller.edit(vera, f"mind.derangements.{key}.touches", "Social")
    assert "2 dice at difficulty 7" in preview(game, vera, item=AWE)
    assert "2 dice at difficulty 6" in preview(game, vera, item=AUSPEX)


def test_a_stepper_stops_at_each_end_and_the_card_follows(either):
    vera = vampire(either)
    either.player.act(vera, "storyteller.change_points", pool_id=BLOOD, points=8)
    for points, reason in ((1, "Blood holds 10 at most"), (-11, "with 10 to spend")):
        step = {"action": "storyteller.change_points", "pool_id": BLOOD, "points": points}
        assert reason in either.player.refusal("play:act", vera, **step)
    assert "Blood 10/10" in either.storyteller.reads("play:table")
    assert "Blood" not in either.other.reads("play:table")


def test_a_player_changes_them_in_a_draft_and_only_a_storyteller_in_play(either):
    vera = vampire(either, approved=False)
    changes = {
        "storyteller.save_item": {"item.name": "Iron Will", "item.kind": "merit"},
        "storyteller.remove_item": {"item_id": AUSPEX},
        "storyteller.save_pool": {"name": "Faith"},
        "storyteller.remove_pool": {"pool_id": RAGE},
    }
    for action, fields in changes.items():
        either.player.act(vera, action, **fields)
    person = either.sheet(vera).person
    assert [each.name for each in person.rated.values()] == ["Awe", "Trance", "Iron Will"]
    assert person.pools == {BLOOD: VAMPIRE.pools[BLOOD], "3": PointPool("Faith", 10, 10)}
    either.storyteller.post("characters:approve", vera)
    for action, fields in changes.items():
        refusal = either.player.refusal("play:act", vera, action=action, **fields)
        assert "Only a Storyteller" in refusal


def test_stored_rolls_and_costs_follow_a_new_name(game):
    vera = vampire(game)
    renamed = {"item.name": "Sight", "item.rating": 4}
    game.storyteller.act(vera, "storyteller.save_item", item_id=AUSPEX, **renamed)
    game.storyteller.act(vera, "storyteller.save_pool", pool_id=BLOOD, name="Vitae", maximum=12)
    assert "5 dice" in preview(game, vera, item=TRANCE)
    game.player.act(vera, "storyteller.use_item", item_id=AWE)
    assert game.sheet(vera).person.pools[BLOOD] == PointPool("Vitae", 1, 12)


def test_a_new_pool_does_not_inherit_the_costs_of_a_removed_one(game):
    vera = vampire(game)
    for key in (BLOOD, RAGE):
        game.storyteller.act(vera, "storyteller.remove_pool", pool_id=key)
    game.storyteller.act(vera, "storyteller.save_pool", name="Faith")
    game.player.act(vera, "storyteller.use_item", item_id=AWE)
    assert list(game.sheet(vera).person.pools.values()) == [PointPool("Faith", 10, 10)]


def test_each_kind_is_offered_the_pools_that_it_lacks(game, ada):
    assert "Add a pool of" not in game.storyteller.reads("characters:sheet", ada)
    for kind, pools in SUGGESTED.items():
        game.storyteller.edit(ada, "person.kind", kind.value)
        page = game.storyteller.reads("characters:sheet", ada)
        assert all(f"Add a pool of {pool.name}" in page for pool in pools)
    assert "Add a pool of" not in game.storyteller.reads("characters:sheet", vampire(game))


@pytest.mark.parametrize(
    ("merit", "flaws", "freebies"), [(3, [], 18), (3, [2], 20), (0, [5, 4], 28)]
)
def test_merits_cost_freebies_and_flaws_give_up_to_seven(merit, flaws, freebies):
    items = [RatedItem("Calm", ItemKind.MERIT, merit), RatedItem("Auspex", rating=5)]
    items += [RatedItem("Lame", ItemKind.FLAW, rating) for rating in flaws]
    assert points_left(replace(Person(), rated=numbered(*items))).freebies == freebies


def test_they_print_and_each_has_its_form(either):
    vera = vampire(either)
    paper = either.player.reads("exchange:print_sheet", vera)
    for words in (
        "Blood 2/10",
        "Sees auras",
        "Charisma + Performance · difficulty 7 · costs 1 Blood",
    ):
        assert words in paper
    assert "Save Awe" in either.storyteller.reads("characters:sheet", vera, open="rated", item=AWE)
    assert "Save Awe" not in either.player.reads("characters:sheet", vera, open="rated", item=AWE)


def test_a_power_is_one_tap_to_repeat_until_it_leaves_the_sheet(game):
    vera = vampire(game)
    game.dice.load([7, 7, 6, 2])
    game.player.act(vera, roll_of(game), item=AWE)
    buttons = game.player.get("characters:sheet", vera).content.decode()
    assert '"difficulty": "", "item": "2"' in buttons
    assert "Roll in one tap Awe costs 1 Blood" in game.player.reads("characters:sheet", vera)
    game.storyteller.act(vera, "storyteller.remove_item", item_id=AWE)
    assert "Roll in one tap" not in game.player.reads("characters:sheet", vera)


def test_a_new_trait_cannot_take_a_pools_name(game):
    asked = {"action": "storyteller.add_trait", "name": "blood"}
    assert "Blood" in game.storyteller.refusal("play:act", vampire(game), **asked)
