def test_an_episode_begun_in_a_mistyped_year_can_be_moved(game, ada):
    game.storyteller.post("play:set_date", date="3 March 1962")
    game.storyteller.act(ada, "sanity.derange", months=2, penalty=3)
    game.storyteller.post("play:set_date", date="3 March 1926")
    page = game.storyteller.get("characters:sheet", ada).content.decode()
    for field in ("mind.derangements.1.since", "mind.derangements.1.episode.start"):
        assert f'value="{field}"' in page
        game.storyteller.edit(ada, field, "3 March 1926")
    board = game.player.reads("downtime:board")
    assert "Fit on 3 May 1926" in board
    assert "1962" not in board


def test_an_improvised_horror_can_be_defeated_with_one_tap(game, ada):
    game.call(None, ada, improvised="true", name="The scarecrow", **{"rating.factor": "1/6"})
    assert b"Defeated: award 6 Gain dice" in game.storyteller.get("play:table").content
