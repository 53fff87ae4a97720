import pytest


def test_shaken_runs_out_by_turns(game, ada):
    game.storyteller.act(ada, "sanity.set_shaken", penalty=1, turns=2)
    game.storyteller.post("play:next_turn")
    assert game.sheet(ada).mind.shaken_penalty == 1
    game.storyteller.post("play:next_turn")
    assert game.sheet(ada).mind.shaken_penalty == 0


@pytest.mark.parametrize(
    ("route", "shaken", "tallied"),
    [
        ("end_scene", False, True),
        ("set_date", False, True),
        ("end_session", True, True),
        ("end_story", False, False),
    ],
)
def test_what_each_ending_ends(game, ada, route, shaken, tallied):
    game.storyteller.post("play:begin_session", characters=[ada.pk])
    game.storyteller.act(ada, "sanity.set_shaken", penalty=1, turns=5)
    game.storyteller.edit(ada, "mind.tallies.it", 2)
    game.storyteller.post(f"play:{route}", date="4 March 1926", story=1)
    mind = game.sheet(ada).mind
    assert (bool(mind.shaken), bool(mind.tallies)) == (shaken, tallied)


def test_insanity_ends_on_the_calendar_and_the_derangement_stays(game, ada):
    game.storyteller.post("play:set_date", date="31 January 1924")
    game.storyteller.act(ada, "sanity.derange", name="Dread", months=1, penalty=2)
    game.storyteller.post("play:set_date", date="28 February 1924")
    assert "Insane \N{MINUS SIGN}2 until 29 February 1924: Dread" in game.player.reads(
        "characters:sheet", ada
    )
    game.storyteller.post("play:set_date", date="29 February 1924")
    assert "Ceiling 7 Dread" in game.player.reads("characters:sheet", ada)
    game.storyteller.act(ada, "sanity.work_off", derangement="1")
    assert "Ceiling 7 Health" in game.player.reads("characters:sheet", ada)


def test_a_second_tap_does_not_end_the_next_story(game):
    for _ in range(2):
        game.storyteller.post("play:end_story", story=1)
    game.campaign.refresh_from_db()
    assert game.campaign.story == 2
