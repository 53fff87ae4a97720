"""Horrors, written rolls and handouts in a Storyteller's text."""

import html
import re

from campaign.forecast import plan
from tests import pages


def cues(visitor, page):
    """The address of each button in the page's texts, by its words."""
    body = visitor.get("casebook:page", page.key).content.decode()
    found = re.findall(r'class="cue[^"]*" (?:href|hx-post)="(.*?)"[^>]*>([^<]*)', body)
    return {html.unescape(words).strip(): html.unescape(address) for address, words in found}


def scene(game, secret_text, text=""):
    return pages.write(game.storyteller, "The cellar", text, secret_text, kind="scene")


def test_a_horror_opens_its_call_form(game, ada, deep_one):
    address = cues(game.storyteller, scene(game, "In the well: [[deep one|<it>]]."))["<it>"]
    assert address == f"{game.storyteller.url('play:call_form')}?entity={deep_one.pk}"


def test_a_being_can_be_put_on_the_table_from_under_the_text(game, deep_one):
    game.horror("A scream", kind="situation", factor="0/2")
    page = game.storyteller.reads("casebook:page", scene(game, "[[A scream]] [[Deep One]]").key)
    assert re.findall(r"As a foe (\w+ \w+)", page) == ["Deep One"]


def test_a_written_roll_opens_filled_in_and_the_rest_stays_text(game, ada):
    roll = "Perception + Alertness, difficulty 7"
    page = scene(game, f"<b> & {roll} & <i>")
    form = game.storyteller.client.get(cues(game.storyteller, page)[roll]).content.decode()
    assert game.storyteller.url("play:call_roll") in form
    assert f"<b> & {roll} & <i>" in game.storyteller.reads("casebook:page", page.key)


def test_a_handout_is_shown_by_one_tap(game):
    letter = pages.write(game.storyteller, "A letter", "Dear Ada", kind="handout")
    pages.write(game.storyteller, "The truth", "Never shown")
    page = scene(game, "[[A letter]] hides [[The truth]].")
    assert cues(game.storyteller, page) == {
        "Show": game.storyteller.url("casebook:show", letter.key)
    }
    game.storyteller.post("casebook:show", letter.key)
    assert list(cues(game.storyteller, page)) == ["Show again"]


def test_a_player_gets_no_buttons(game, deep_one):
    both = "[[Deep One]] and Wits + Alertness, difficulty 6"
    assert cues(game.player, pages.show(game.storyteller, scene(game, both, both))) == {}


def test_a_scenes_horrors_go_to_story_odds_in_order_and_once(game, ada, deep_one):
    ghoul = game.horror("Ghoul", factor="0/4")
    page = scene(game, "[[Ghoul]], then [[Deep One]], and the [[ghoul]] again.")
    assert "Send its horrors to Story odds" in game.storyteller.reads("casebook:page", page.key)
    for _ in range(2):
        reply = game.storyteller.post("prep:send_to_odds", page.key)
    assert reply["HX-Redirect"] == game.storyteller.url("forecast:planner")
    assert [step.entity for step in plan.coming(game.campaign)] == [ghoul, deep_one]


def test_a_scene_with_no_horror_sends_none(game):
    page = scene(game, "[[Nothing]]")
    assert "Send its horrors" not in game.storyteller.reads("casebook:page", page.key)
    assert "links to no horror" in game.storyteller.refusal("prep:send_to_odds", page.key)
