"""Calling a roll of any trait, and its summary."""

import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaign.characters.foes import record_foe
from sanity_rules.fight import Foe
from sanity_rules.storyteller.foe import NamedRoll
from tests.game import Game, mortal
from tests.sanity_rules.stress.cast import hero
from tests.sanity_rules.warhawks.squad import soldier
from tests.sanity_rules.warp import cast as warp

WITS = {"traits": "Wits"}  # two dice each


@pytest.fixture
def ada(game):
    return game.character("Ada", mortal(specialties={"Wits": "Ambushes"}), game.player)


@pytest.fixture
def ben(game):
    return game.character("Ben", mortal(), game.other)


@pytest.fixture
def game_of(db, monkeypatch):
    return lambda system: Game(monkeypatch, system)


def call(game, *throws, **form):
    game.dice.load(*throws)
    return game.storyteller.post("play:call_roll", **(WITS | form))


def heading(game):
    return game.campaign.entries.filter(character=None, topic="roll").latest("pk")


def next_roll(game, after, *throws):
    game.dice.load(*throws)
    return game.storyteller.send("play:roll_again", heading(game), after=after)


def undo(game, entry):
    if address := game.storyteller.post("characters:undo", entry).get("HX-Redirect"):
        agreed = re.search(
            r'name="agreed" value="(\w+)"', game.storyteller.client.get(address).text
        )
        game.storyteller.post("characters:undo", entry, agreed=agreed[1])


def test_each_player_taps_once_and_all_read_one_summary(game, ada, ben):
    call(game, difficulty=7)
    assert "Wits for Ada difficulty 7 Roll Use the specialty" in game.player.reads("play:table")
    game.dice.load([7, 9])
    game.player.answer(ada)
    assert "Ada succeeds. Rolled: 1 of 2. Ada 2 successes" in game.other.reads("play:table")
    game.other.answer(ben, faces="1 6")
    for route in ("play:table", "characters:log"):
        page = game.player.reads(route)
        assert page.count("Wits · difficulty 7 Ada succeeds. Ada 2 successes Ben botches") == 1
        assert game.player.get(route).text.count('<article class="entry summary') == 1


def test_a_call_is_one_of_the_tables_eight_results(game, ada, ben):
    for number in range(1, 7):
        game.storyteller.post("play:roll_loose", dice="1d6", label=f"Omen {number}", own_faces="3")
    for _call in range(3):
        call(game, [7, 7], [7, 7], now="true")
    for reader in (game.storyteller, game.player):
        page = reader.reads("play:table")
        assert page.count("Ben 2 successes") == 3
        assert re.findall(r"Omen (\d)", page) == list("65432")


def test_a_player_adds_a_specialty_and_willpower(game, ada):
    call(game)
    game.player.answer(ada, offer=3, faces="10 2")
    assert "Ada 3 successes" in game.player.reads("play:table")
    assert game.sheet(ada).person.willpower_spent == 1


def test_specialties_apply_only_to_those_who_have_one(game, ada, ben):
    call(game, [10, 2], [10, 2], now="true", specialty="true")
    assert "Ada 2 successes Ben 1 success" in game.player.reads("play:table")


def test_a_secret_roll_changes_nothing_on_a_players_pages(game, ada, ben, deep_one):
    def pages():
        routes = [("play:table",), ("characters:log",), ("characters:sheet", ada)]
        headers = {"HX-Request": "true"}
        found = (game.player.client.get(game.player.url(*each), headers=headers) for each in routes)
        return [re.sub(r'value="\w{32,}"', "", page.text) for page in found]

    game.call(deep_one, ada)  # It stays waiting, and first in her queue.
    before = pages()
    call(game, [6, 6], [8, 2], [3, 3], audience="storyteller", against="dice", against_dice=2)
    assert "Ada 1 success, loses by 1" in game.storyteller.reads("play:table")
    assert pages() == before
    undo(game, heading(game))
    assert pages() == before


def test_a_private_roll_shows_each_player_only_their_own(game, ada, ben):
    call(game, [8, 8], [2, 2], audience="player", now="true")
    page = game.other.reads("characters:log")
    assert "Ben fails" in page
    assert "success." not in page
    assert "successes." not in page
    assert "Ada 2 successes Ben fails" in game.storyteller.reads("play:table")


