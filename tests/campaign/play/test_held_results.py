"""A held result is what was rolled, in every system, and whatever bears on it waits."""

import re

import pytest

from campaign.campaigns.options import change_options
from campaign.characters import holding
from campaign.characters.models import Character
from campaign.play import transitions
from campaign.play.models import Prompt, State
from campaign.words.refusals import Refusal
from sanity_rules import registry
from tests.campaign.exchange.samples import exported, moved, rows, send_campaign, with_rows
from tests.game import Game, mortal, text_of
from tests.sanity_rules.stress import cast as stress
from tests.sanity_rules.virtue import cast as virtue
from tests.sanity_rules.warhawks.squad import soldier
from tests.sanity_rules.warp import cast as warp

# A sheet near its end, a horror that can end it, and a number on the sheet that rules read.
CASES = {
    "sanity": (mortal(willpower=1), {"factor": "1/10"}, "person.willpower_spent"),
    "virtue": (
        virtue.sheet(1, wits=1, charisma=1, lore=1),
        {"difficulty": 10, "loss": 6},
        "person.willpower_spent",
    ),
    "stress": (stress.hero(), {"damage": "40d12 fire"}, "temporary_hit_points"),
    "warhawks": (soldier(will=1, points=3), {"stress": 30}, "damage"),
    "warp": (warp.sheet((1, 1, 1), started=False), {"dice": 6}, "person.damage"),
}


@pytest.fixture(params=registry.KEYS)
def game(request, db, monkeypatch):
    game = Game(monkeypatch, request.param)
    game.dice.is_free = True
    return game


@pytest.fixture
def horror(game):
    return game.horror("The End", **{"factor": "", **CASES[game.campaign.system_key][1]})


@pytest.fixture
def ada(game, horror):
    """The player's character, with a result held."""
    sheet = CASES[game.campaign.system_key][0]
    ada = game.character("Ada", sheet, game.player)
    for _ in range(30):
        game.call(horror, ada, now="true")
        if ada.prompts.exists():
            break
    assert ada.prompts.get().state == State.HELD
    return ada


def held(character):
    return holding.held(Character.objects.get(pk=character.pk))


def prose_field(game, name):
    return next(path for path in game.campaign.system.player_sets_in_play if path.endswith(name))


def test_what_bears_on_it_waits_with_a_reason(game, ada):
    storyteller, before = game.storyteller, held(ada)
    edit = {"field": CASES[game.campaign.system_key][2], "value": 1}
    approval = next(each for each in ada.entries.order_by("-pk") if each.changes)
    refusals = [
        storyteller.refusal("play:edit", ada, **edit),
        storyteller.refusal("play:next_turn"),
        storyteller.refusal("play:end_scene"),
        storyteller.refusal("play:end_story", story=1),
        storyteller.refusal("play:set_date", date="3 March 2040"),
        storyteller.refusal("characters:retire", ada),
        storyteller.refusal("characters:undo", approval),
    ]
    assert all(each.startswith("A result for Ada is waiting for your word.") for each in refusals)
    assert held(ada) == before


def test_a_change_of_options_waits(game, ada):
    with pytest.raises(Refusal, match="waiting for your word"), game.locked() as seat:
        change_options(seat, seat.campaign.options)


def test_notes_and_gear_go_on_and_survive_the_confirmation(game, ada):
    trace = held(ada).trace
    game.player.edit(ada, prose_field(game, "notes"), "Tell my mother")
    game.storyteller.edit(ada, prose_field(game, "gear"), "A lantern")
    game.storyteller.post("characters:note", text="Courage", reader=ada.pk)
    assert held(ada).trace == trace
    game.storyteller.rule_on(ada, "confirm")
    assert game.campaign.system.is_lost(game.sheet(ada))
    assert all(text in repr(game.sheet(ada)) for text in ("Tell my mother", "A lantern"))
    assert len(game.last_entry(ada).trace) == len(trace)
    assert held(ada) is None


def test_a_roll_called_meanwhile_waits_and_is_dropped_in_the_log(game, ada, horror):
    before = held(ada)
    game.call(horror, ada, now="true")
    assert held(ada) == before
    game.storyteller.rule_on(ada, "confirm")
    assert not ada.prompts.exists()
    assert "is dropped, as Ada is out of play" in game.player.reads("characters:log")


def test_cancel_all_leaves_it_waiting(game, ada):
    before = held(ada)
    game.storyteller.for_all(ada.prompts.get(), word="cancel")
    assert held(ada) == before


def test_its_player_sees_nothing_that_reads_as_its_result(game, ada):
    page = game.player.get("characters:sheet", ada)
    assert "This has no result yet" in text_of(page)
    card = re.search(r'<section class="prompt awaited".*?</section>', page.text, re.DOTALL)[0]
    assert "data-fact" not in card
    assert "throw" not in card


def test_a_discarded_result_is_told_to_its_player_and_kept_for_the_storyteller(game, ada):
    before = game.sheet(ada)
    game.storyteller.rule_on(ada, "cancel")
    assert (game.sheet(ada), held(ada)) == (before, None)
    assert "discards the result" in game.player.reads("characters:log")
    assert "sets this result aside" not in game.player.reads("characters:log")
    assert "sets this result aside" in game.storyteller.reads("characters:log")
    assert "discards" not in game.other.reads("characters:log")


def test_the_brink_tells_the_player_what_its_button_said(game, ada):
    table = game.storyteller.reads("play:table")
    promised = re.search("The player will be told: (.+?) Change the dice", table)[1]
    game.storyteller.rule_on(ada, "spare")
    assert not game.campaign.system.is_lost(game.sheet(ada))
    log = game.player.reads("characters:log")
    assert promised in log
    assert "sets this result aside" in game.storyteller.reads("characters:log")


def test_any_throw_can_be_changed(game, ada):
    throws = ada.prompts.get().throws
    assert game.storyteller.get("play:table").text.count('name="throw"') == len(throws)
    prompt = ada.prompts.get()
    beyond = {"stage": prompt.stage, "word": "again", "throw": len(throws)}
    assert "no such dice" in game.storyteller.refusal("play:rule_on", prompt, **beyond)
    game.storyteller.rule_on(ada, "again", throw=0)
    assert (ada.prompts.get().throws, held(ada)) == ([], None)
    assert f'value="{throws[0]["step"]}"' in game.storyteller.get("play:table").text


def test_a_button_drawn_for_an_earlier_result_does_nothing(game, ada):
    first = ada.prompts.get()
    game.storyteller.rule_on(ada, "again", throw=0)
    game.dice.load(*(throw["faces"] for throw in first.throws))
    game.storyteller.answer(ada)
    assert ada.prompts.get().state == State.HELD
    for word in ("confirm", "spare", "cancel"):
        refusal = game.storyteller.refusal("play:rule_on", first, stage=first.stage, word=word)
        assert "already answered" in refusal
    assert ada.prompts.get().state == State.HELD


def test_it_travels_in_the_campaign_file(game, ada):
    members = exported(game.storyteller)
    storyteller = moved(game.storyteller, members)
    copy = storyteller.campaign.characters.get()
    assert held(copy) == held(ada)

    [row] = rows(members, "characters.character")
    for broken in (None, {"trace": [], "changes": [{"after": 1}]}, {"trace": [{}], "changes": []}):
        damaged = with_rows(members, "characters.character", [row | {"held_result": broken}])
        send_campaign(game.storyteller, damaged)
    assert Prompt.objects.count() == 2


def test_a_move_that_is_not_in_the_table_is_a_bug(game, ada):
    with pytest.raises(RuntimeError):
        transitions.move(ada.prompts.get(), State.CALLED)
