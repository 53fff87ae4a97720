"""Which results are staged on the screen, and what they give away."""

import re
from datetime import timedelta

import pytest
from django.utils import timezone

from campaign.screen.cues import MAX_CUES
from campaign.screen.models import Cue
from sanity_rules import registry
from tests.campaign.play.test_held_results import CASES
from tests.campaign.stage.test_scenes import MADDENING, face
from tests.game import Game, text_of
from tests.screens import Television
from tests.undoing import last_undo, undo_with_the_rest

pytestmark = pytest.mark.django_db


def kinds(tv, after=""):
    return re.findall(r'data-kind="(\w+)"', tv.scenes(after).text)


def open_sheets(game, value="true"):
    game.storyteller.post("campaigns:set_option", field="open_sheets", value=value)


def test_a_roll_for_the_table_plays_without_a_closed_sheets_figures(game, ada, deep_one, tv):
    face(game, ada, deep_one, MADDENING, audience="table")

    scene = tv.scenes()
    assert tv.cue()
    assert kinds(tv) == ["check"]
    assert kinds(tv, after=tv.cue()) == []
    assert "Ada" in text_of(scene)
    assert "Deep One" not in scene.text
    assert scene.text.count('class="die ') == 2  # Wits. The number of the others is her Sanity.
    assert not re.search("stage-meter|seal|dealt|loses 3", scene.text)


def test_open_sheets_bring_the_meter_and_the_stamp_until_they_close(game, ada, deep_one, tv):
    open_sheets(game)
    face(game, ada, deep_one, MADDENING)
    assert "Sanity 7 4" in " ".join(re.sub("<[^>]+>", " ", tv.scenes().text).split())
    assert "seal" in tv.scenes().text

    open_sheets(game, "false")
    assert (tv.cue(), kinds(tv)) == ("", [])


def test_a_closed_sheets_roll_waits_for_the_storytellers_word(game, ada, deep_one, tv):
    before = tv.get().text
    face(game, ada, deep_one)
    entry = game.last_entry(ada)
    assert tv.get().text == before
    assert 'name="tell_table"' in game.storyteller.get("play:table").text
    assert "To the screen" not in game.player.reads("play:table")
    assert "may not see that result" in game.storyteller.refusal("screen:play", entry)

    game.storyteller.post("screen:play", entry, tell_table="true")

    assert kinds(tv) == ["check"]
    assert deep_one.known_as in game.other.reads("characters:log")
    assert "loses 2" not in game.other.reads("characters:log") + text_of(tv.scenes())


@pytest.mark.parametrize("audience", ["player", "storyteller"])
def test_a_private_roll_cannot_be_put_on_it(audience, game, ada, deep_one, tv):
    open_sheets(game)
    face(game, ada, deep_one, audience=audience)

    assert "To the screen" not in game.storyteller.reads("play:table")
    game.storyteller.refusal("screen:play", game.last_entry(ada), tell_table="true")
    assert (tv.cue(), game.last_entry(ada).audience) == ("", audience)


def test_a_non_player_character_has_no_scene(game, ada, deep_one, tv):
    butler = game.character("The butler", ada.sheet, is_npc=True)
    face(game, butler, deep_one, audience="table")
    assert "has no scene" in game.storyteller.refusal("screen:play", game.last_entry(butler))
    assert tv.cue() == ""


def test_the_storyteller_may_choose_each_and_play_one_again(game, ada, deep_one, tv):
    game.storyteller.post("screen:set_staging", stages_results="false")
    face(game, ada, deep_one, audience="table")
    assert tv.cue() == ""

    game.storyteller.post("screen:play", game.last_entry(ada))
    first = tv.cue()
    game.storyteller.post("screen:play", game.last_entry(ada))
    assert kinds(tv, after=first) == kinds(tv) == ["check"]

    game.storyteller.post("screen:clear")
    assert kinds(tv) == []


def test_an_undo_withdraws_it_and_a_redo_does_not_play_it_again(game, ada, deep_one, tv):
    face(game, ada, deep_one, audience="table")
    entry, taken = game.last_entry(ada), tv.cue()

    undo_with_the_rest(game, entry)
    assert f"entry-{entry.pk}" not in tv.get().text
    assert kinds(tv) == []
    assert "has been undone" in game.storyteller.refusal("screen:play", entry)

    undo_with_the_rest(game, last_undo(game))
    assert kinds(tv, after=taken) == []


def test_cues_are_few_and_go_stale(game, ada, deep_one, tv):
    for _ in range(MAX_CUES + 1):
        face(game, game.character("Another", ada.sheet), deep_one, audience="table")
    assert len(kinds(tv)) == Cue.objects.count() == MAX_CUES

    Cue.objects.update(at=timezone.now() - timedelta(minutes=2))
    assert (tv.cue(), kinds(tv)) == ("", [])


@pytest.mark.parametrize("system", registry.KEYS)
def test_a_held_result_shows_nothing_until_it_is_ruled_on(system, monkeypatch):
    game = Game(monkeypatch, system)
    game.dice.is_free = True
    sheet, rating, _ = CASES[system]
    ada, horror = game.character("Ada", sheet, game.player), game.horror(**{"factor": ""} | rating)
    tv = Television(game.storyteller)
    open_sheets(game)
    while not ada.prompts.exists():
        before, taken = tv.get().text, tv.cue()
        game.call(horror, ada, now="true")
    assert tv.get().text == before

    game.storyteller.rule_on(ada, "confirm")
    assert kinds(tv, after=taken) == ["end"]
