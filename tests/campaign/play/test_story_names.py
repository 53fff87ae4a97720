from campaign.play import clock


def test_past_stories_keep_their_names_through_an_undo(game):
    for name in ("The Wake", "A slip of the thumb"):
        with game.locked() as seat:
            clock.end_story(seat, name)
    game.storyteller.post("characters:undo", game.last_entry())
    with game.locked() as seat:
        clock.end_story(seat, "Low Water")
    assert clock.story_names(seat.campaign) == {1: "", 2: "The Wake", 3: "Low Water"}
    assert "The Wake" in game.player.reads("characters:log")
