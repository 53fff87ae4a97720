from datetime import date

from campaign.bestiary.search import met_in_story
from tests.undoing import last_undo, undo_only, undo_with_the_rest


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
    assert "Shaken \N{MINUS SIGN}1 for 2 turns" in game.player.reads("characters:sheet", ada)
    [shaken] = game.sheet(ada).mind.shaken
    assert (shaken.penalty, shaken.turns) == (1, 2)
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
    page = game.storyteller.reads("characters:undo_page", ending)
    assert "Sanity 4" in page.partition("These go with it")[2]
    game.storyteller.post("characters:undo", ending)
    assert (game.sheet(ada).mind.current, ben.prompts.count()) == (3, 0)


def test_a_storys_end_that_is_redone_calls_its_awards_again(game, ada, ben):
    for each in (ada, ben):
        game.storyteller.edit(each, "mind.current", 2)
    undo = end_the_story_well(game, ada, ben)
    columns = ("character", "call", "action", "inputs", "audience", "story")
    called = list(game.campaign.prompts.order_by("pk").values(*columns))
    for waiting in ([], called, [], called):
        undo_with_the_rest(game, undo)
        assert list(game.campaign.prompts.order_by("pk").values(*columns)) == waiting
        undo = last_undo(game)
    assert len(called) == 2


def test_the_next_storys_entries_leave_again_each_time_the_end_is_redone(game, ada, deep_one):
    game.storyteller.post("play:end_story", story=1)
    undo, roll = game.last_entry(), lose_a_dot(game, ada, deep_one)
    game.storyteller.edit(ada, "person.notes", "A slip")
    undo_with_the_rest(game, game.last_entry(ada))
    both = game.campaign.entries.filter(pk__in=[roll.pk, last_undo(game).pk])
    for story in (1, 2, 1, 2):
        undo_with_the_rest(game, undo)
        assert [each.story for each in both.all()] == [story, story]
        undo = last_undo(game)


def test_two_ends_of_stories_are_redone_whichever_line_undid_them(game, ada, deep_one):
    endings, rolls = [], []
    for story in (1, 2):
        game.storyteller.post("play:end_story", story=story)
        endings.append(game.last_entry())
        rolls.append(lose_a_dot(game, ada, deep_one).pk)
    filed = game.campaign.entries.filter(pk__in=rolls).order_by("pk").values_list("story")
    for _ in range(2):
        undo_with_the_rest(game, endings[0])
        assert list(filed.all()) == [(1,), (1,)]
        undo_with_the_rest(game, last_undo(game))
        assert list(filed.all()) == [(2,), (3,)]


def episode_of(game, character, key="1"):
    episode = game.sheet(character).mind.derangements[key].episode
    return episode.start, episode.end


def go_insane_in_1962(game, ada):
    game.storyteller.post("play:set_date", date="3 March 1962")
    mistyped = game.last_entry()
    game.storyteller.act(ada, "sanity.derange", months=2, penalty=3)
    return mistyped, game.last_entry(ada)


def test_an_episode_keeps_its_length_from_the_corrected_date(game, ada):
    mistyped, _ = go_insane_in_1962(game, ada)
    assert game.storyteller.post("characters:undo", mistyped)["HX-Redirect"]
    listed = game.storyteller.reads("characters:undo_page", mistyped).partition("Dated by it")[2]
    assert "Ada" in listed
    undo_with_the_rest(game, mistyped)
    assert episode_of(game, ada) == (date(1926, 3, 3), date(1926, 5, 3))
    undo_with_the_rest(game, last_undo(game))
    assert episode_of(game, ada) == (date(1962, 3, 3), date(1962, 5, 3))


def test_a_corrected_date_outlasts_the_undo_of_something_else_that_it_corrected(game, ada):
    mistyped, _ = go_insane_in_1962(game, ada)
    game.storyteller.act(ada, "sanity.derange", months=1, penalty=1)
    second = game.last_entry(ada)
    undo_with_the_rest(game, mistyped)
    undo_with_the_rest(game, second)
    assert list(game.sheet(ada).mind.derangements) == ["1"]
    assert episode_of(game, ada) == (date(1926, 3, 3), date(1926, 5, 3))


def test_what_comes_back_after_its_date_was_undone_counts_from_today(game, ada):
    mistyped, insanity = go_insane_in_1962(game, ada)
    undo_with_the_rest(game, insanity)
    the_undo = last_undo(game)
    undo_with_the_rest(game, mistyped)
    undo_with_the_rest(game, the_undo)
    assert episode_of(game, ada) == (date(1926, 3, 3), date(1926, 5, 3))


def test_what_truly_happened_on_the_undone_date_stays_there(game, ada):
    game.storyteller.act(ada, "sanity.derange", months=2, penalty=3)
    game.storyteller.post("play:set_date", date="1 April 1926")
    game.storyteller.post("play:set_date", date="3 March 1926")
    mistyped = game.last_entry()
    game.storyteller.act(ada, "sanity.derange", months=2, penalty=3)
    undo_with_the_rest(game, mistyped)
    starts = [episode_of(game, ada, key)[0] for key in "12"]
    assert starts == [date(1926, 3, 3), date(1926, 4, 1)]