def test_a_non_player_character_rolls_unseen(game, ada):
    spy = game.character("Spy", mortal(), is_npc=True)
    call(game, [9, 9], ticked="true", characters=[ada.pk, spy.pk])
    game.player.answer(ada, faces="2 2")
    assert "Spy succeeds" in game.storyteller.reads("play:table")
    page = game.player.reads("play:table")
    assert "Nobody succeeds. Ada fails" in page
    assert "Spy" not in page


def test_those_absent_or_unable_are_left_out(game, ada, ben):
    cy = game.character("Cy", mortal())
    game.storyteller.edit(ada, "person.wounds.lethal", 7)
    game.storyteller.post("characters:mark", cy, field="absent", value="true")
    assert "Ada Left out:" in game.storyteller.reads("play:roll_form", **WITS)
    call(game)
    assert game.campaign.prompts.get().character == ben


def test_the_other_side_rolls_once_and_players_never_see_its_dice(game, ada, ben):
    call(game, against="dice", against_dice=3, **{"faces-against": "6 3 3"})
    game.player.answer(ada, faces="8 8")
    game.other.answer(ben, faces="8 2")
    page = game.player.reads("play:table")
    assert "Ada succeeds. Ada 2 successes, wins by 1 Ben 1 success, a draw" in page
    assert "3 dice" not in page
    assert "3 dice at difficulty 6" in game.storyteller.reads("play:table")
    assert "Ada wins by 1" in game.player.reads("characters:sheet", ada)


def test_another_player_resists_with_their_own_trait(game, ada, ben):
    call(game, against=ben.pk, against_with="stre")
    game.player.answer(ada, faces="8 8")
    assert "wins" not in game.player.reads("play:table")
    assert "Strength for Ben" in game.other.reads("play:table")
    game.other.answer(ben, faces="9")
    assert "wins by 1 Ben resists with 1 success" in game.player.reads("play:table")


def test_a_foe_or_a_non_player_character_resists_unnamed(game, ada):
    rules, spy = game.campaign.system.foes, game.character("Spy", mortal(wits=1), is_npc=True)
    ghoul = Foe("k", "Ghoul", rules.stats(rolls=(NamedRoll("Stealth", 3),)), rules.harm())
    with game.locked() as seat:
        record_foe(seat, ghoul)
    call(game, [6, 6, 6], [8, 2], against="k Stealth", now="true")
    call(game, [6], [8, 8], against=spy.pk, now="true")
    told = game.storyteller.reads("characters:log")
    assert "Ghoul: Stealth" in told
    assert "Spy: Wits" in told
    page = game.player.reads("characters:log")
    assert "loses by 2" in page
    assert "wins by 1" in page
    assert not re.search("Ghoul|Stealth|Spy", page)


def test_a_team_adds_up_against_the_other_side(game, ada, ben):
    team = {"teamwork": "true", "against": "dice", "against_dice": 2, "now": "true"}
    call(game, [6, 6], [8, 8], [8, 2], **team)
    assert "Together they score 3 successes. They win by 1." in game.player.reads("play:table")
    assert "loses by" not in game.other.reads("characters:sheet", ben)


def test_an_extended_roll_adds_up_and_a_botch_loses_all(game, ada, ben):
    call(game, [8, 8], [8, 2], target=3, now="true")
    next_roll(game, 1, [8, 2], [1, 2])
    page = game.player.reads("play:table")
    assert "Ada has finished. Ada 1 success, now 3 of 3 Ben botches, now 0 of 3" in page
    assert "already been called" in next_roll(game, 1).text
    next_roll(game, 2, [8, 8])  # Ada rolls no more.
    undo(game, game.last_entry(ben))
    assert "Ben botches, now 0 of 3" in game.player.reads("play:table")


def test_a_teams_extended_roll_waits_for_all_and_then_ends(game, ada, ben):
    call(game, target=4, teamwork="true")
    game.player.answer(ada, faces="8 8")
    assert "still to make" in next_roll(game, 1).text
    game.other.answer(ben, faces="8 2")
    assert "After 1 roll they have 3 of 4" in game.player.reads("play:table")
    next_roll(game, 1)
    assert "teamwork · roll 2" in game.player.reads("play:table")
    game.dice.load([8, 2], [2, 2])
    game.storyteller.for_all(ada.prompts.get())
    page = game.storyteller.reads("play:table")
    assert "they finish in 2 rolls, with 4 of 4" in page
    assert "Next roll" not in page
    assert "Nobody is left" in next_roll(game, 2).text


