import re

from tests.campaign.casebook.conftest import can_read
from tests.pages import show, write
from tests.undoing import last_undo, undo_with_the_rest


def has(player, page):
    """All of it or none of it: the page, its line in the log, and its opening on their phone."""
    signs = {
        can_read(player, page),
        page.title in player.reads("characters:log", topic="casebook"),
        "Come at dusk." in player.reads("play:table"),
    }
    [sign] = signs
    return sign


def test_it_reaches_only_the_chosen_and_stays_when_put_away(game, ada, ben, letter):
    game.storyteller.post("casebook:show", letter.key, characters=[ada.pk])
    assert (has(game.player, letter), has(game.other, letter)) == (True, False)
    game.player.post("casebook:close", letter.key)
    assert "Come at dusk." not in game.player.reads("play:table")
    assert "A letter" in game.player.reads("casebook:index")
    assert "Ada is shown “A letter”." in game.player.reads("characters:log")


def test_showing_again_opens_it_again_and_logs_nothing(game, letter):
    game.storyteller.post("casebook:show", letter.key)
    game.player.post("casebook:close", letter.key)
    game.storyteller.post("casebook:show", letter.key)
    assert has(game.player, letter)
    assert game.campaign.entries.filter(topic="casebook").count() == 1


def test_taking_back_undoing_and_redoing(game, ada, ben, letter):
    def holders():
        return has(game.player, letter), has(game.other, letter)

    show(game.storyteller, letter, ada)
    show(game.storyteller, letter)
    undo_with_the_rest(game, game.last_entry())
    assert holders() == (True, False)
    assert "A letter" not in game.other.reads("characters:log")
    undo_with_the_rest(game, last_undo(game))
    assert holders() == (True, True)
    game.storyteller.post("casebook:take_back", letter.key)
    assert holders() == (False, False)
    undo_with_the_rest(game, game.last_entry(ada))
    assert holders() == (True, False)


def test_a_page_goes_with_its_character(game, ada, letter):
    show(game.storyteller, letter, ada)
    game.storyteller.post("characters:hand_over", ada, player=game.other.member.pk)
    assert (can_read(game.player, letter), can_read(game.other, letter)) == (False, True)
    assert "Come at dusk." not in game.player.reads("play:table")


def test_refusals(game, letter):
    refusal, npc = game.storyteller.refusal, game.character("Marsh", is_npc=True)
    assert refusal("casebook:show", letter.key, chosen="true") == "Tick at least one character."
    assert "player characters" in refusal("casebook:show", letter.key, characters=[npc.pk])
    assert "no text for players" in refusal("casebook:show", write(game.storyteller, "Bare").key)


def test_who_holds_what(game, ada, ben, letter):
    key, ring = (write(game.storyteller, title, "Found", kind="clue") for title in ("Key", "Ring"))
    show(game.storyteller, key, ada)
    show(game.storyteller, ring)
    assert (
        "Nobody has found A letter Handout The whole table Ring Clue "
        "Ada Key Clue Ben Nothing more than the table."
    ) in game.storyteller.reads("casebook:clues")


def test_a_player_is_offered_only_the_kinds_of_their_own_pages(game, ada, letter):
    def kinds(visitor):
        return set(
            re.findall(r'class="chip" href="[^"]*kind=(\w+)', visitor.get("casebook:index").text)
        )

    assert kinds(game.player) == set()
    show(game.storyteller, letter, ada)
    assert (kinds(game.player), kinds(game.other)) == ({"handout"}, set())
    assert kinds(game.storyteller) > {"handout", "note"}
