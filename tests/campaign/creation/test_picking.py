"""Picking a ready-made character, rolling one, and building one in steps."""

import re

from campaign.creation import sheets
from campaign.creation.maker import maker_of
from sanity_rules.warp.options import Options
from sanity_rules.warp.sheet import CENTRAL, Sheet, Trait
from tests.game import Game, mortal


def test_a_pick_is_renamed_marked_ready_and_approved_from_the_table(any_game):
    game, system = any_game, any_game.campaign.system
    key = sheets.ready_made_keys(system)[0]
    assert sheets.hook_of(system, key) in game.player.reads("creation:pick")
    reply = game.player.post("creation:take", person=key, name="Ada")
    ada = game.campaign.characters.get(name="Ada", player=game.player.member)
    assert reply["HX-Redirect"] == game.player.url("characters:sheet", ada)
    assert "Waiting for the Storyteller" in game.player.reads("characters:sheet", ada)
    card = f"Ada Played by {ada.player} Ready for approval Approve"
    assert card in game.storyteller.reads("play:table")

    game.storyteller.post("characters:approve", ada)
    assert "Ready for approval" not in game.storyteller.reads("play:table")
    assert game.sheet(ada)
    assert game.campaign.characters.get().is_in_play
    assert sheets.hook_of(system, key) in game.player.reads("characters:sheet", ada)


def test_a_ready_made_character_is_picked_once_until_its_draft_is_deleted(game):
    for _ in range(2):
        game.player.post("creation:take", person="achebe", name="Ada")
    ada = game.campaign.characters.get()
    assert f"Taken {game.player.user} plays Ada." in game.other.reads("creation:pick")
    assert "already in this campaign, as Ada" in game.other.refusal(
        "creation:take", person="achebe", name="Ben"
    )
    assert "delete that draft" in game.player.refusal("creation:take", person="kwan", name="Cy")
    game.player.post("characters:delete", ada)
    game.other.post("creation:take", person="achebe", name="Ben")


def test_a_pick_that_became_a_non_player_character_is_not_given_away(game):
    game.storyteller.post("creation:take", person="achebe", name="The spy")
    game.storyteller.post("characters:hand_over", game.campaign.characters.get(), player="npc")
    assert "The spy" not in game.player.reads("creation:pick")


def test_a_pick_needs_a_person_and_a_name(game):
    assert "no such" in game.player.refusal("creation:take", person="../x", name="Ada")
    assert "Name" in game.player.refusal("creation:take", person="kwan", name=" ")
    assert not game.campaign.characters.exists()


def test_the_rolled_character_that_was_shown_is_the_one_that_is_kept(any_game):
    game = any_game
    assert "?seed=" in game.player.get("creation:roll").url
    shown = sheets.rolled(game.campaign.system, game.campaign.table, 7)
    assert shown.name in game.player.reads("creation:roll", seed=7)
    assert not game.campaign.characters.exists()
    game.player.post("creation:keep", seed=7, name="Ada")
    assert game.sheet(game.campaign.characters.get(review="ready")) == shown.sheet


def test_every_step_draws_and_fills_through_the_ledger(any_game):
    game, maker = any_game, maker_of(any_game.campaign.system_key)
    reply = game.player.post("creation:begin", name="Ada")
    ada = game.campaign.characters.get()
    assert reply["HX-Redirect"] == game.player.url("creation:build", ada)
    for step in maker.steps:
        page = game.player.reads("creation:build", ada, step=step.key)
        assert bool(re.search(r"\d+ \w+ (to place|to pick|left) Next", page)) == bool(step.points)
        game.player.post("creation:fill", ada, step=step.key)
        assert "Nothing is left" in game.player.refusal("creation:fill", ada, step=step.key)
    assert set(maker.points_left(game.sheet(ada), game.campaign.options)) == {0}
    assert "it is ready" in game.player.reads("creation:build", ada, step="done")
    game.player.post("characters:ready", ada)


def test_the_last_step_in_warp_asks_which_trait_fights(db, monkeypatch):
    game = Game(monkeypatch, "warp")
    game.player.post("creation:begin", name="Ada")
    ada = game.campaign.characters.get()
    game.player.post("creation:fill", ada, step="traits")
    names = " ".join(trait.name for trait in game.sheet(ada).traits_in_order.values())
    assert f"Fighting Trait No Trait {names}" in game.player.reads(
        "creation:build", ada, step="gear"
    )


def test_a_warp_card_leads_with_the_central_trait_however_the_sheet_was_stored():
    traits = {"2": Trait("Mimic"), "1": Trait("Charming"), CENTRAL: Trait("Taxi driver", dice=4)}
    outline = maker_of("warp").outline(Sheet(traits=traits), Options())
    assert outline.strengths == ["Taxi driver 4", "Charming 3", "Mimic 3"]


def test_only_a_drafts_own_player_builds_it(game):
    game.storyteller.post("campaigns:set_option", field="open_sheets", value="true")
    draft = game.character("Ada", player=game.player, approved=False)
    assert game.other.get("creation:build", draft).status_code == 403
    assert "Only its player" in game.other.refusal("creation:fill", draft, step="who")
    ben = game.character("Ben", mortal(), game.player)
    assert "already been approved" in game.player.refusal("creation:fill", ben, step="freebies")
    assert "already been approved" in game.player.reads("creation:build", ben)