def test_one_undo_takes_back_the_whole_call_and_can_be_taken_back(game, ada, ben):
    call(game, against="dice", against_dice=1, **{"faces-against": "9"})
    game.player.answer(ada, offer=2, faces="8 8")
    undo(game, heading(game))
    assert game.sheet(ada).person.willpower_spent == 0
    assert not game.campaign.prompts.exists()
    undo(game, game.campaign.entries.filter(topic="undo").latest("pk"))
    assert game.sheet(ada).person.willpower_spent == 1
    game.other.answer(ben, faces="8 2")
    assert "wins by 2 Ben 1 success, a draw" in game.player.reads("play:table")


def test_the_undo_of_a_call_is_one_line_and_crowds_nothing_off_the_table(game, ada, ben):
    game.player.post("characters:note", text="The door creaks", reader="table")
    for number in range(6):
        game.character(f"Extra {number}", mortal())
    call(game, *[[8, 8]] * 8, now="true")
    undo(game, heading(game))
    for reader in (game.storyteller, game.player):
        for route in ("play:table", "characters:log"):
            assert reader.get(route).text.count('data-topic="undo"') == 1
        assert "The door creaks" in reader.reads("play:table")


def test_the_undo_of_a_call_names_its_roll(game, ada):
    call(game, traits=["Wits", "Occult"])
    undo(game, heading(game))
    assert "calls for a roll: Wits + Occult." in game.player.reads("characters:log")


def test_a_player_reads_the_undo_of_their_own_private_roll(game, ada, ben):
    call(game, [8, 8], [8, 8], now="true", audience="player")
    undo(game, heading(game))
    assert game.player.get("play:table").text.count('data-topic="undo"') == 1


def test_a_summary_is_on_one_page_of_the_log(game, ada, ben):
    call(game, [8, 8], [8, 8], now="true")
    for number in range(19):
        game.player.post("characters:note", text=number, reader="table")
    first = game.player.get("characters:log").text
    older = game.player.reads("characters:log", before=re.search(r"before=(\d+)", first)[1])
    assert "Ada and Ben" in first
    assert "success" not in older
    assert "Ben" not in game.player.reads("characters:log", character=ada.pk).split("Kind")[1]


def test_summaries_cost_two_queries_however_many(game, ada, ben):
    def queries():
        with CaptureQueriesContext(connection) as made:
            game.storyteller.get("play:table")
        return len(made)

    idle = queries()
    for _ in range(3):
        call(game, [8, 8], [8, 8], now="true")
    assert queries() == idle + 2  # the rest of their entries, and the results that they displace


def test_a_recent_roll_repeats_as_it_was_for_whoever_is_present(game, ada):
    call(game, [9, 9], difficulty=8, audience="storyteller", ticked="true", characters=ada.pk)
    game.character("Cy", mortal())
    for _ in range(2):
        game.storyteller.member.refresh_from_db()
        [recent] = game.storyteller.member.recent_rolls
        call(game, [8, 7], [2, 2], **dict(recent["fields"]))
    assert "secret · difficulty 8" in game.storyteller.reads("play:table")
    assert "Ada 1 success Cy fails" in game.storyteller.reads("play:table")
    assert "Wits" not in game.player.reads("characters:log")


@pytest.mark.parametrize(
    ("form", "chance"),
    [
        ({"difficulty": 10, "extra": -1}, "anyone succeeds: 19%"),
        # Each has a success half the time, and wins only when the one die against them has none.
        ({"extra": -1, "against": "dice", "against_dice": 1}, "anyone succeeds: 38%"),
        ({"extra": -1, "against": "dice", "against_dice": 1, "teamwork": "on"}, "together: 50%"),
        ({"extra": -1, "target": 2, "teamwork": "on"}, "together: 25% in 1 roll"),
        ({"against": "dice"}, "Say how many dice resist"),
    ],
)
def test_the_form_shows_the_chances(game, ada, ben, form, chance):
    assert chance in game.storyteller.reads("play:roll_form", **WITS, **form)


