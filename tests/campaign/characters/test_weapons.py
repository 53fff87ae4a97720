"""Weapons on World of Darkness and WaRP sheets."""

import pytest

from sanity_rules.storyteller.health import DamageKind
from tests.fighters import FIGHTERS
from tests.game import Game, mortal

SAVE, REMOVE = "storyteller.save_weapon", "storyteller.remove_weapon"


def test_a_weapon_keeps_its_id_through_a_new_name_and_the_loss_of_another(game, ada):
    for _ in range(2):
        game.player.act(ada, SAVE, **{"weapon.name": "Knife", "weapon.damage": 1})
    game.player.act(ada, SAVE, **{"weapon.id": 2, "weapon.name": "Old knife"})
    game.player.act(ada, REMOVE, weapon_id=1)
    assert [(each.id, each.name) for each in game.sheet(ada).person.weapons] == [(2, "Old knife")]
    stale = {"weapon_id": 1, "target": "nobody"}
    assert "no longer on the sheet" in game.player.refusal("play:attack", ada, **stale)
    assert "no longer on the sheet" in game.player.refusal(
        "play:act", ada, action=REMOVE, weapon_id=0
    )


def test_every_common_weapon_can_be_added(game, ada):
    for _, fields in game.campaign.presenter.attacks.common_weapons:
        game.player.act(ada, SAVE, **fields)
    words = game.player.reads("characters:sheet", ada, open="weapons")
    assert "Club Melee, 1 die · Strength +2 bashing" in words
    assert "Rifle Firearms, 1 die · 8 lethal" in words


def test_a_player_sets_their_armour_but_not_what_they_soak(game, ada):
    game.player.edit(ada, "person.armour", 2)
    for field, value in (("person.soaks", "lethal"), ("person.extra_bruised", 1)):
        assert "Only a Storyteller" in game.player.refusal(
            "play:edit", ada, field=field, value=value
        )


def test_a_filled_extra_level_cannot_be_taken_away(game, ada):
    game.storyteller.edit(ada, "person.extra_bruised", 1)
    game.storyteller.edit(ada, "person.wounds.lethal", 8)
    taking = {"field": "person.extra_bruised", "value": 0}
    assert "only 7 health levels" in game.storyteller.refusal("play:edit", ada, **taking)


def test_the_storyteller_is_told_of_a_draft_that_soaks_more(game):
    draft = game.character("Ada", mortal(soaks=DamageKind.LETHAL), game.player, approved=False)
    assert "soaks more than a mortal" in game.storyteller.reads("characters:sheet", draft)


@pytest.mark.parametrize(
    ("key", "line"),
    [
        ("sanity", "Rifle Firearms, 10 dice · difficulty 2 · 15 lethal"),
        ("warp", "Knife Brawler, 6 dice · damage factor 2"),
    ],
)
def test_they_print(db, monkeypatch, key, line):
    game = Game(monkeypatch, key)
    ada = game.character("Ada", FIGHTERS[key].sheet, game.player)
    assert line in game.player.reads("exchange:print_sheet", ada)
