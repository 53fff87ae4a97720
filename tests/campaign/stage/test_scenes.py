"""What is staged for whom, and what a scene gives away."""

import re
from datetime import timedelta

import pytest
from django.utils import timezone

from campaign.bestiary.emblems import emblem
from campaign.bestiary.starter import starters
from campaign.campaigns.access import whole_table
from campaign.campaigns.models import Campaign
from campaign.stage.scenes import show_scene
from sanity_rules import registry
from tests.campaign.play.test_held_results import CASES
from tests.game import Game, text_of

SHAKING = ([3, 3, 3, 3, 3, 2, 2], [9, 9, 2, 2, 2, 2], [8, 4])
MADDENING = ([3] * 7, [9, 9, 9, 2, 2, 2], [8, 4])


def face(game, character, horror, throws=SHAKING, **data):
    game.dice.load(*throws)
    game.call(horror, character, now="true", **data)


def cue_on(response):
    found = re.search(r'data-cue="(\d+)"', response.text)
    return found[1] if found else ""


def cue(visitor):
    return cue_on(visitor.get("campaigns:people"))


def scenes(visitor, after=""):
    return visitor.get("stage:scenes", after=after, until="9").text


def kinds(visitor, after=""):
    return re.findall(r'data-kind="(\w+)"', scenes(visitor, after))


def words(visitor, after=""):
    return text_of(visitor.get("stage:scenes", after=after, until="9"))


def test_a_check_is_told_in_order_with_the_players_own_dice(game, ada, deep_one):
    game.call(deep_one, ada)
    game.dice.load(*SHAKING)
    assert cue_on(game.player.answer(ada))
    assert words(game.player).startswith(
        "something dreadful "
        "Will the mind hold? 3 3 3 3 3 2 2 Step 1, Sanity: 7 dice "
        "Does it make sense? Hope not. 8 4 Step 3, Wits: 2 dice at difficulty 6: 1 success "
        "Sanity 7 5 Shaken Ada fails, and loses 2 Sanity."
    )
    pips = re.findall(r'<i class="(\w+)"', scenes(game.player))
    assert pips == ["kept"] * 5 + ["draining"] * 2 + ["vacant"] * 3
    assert emblem("something dreadful") in scenes(game.player)


def test_a_revealed_horror_shows_its_name_and_its_dice(game, ada):
    face(game, ada, game.horror(factor="1/6", revealed=True, description="Grey, and patient."))
    assert words(game.player).startswith("Deep One Grey, and patient.")
    assert "Step 2, the horror: 6 dice at difficulty 7" in words(game.player)


def test_two_veiled_horrors_with_one_effect_are_staged_alike(game, ada, deep_one):
    ghost, seen = game.horror("Ghost", factor="0/4", kind="situation"), []
    for horror, loss in ((deep_one, SHAKING[1]), (ghost, [7, 7, 3, 3])):
        face(game, ada, horror, (SHAKING[0], loss, SHAKING[2]))
        seen.append(re.sub(r"entry-\d+", "", scenes(game.player)))
        game.storyteller.post("characters:undo", game.last_entry(ada))
    assert "Shaken" in seen[0]
    assert seen[0] == seen[1]


def test_hidden_sanity_has_no_dots_and_only_the_wits_dice(game, ada, deep_one):
    game.set_options(hidden_sanity=True)
    face(game, ada, deep_one)
    assert re.findall(r">(\d+)<", scenes(game.player)) == ["8", "4"]
    assert "stage-meter" not in scenes(game.player)


def test_a_storytellers_own_description_needs_their_say_so(game, ada):
    horror = game.horror(factor="1/6", description="The Deep One smiles.")
    face(game, ada, horror)
    assert "smiles" not in words(game.player)
    assert "Players do not see this" in game.storyteller.reads("play:call_form", entity=horror.pk)
    game.storyteller.post("bestiary:describe", horror, shown="true")
    assert "smiles" in words(game.player)
    assert "Players read this" in game.storyteller.reads("browsing:entry", horror)
    game.storyteller.post("bestiary:describe", horror, shown="false")
    assert "smiles" not in words(game.player)


def test_a_starter_description_is_shown_until_it_is_changed(game, ada):
    ours = next(iter(starters("sanity").values())).written["description"]
    horror = game.horror(factor="1/6", description=ours)
    face(game, ada, horror)
    assert ours[:30] in words(game.player)
    horror.description += " It is a Deep One."
    horror.save()
    assert ours[:30] not in words(game.player)


