def test_a_retired_character_faces_no_roll_that_was_waiting(game, ada, deep_one):
    game.call(deep_one, ada)
    call = ada.prompts.get().call
    game.storyteller.post("characters:retire", ada)
    game.storyteller.post("play:answer_call", call=call)
    game.storyteller.post("downtime:open", start="3 March 1926", length=1)
    assert game.sheet(ada).mind.current == 7
    assert "still waiting" not in game.storyteller.reads("downtime:current")
