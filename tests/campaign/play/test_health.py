"""Damage and healing from a character's card."""

import pytest

from campaign.characters.projection import show_character
from sanity_rules import registry
from sanity_rules.storyteller.health import Wounds
from tests.campaign.downtime.parties import sheet_for
from tests.game import Game, mortal


def health_of(game, character):
    character = game.campaign.characters.get(pk=character.pk)
    with game.locked() as seat:
        return show_character(seat, character).display.health


@pytest.mark.parametrize("system", registry.KEYS)
def test_every_card_takes_damage_and_healing_in_one_entry_each(db, monkeypatch, system):
    game = Game(monkeypatch, system)
    game.dice.is_free = True
    ada = game.character("Ada", sheet_for(system, lambda choices: choices[0]), game.player)
    hurting, *others = game.campaign.presenter.health_amounts
    healing = next(row for row in others if "kind" not in row.values)
    whole, count = health_of(game, ada), game.campaign.entries.count()

    game.storyteller.post("play:act", ada, **hurting.values, **{hurting.name: 1})
    assert health_of(game, ada) != whole
    assert f'id="entry-{game.last_entry(ada).pk}"' in game.storyteller.get("play:table").text
    game.storyteller.post("play:act", ada, **healing.values, **{healing.name: 1})
    assert health_of(game, ada) == whole
    assert game.campaign.entries.count() == count + 2


def test_the_table_learns_of_a_wound_but_not_of_the_sheet(game, ada):
    game.storyteller.act(ada, "storyteller.take_wounds", kind="lethal", levels=3)
    assert "Ada takes 3 levels of lethal damage. Now Injured." in game.player.reads("play:table")
    seen = game.other.reads("play:table")
    assert "Ada takes 3 levels of lethal damage." in seen
    assert "Injured" not in seen


def test_the_lightest_wounds_heal_first(game):
    ada = game.character("Ada", mortal(wounds=Wounds(bashing=2, lethal=2, aggravated=1)))
    game.storyteller.act(ada, "storyteller.heal_wounds", levels=3)
    assert game.sheet(ada).person.wounds == Wounds(lethal=1, aggravated=1)
    game.storyteller.act(ada, "storyteller.heal_wounds", kind="aggravated", levels=2)
    assert game.sheet(ada).person.wounds == Wounds(lethal=1)
    refusal = game.storyteller.refusal(
        "play:act", ada, action="storyteller.heal_wounds", kind="bashing"
    )
    assert refusal == "There is no such wound to heal."


def test_only_a_storyteller_patches_up_a_warhawk(db, monkeypatch):
    game = Game(monkeypatch, "warhawks")
    ada = game.character("Ada", sheet_for("warhawks", lambda choices: choices[0]), game.player)
    game.storyteller.edit(ada, "wounds", 2)
    game.player.refusal("play:act", ada, action="warhawks.patch_up", wounds=1)
    game.storyteller.act(ada, "warhawks.patch_up", wounds=3)
    assert game.sheet(ada).wounds == 0
    assert "none of that" in game.storyteller.refusal(
        "play:act", ada, action="warhawks.patch_up", wounds=1
    )