def test_only_its_own_player_is_cued_and_only_by_what_they_may_see(game, ada, ben, deep_one):
    Campaign.objects.update(open_sheets=True)
    face(game, ada, deep_one, ([8] * 7, [2]), audience="storyteller")
    game.dice.load([8, 8])
    game.player.act(ada, "sanity.ordinary_roll", attribute="Wits")
    assert (cue(game.player), kinds(game.player)) == ("", [])
    face(game, ada, deep_one, audience="table")
    assert (bool(cue(game.player)), kinds(game.player)) == (True, ["check"])
    for visitor in (game.other, game.storyteller):
        assert (cue(visitor), kinds(visitor)) == ("", [])


def test_it_is_not_staged_again_by_a_redo_nor_once_it_is_old(game, ada, deep_one, monkeypatch):
    face(game, ada, deep_one)
    taken = cue(game.player)
    game.storyteller.post("characters:undo", game.last_entry(ada))
    assert kinds(game.player) == []
    game.storyteller.post("characters:undo", game.last_entry(ada))
    assert (cue(game.player), kinds(game.player, taken)) == (taken, [])
    later = timezone.now() + timedelta(minutes=2)
    monkeypatch.setattr(timezone, "now", lambda: later)
    assert (cue(game.player), kinds(game.player)) == ("", [])


def test_each_of_two_results_shows_the_sheet_as_it_left_it(game, ada, deep_one):
    face(game, ada, deep_one, (*SHAKING[:2], [2, 2]))
    face(game, ada, deep_one, ([3] * 5, SHAKING[1], [8, 4]))
    assert re.findall(r"Sanity \d \d \w+", words(game.player)) == [
        "Sanity 7 5 Sane",
        "Sanity 5 3 Shaken",
    ]


def test_real_dice_are_staged_once_the_last_has_been_typed(game, ada, deep_one):
    game.call(deep_one, ada)
    game.dice.load(SHAKING[1])
    assert not cue_on(game.player.answer(ada, dice="typed", faces="3 3 3 3 3 2 2"))
    assert cue_on(game.player.answer(ada, dice="typed", faces="8 4"))
    assert "8 4 typed Step 3, Wits" in words(game.player)


def test_an_episode_deals_its_card_and_ends_with_a_scene(game, ada, deep_one):
    face(game, ada, deep_one, MADDENING)
    assert "A Derangement, not yet named" in words(game.player)
    taken, [key] = cue(game.player), game.sheet(ada).mind.derangements
    naming = game.campaign.presenter.guidance.naming
    game.storyteller.act(ada, naming, derangement=key, name="Paranoia")
    assert kinds(game.player, taken) == ["card"]
    assert "<b>Paranoia</b>" in scenes(game.player, taken)
    taken = cue(game.player)
    game.storyteller.post("play:set_date", date="3 March 2040")
    assert cue(game.player) > taken
    assert words(game.player, taken).startswith("The way back Ada Sane")


def test_a_character_ended_by_hand_has_their_scene(game, ada):
    game.storyteller.edit(ada, "mind.current", 0)
    game.storyteller.rule_on(ada, "confirm")
    assert (bool(cue(game.player)), kinds(game.player)) == (True, ["end"])


def test_the_whole_table_gets_no_more_than_its_log(game, ada, deep_one):
    face(game, ada, deep_one, audience="table")
    scene = show_scene(whole_table(game.campaign), game.last_entry(ada))
    assert (scene.horror.name, scene.meters, scene.stamp, scene.card) == (
        "something dreadful",
        [],
        None,
        None,
    )
    assert [throw.step.id for _, throw in scene.throws] == ["sanity.wits"]


@pytest.mark.parametrize("system", registry.KEYS)
def test_the_end_is_staged_only_once_the_storyteller_confirms_it(db, monkeypatch, system):
    game = Game(monkeypatch, system)
    game.dice.is_free = True
    sheet, rating, _ = CASES[system]
    ada = game.character("Ada", sheet, game.player)
    horror = game.horror("Nameless", **{"factor": "", **rating})
    for _ in range(30):
        taken = cue(game.player)
        game.call(horror, ada, now="true")
        if ada.prompts.exists():
            break
    assert (cue(game.player), kinds(game.player, taken)) == (taken, [])
    game.storyteller.rule_on(ada, "confirm")
    assert cue(game.player) > taken
    assert kinds(game.player, taken) == ["end"]
    staged = scenes(game.player, taken)
    assert 'class="stage-meter worse"' in staged
    assert 'class="seal dire"' in staged
    assert "Nameless" not in staged