@pytest.mark.parametrize(
    ("form", "reason"),
    [
        ({"traits": "Witz"}, "no trait called “Witz”"),
        ({"traits": " "}, "Search for a trait"),
        ({"difficulty": 11}, "Difficulty"),
        ({"ticked": "true"}, "Tick at least one"),
        ({"against": "gone Stealth"}, "no longer in play"),
        ({"against": "dice", "against_dice": 2, "target": 3}, "not both"),
        ({"faces-against": "3"}, "Real dice count only"),
    ],
)
def test_a_bad_call_is_refused_whole(game, ada, form, reason):
    assert reason in game.storyteller.refusal("play:call_roll", **(WITS | form))
    assert not game.campaign.entries.filter(topic="roll").exists()


def test_a_call_has_a_limit_of_characters(game, ada, ben, monkeypatch):
    monkeypatch.setattr("campaign.play.roll_orders.MAX_ROLLERS", 1)
    assert "Tick 1 characters at most" in game.storyteller.refusal("play:call_roll", **WITS)


def test_a_held_result_stops_only_its_own_character_being_rolled_for(game, ada, ben):
    game.storyteller.edit(ada, "mind.current", 1)
    game.dice.is_free = True
    doom = game.horror("Doom", factor="10/10", revealed=True)
    game.call(doom, ada, now="true")
    refused = game.storyteller.refusal("play:call_roll", **WITS, audience="storyteller")
    assert "A result for Ada is waiting for your word" in refused
    call(game, audience="storyteller", ticked="true", characters=ben.pk)
    assert ben.entries.filter(topic="roll", audience="storyteller").exists()


def test_the_storytellers_real_dice_are_refused_by_name(game, ada, ben):
    faces = {f"faces-{ada.pk}": "8 8", f"faces-{ben.pk}": "8"}
    refused = game.storyteller.refusal("play:call_roll", **WITS, now="true", **faces)
    assert "Ben: This roll needs 2 dice" in refused


def test_stress_has_saves_and_open_checks(game_of):
    game = game_of("stress")
    ada, _ = game.character("Ada", hero(), game.player), game.character("Ben", hero())
    call(game, [3], [19], traits="Stealth", now="true")
    assert "Ben rolls highest" in game.player.reads("play:table")
    call(game, traits="Wisdom save", difficulty=15, ticked="true", characters=ada.pk)
    assert "Wisdom save for Ada DC 15 Roll Advantage" in game.player.reads("play:table")
    game.player.answer(ada, offer=1, faces="2 20")
    assert "Wisdom save · DC 15 Ada succeeds." in game.player.reads("play:table")
    refused = game.storyteller.refusal("play:call_roll", traits="Stealth", teamwork="true")
    assert "no extended rolls or teamwork" in refused


def test_warhawks_rolls_a_stat(game_of):
    game = game_of("warhawks")
    game.character("Ada", soldier(), game.player)
    game.dice.is_free = True
    call(game, traits="reflexes", difficulty=200, now="true")
    assert "Reflexes · difficulty 200 Nobody succeeds." in game.player.reads("play:table")


def test_warp_uses_the_named_trait_or_lets_its_player_pick(game_of):
    game = game_of("warp")
    ada = game.character("Ada", warp.sheet(started=False), game.player)
    central = ada.sheet.traits["central"]
    call(game, [2] * central.dice, traits=central.name, difficulty=2 * central.dice, now="true")
    assert f"Ada {2 * central.dice}, draws" in game.player.reads("play:table")
    call(game, [3, 3], traits="notice", against="dice", against_dice=2)
    assert f"No Trait fits {central.name}," in game.player.reads("play:table")
    game.player.answer(ada, offer=1, faces="6 " * central.dice)
    assert f"wins by {6 * central.dice - 6}" in game.player.reads("play:table")


def test_in_warp_the_storyteller_picks_a_trait_for_a_secret_roll(game_of):
    game = game_of("warp")
    ada, _ = (game.character(name, warp.sheet(started=False)) for name in ("Ada", "Ben"))
    dice, pick = ada.sheet.traits["central"].dice, {f"pick-{ada.pk}": "central"}
    assert f"Ada {dice} dice" in game.storyteller.reads("play:roll_form", traits="notice", **pick)
    call(game, [5] * dice, [1, 1], traits="notice", audience="storyteller", **pick)
    assert f"Ada {5 * dice} Ben 2" in game.storyteller.reads("play:table")
