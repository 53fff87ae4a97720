"""Favourite and recent rolls, and what the reply to a roll leaves out."""

import json
import re

import pytest

from benchmarks.tables import ROLLS
from sanity_rules import registry
from sanity_rules.storyteller.traits import ATTRIBUTE_NAMES
from tests.example import Example
from tests.game import mortal

BUTTON = r'<li id="quick-(\w+)">.*?hx-vals=\'(.*?)\'>(.*?)</button>.*?aria-pressed="(\w+)"'


@pytest.fixture(autouse=True)
def free_dice(request):
    if "game" in request.fixturenames:
        request.getfixturevalue("game").dice.is_free = True


def buttons(visitor, character):
    """By their words: the key, the fields, and whether it is a favourite."""
    page = visitor.get("characters:sheet", character).content.decode()
    return {
        " ".join(re.sub("<[^>]+>", "", words).split()): (key, json.loads(fields), star == "true")
        for key, fields, words, star in re.findall(BUTTON, page, re.DOTALL)
    }


def roll(visitor, character, attribute, **fields):
    return visitor.post(
        "play:act", character, action="sanity.ordinary_roll", attribute=attribute, **fields
    )


def star(visitor, character, words, value="true"):
    key = buttons(visitor, character)[words][0]
    return visitor.post("play:favourite", character, roll=key, is_favourite=value)


@pytest.mark.parametrize("system", registry.KEYS)
def test_a_roll_becomes_a_button_that_makes_it_again(system, db):
    example = Example(system)
    player, mine = example.player, example.mine
    mine.prompts.all().delete()
    player.post("play:act", mine, **ROLLS[system])
    ((words, (_, fields, _)),) = buttons(player, mine).items()
    assert ROLLS[system].items() - fields.items() == {("action", ROLLS[system]["action"])}

    entries = mine.entries.count()
    player.post("play:act", mine, action=ROLLS[system]["action"], **fields)
    assert (mine.entries.count(), list(buttons(player, mine))) == (entries + 1, [words])


def test_it_keeps_what_its_button_says_and_never_spends_willpower(game, ada):
    terms = {"difficulty": 8, "specialty": "true", "audience": "player"}
    roll(game.player, ada, "Wits", ability="Alertness", willpower="true", extra=2, **terms)
    ((words, (_, fields, _)),) = buttons(game.player, ada).items()
    assert words == "Wits + Alertness private · difficulty 8 · specialty"
    assert fields == {"attribute": "Wits", "ability": "Alertness", **terms, "specialty": True}


def test_a_favourite_outlasts_the_recent_and_a_repeat_moves_nothing(game, ada):
    roll(game.player, ada, "Wits")
    star(game.player, ada, "Wits")
    for attribute in ("Strength", "Stamina", "Charisma", "Dexterity", "Perception", "Stamina"):
        roll(game.player, ada, attribute)
    assert " ".join(buttons(game.player, ada)) == "Wits Perception Dexterity Charisma Stamina"

    star(game.player, ada, "Wits", "false")
    assert not any(is_favourite for *_, is_favourite in buttons(game.player, ada).values())


def test_a_seventh_favourite_and_a_roll_that_has_gone_are_refused(game, ada):
    *six, seventh = sorted(ATTRIBUTE_NAMES)[:7]
    for attribute in six:
        roll(game.player, ada, attribute)
        star(game.player, ada, attribute)
    roll(game.player, ada, seventh)
    asked = {"roll": buttons(game.player, ada)[seventh][0], "is_favourite": "true"}
    assert "room for 6" in game.player.refusal("play:favourite", ada, **asked)
    assert "no longer on the list" in game.player.refusal("play:favourite", ada, roll="gone")
    assert "Only whoever plays" in game.storyteller.refusal("play:favourite", ada, **asked)


def test_a_player_learns_nothing_of_the_storytellers_secret_rolls(game, ada):
    ben = game.character("Ben", mortal())
    for character in (ada, ben):
        roll(game.storyteller, character, "Wits", audience="storyteller")
    assert list(buttons(game.storyteller, ben)) == ["Wits secret"]
    game.storyteller.post("characters:hand_over", ben, player=game.player.member.pk)
    assert buttons(game.player, ada) == buttons(game.player, ben) == {}


def test_the_reply_to_a_roll_draws_the_other_parts_only_if_the_sheet_changed(game, ada):
    def draws_traits(**fields):
        page = game.player.url("characters:sheet", ada)
        reply = roll(game.player, ada, "Wits", page=page, **fields).content.decode()
        assert f'id="entry-{game.last_entry(ada).pk}"' in reply
        return "Manipulation" in reply

    assert not draws_traits()
    assert draws_traits(willpower="true")
    assert [draws_traits(key="a" * 32) for _ in range(2)] == [False, True]  # Its reply was lost.
