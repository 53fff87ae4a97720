from tests.campaign.characters.test_undo import undo_with_the_rest


def lose_a_dot(game, character, horror):
    game.dice.load([2] * game.sheet(character).mind.current, [10, 2, 2, 2, 2, 2], [2, 2])
    game.call(horror, character, now="true")
    return game.last_entry(character)


def end_the_story_well(game, *characters):
    ids = [each.pk for each in characters]
    game.storyteller.post("play:end_story", story=1, awards="sanity.gain_roll", characters=ids)
    return game.last_entry()


def test_undoing_a_roll_of_the_last_story_brings_back_no_tally(game, ada, deep_one):
    lose_a_dot(game, ada, game.horror("Byakhee", factor="1/6"))
    mistake = lose_a_dot(game, ada, deep_one)
    game.storyteller.post("play:end_story", story=1)
    undo_with_the_rest(game, mistake)
    mind = game.sheet(ada).mind
    assert (mind.current, mind.tallies) == (6, {})


def test_the_story_can_still_be_reopened_after_that(game, ada, deep_one):
    lose_a_dot(game, ada, deep_one)
    mistake = lose_a_dot(game, ada, game.horror("Byakhee", factor="1/6"))
    game.storyteller.post("play:end_story", story=1)
    ending = game.last_entry()
    undo_with_the_rest(game, mistake)
    undo_with_the_rest(game, ending)
    assert game.sheet(ada).mind.tallies == {deep_one.key: 1}


def test_what_has_worn_off_since_stays_worn_off(game, ada):
    game.storyteller.act(ada, "sanity.set_shaken", penalty=1, turns=4)
    game.storyteller.act(ada, "sanity.set_shaken", penalty=2, turns=9)
    mistake = game.last_entry(ada)
    for _ in range(2):
        game.storyteller.post("play:next_turn")
    undo_with_the_rest(game, mistake)
    assert "Shaken \N{MINUS SIGN}1 for 2 turns Willpower" in game.player.reads(
        "characters:sheet", ada
    )
    game.storyteller.act(ada, "sanity.set_shaken", penalty=3)
    mistake = game.last_entry(ada)
    game.storyteller.post("play:set_date", date="4 March 1926")
    undo_with_the_rest(game, mistake)
    assert game.sheet(ada).mind.shaken == ()


def test_one_character_can_be_taken_out_of_a_scenes_end(game, ada):
    game.storyteller.act(ada, "sanity.set_shaken", penalty=1)
    game.storyteller.post("play:end_scene")
    game.storyteller.post("characters:undo", game.last_entry(ada))
    assert game.sheet(ada).mind.shaken_penalty == 1


def test_undoing_a_storys_end_takes_back_its_awards(game, ada, ben):
    game.storyteller.edit(ada, "mind.current", 3)
    ending = end_the_story_well(game, ada, ben)
    game.dice.load([1])
    game.player.answer(ada)
    assert (game.sheet(ada).mind.current, ben.prompts.count()) == (4, 1)
    game.storyteller.post("characters:undo", ending)
    assert (game.sheet(ada).mind.current, ben.prompts.count()) == (3, 0)