def test_an_undo_across_a_storys_end_is_taken_back_whole(game, ada, deep_one):
    lose_a_dot(game, ada, game.horror("Byakhee", factor="1/6"))
    mistake = lose_a_dot(game, ada, deep_one)
    game.storyteller.post("play:end_story", story=1)
    ending, sheet = game.last_entry(), game.sheet(ada)
    undo_with_the_rest(game, mistake)
    undo_with_the_rest(game, last_undo(game))
    mistake.refresh_from_db()
    assert (game.sheet(ada), mistake.undone) == (sheet, False)
    undo_with_the_rest(game, ending)
    assert sorted(game.sheet(ada).mind.tallies.values()) == [1, 1]


def test_what_comes_back_has_the_time_since_taken_off_it(game, ada):
    game.storyteller.act(ada, "sanity.set_shaken", penalty=2, turns=5)
    undo_with_the_rest(game, game.last_entry(ada))
    for _ in range(2):
        game.storyteller.post("play:next_turn")
    undo_with_the_rest(game, last_undo(game))
    assert [each.turns for each in game.sheet(ada).mind.shaken] == [3]
    undo_with_the_rest(game, last_undo(game))
    game.storyteller.post("play:end_scene")
    undo_with_the_rest(game, last_undo(game))
    assert game.sheet(ada).mind.shaken == ()


def test_a_storys_end_that_stands_again_ends_what_came_between(game, ada, deep_one):
    game.storyteller.post("play:end_story", story=1)
    undo_with_the_rest(game, game.last_entry())
    lose_a_dot(game, ada, deep_one)
    undo_with_the_rest(game, last_undo(game))
    assert game.sheet(ada).mind.tallies == {}
    undo_with_the_rest(game, last_undo(game))
    assert game.sheet(ada).mind.tallies == {deep_one.key: 1}


def test_nothing_comes_back_without_its_cause(game, ada):
    game.storyteller.edit(ada, "mind.current", 3)
    ending = end_the_story_well(game, ada)
    game.dice.load([1])
    game.player.answer(ada)
    undo_with_the_rest(game, game.last_entry(ada))
    the_undo = last_undo(game)
    undo_with_the_rest(game, ending)
    assert "took away what caused it" in game.storyteller.refusal("characters:undo", the_undo)


def test_the_end_of_an_undone_episode_is_struck_out_and_anothers_is_not(game, ada):
    game.storyteller.act(ada, "sanity.derange", months=1, penalty=1, name="Fugue")
    mistake = game.last_entry(ada)
    game.storyteller.act(ada, "sanity.derange", months=2, penalty=1, name="Mania")
    game.storyteller.post("play:set_date", date="3 March 1927")
    undo_with_the_rest(game, mistake)
    [told] = ada.entries.filter(topic="time", undone=False)
    assert [record["values"]["derangement"] for record in told.trace] == ["Mania"]


def test_a_storys_end_and_its_awards_are_filed_under_that_story(game, ada):
    game.storyteller.edit(ada, "mind.current", 3)
    ending = end_the_story_well(game, ada)
    game.dice.load([1])
    game.player.answer(ada)
    assert {each.story for each in game.campaign.entries.filter(key=ending.key)} == {1}


def test_what_was_met_after_an_undone_end_belongs_to_the_reopened_story(game, ada, deep_one):
    game.storyteller.post("play:end_story", story=1)
    ending = game.last_entry()
    roll = lose_a_dot(game, ada, deep_one)
    for entry, story in ((lambda: ending, 1), (lambda: last_undo(game), 2)):
        undo_with_the_rest(game, entry())
        game.campaign.refresh_from_db()
        roll.refresh_from_db()
        assert (game.campaign.story, roll.story) == (story, story)
        assert list(met_in_story(game.campaign)) == [deep_one]


def test_undoing_only_last_storys_roll_leaves_this_storys_count(game, ada, deep_one):
    mistake = lose_a_dot(game, ada, deep_one)
    game.storyteller.post("play:end_story", story=1)
    lose_a_dot(game, ada, deep_one)
    undo_only(game, mistake)
    mind = game.sheet(ada).mind
    assert (mind.current, mind.tallies) == (6, {deep_one.key: 1})


def test_a_reopened_story_counts_the_dots_that_are_really_lost(game, ada, deep_one):
    mistake = lose_a_dot(game, ada, deep_one)
    lose_a_dot(game, ada, deep_one)
    game.storyteller.post("play:end_story", story=1)
    ending = game.last_entry()
    undo_only(game, mistake)
    undo_with_the_rest(game, ending)
    mind = game.sheet(ada).mind
    assert mind.tallies == {deep_one.key: 7 - mind.current}
