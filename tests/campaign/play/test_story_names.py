from campaign.play import clock


def test_past_stories_keep_their_names_through_an_undo(game):
    for name in ("The Wake", "A slip of the thumb"):
        with game.locked() as seat:
            clock.end_story(seat, name)
    game.storyteller.post("characters:undo", game.last_entry())
    with game.locked() as seat:
        clock.end_story(seat, "Low Water")
    titles = {3: "Story 3: Low Water", 2: "Story 2: The Wake", 1: "Story 1"}
    assert seat.campaign.story_titles() == titles
    assert "The Wake" in game.player.reads("characters:log")
