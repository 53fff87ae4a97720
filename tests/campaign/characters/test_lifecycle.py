def test_a_retired_character_faces_no_roll_that_was_waiting(game, ada, deep_one):
    game.call(deep_one, ada)
    call = ada.prompts.get().call
    game.storyteller.post("characters:retire", ada)
    game.storyteller.post("play:answer_call", call=call, action="sanity.sanity_roll")
    game.storyteller.post("downtime:open", start="3 March 1926", length=1)
    assert game.sheet(ada).mind.current == 7
    assert "still waiting" not in game.storyteller.reads("downtime:current")


def test_the_private_reason_is_kept_with_every_change_on_a_sheet(game, ada):
    game.storyteller.post("characters:mark", ada, field="absent", value="true", reason="Taken")
    game.storyteller.post("characters:retire", ada, reason="Replaced by a double")
    log = game.storyteller.reads("characters:log")
    assert "Private reason: Taken" in log
    assert "Private reason: Replaced by a double" in log
    assert "double" not in game.player.reads("characters:log")
