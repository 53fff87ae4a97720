import re

from campaign.characters.views.log import PAGE


def test_the_log_is_paged(game, ada):
    for number in range(PAGE + 1):
        game.player.edit(ada, "person.gear", f"lamp {number}")
    first = game.player.get("characters:log").content.decode()
    assert first.count("<article") == PAGE
    before = re.search(r"before=(\d+)", first)[1]
    assert "set to “lamp 0”" not in first
    assert "set to “lamp 0”" in game.player.reads("characters:log", before=before)


def test_the_log_filters_by_character_story_and_kind(game, ada, ben):
    game.call(None, ada, ben, action="storyteller.award_experience", points=2)
    game.storyteller.post("play:end_story", story=1)
    game.call(None, ada, ben, action="storyteller.award_experience", points=5)
    text = game.storyteller.reads("characters:log", character=ben.pk, story=1, topic="award")
    assert re.findall(r"\w+ (?:earns \d|is approved)", text) == ["Ben earns 2"]


def test_history_outlives_a_change_to_the_horror(game, ada, deep_one):
    game.dice.load([9] * 7, [2])
    game.call(deep_one, ada, now="true")
    game.campaign.entities.update(name="Frog", factor="0/2")
    assert "Deep One · 1/6" in game.storyteller.reads("characters:log")


def test_a_private_note_says_which_way_it_went(game, ada):
    game.player.post("characters:note", reader=ada.pk, text="I pocket the key.")
    game.storyteller.post("characters:note", reader=ada.pk, text="It is warm.", from_player="true")
    log = game.player.reads("characters:log")
    assert "Note from Ada I pocket the key." in log
    assert "Note for Ada It is warm." in log
