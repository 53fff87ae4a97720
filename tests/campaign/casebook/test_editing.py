import re
from random import Random

import pytest

from campaign.casebook.merging import merge_text
from campaign.casebook.models import MAX_TEXT
from tests.campaign.casebook.conftest import can_read, open_editor
from tests.campaign.exchange.samples import exported, moved
from tests.factories import MemberFactory
from tests.game import Visitor
from tests.pages import show, write


def test_a_new_page_is_secret_and_a_repeat_makes_no_second(game):
    for _ in range(2):
        game.storyteller.post("casebook:create", key="once", title=" The  mill ", tags="#Town, a b")
    page = game.campaign.pages.get()
    assert (page.title, page.tag_list) == ("The mill", ["a-b", "town"])
    assert not can_read(game.player, page)
    assert "The mill" in game.storyteller.reads("casebook:index", tag="town", kind="note")
    assert "The mill" not in game.storyteller.reads("casebook:index", tag="city")


def test_refusals_name_their_cause(game):
    refusal = game.storyteller.refusal
    assert refusal("casebook:create", title=" ") == "Give the page a title."
    assert "200,000 characters" in refusal("casebook:create", title="A", text="a" * (MAX_TEXT + 1))


def test_a_player_cannot_filter_by_a_storytellers_tag(game):
    show(game.storyteller, write(game.storyteller, "Dr Marsh", "A doctor.", tags=["cultist"]))
    assert "There is no such page yet." in game.player.reads("casebook:index", tag="cultist")


def test_tags_count_neither_deleted_pages_nor_a_players_private_ones(game):
    for title in ("The mill", "The inn"):
        write(game.storyteller, title, "A place.", tags=["town"])
    well = write(game.storyteller, "The well", "A place.", tags=["town", "water"])
    game.storyteller.post("casebook:delete", well.key)
    write(game.player, "My diary", "I am afraid.", tags=["town", "fear"])
    assert re.findall(r"#(\w+) (\d+)", game.storyteller.reads("casebook:tags")) == [("town", "2")]


@pytest.mark.parametrize(
    ("base", "theirs", "mine", "merged", "clashed"),
    [
        ("a\nb\nc", "A\nb\nc", "a\nb\nC", "A\nb\nC", False),
        ("one two three", "ONE two three", "one two THREE", "ONE two THREE", False),
        ("a", "a\nb", "a\nc", "a\nb\nc", False),
        ("a b", "a B", "a b\nc", "a B\nc", False),
        ("", "b", "c", "b\nc", False),
        ("a\nb\nc", "a\nB\nc", "a\nX\nc", "a\nB\nX\nc", True),
        ("a\nb\nc", "a\nc", "a\nb too\nc", "a\nb too\nc", True),
    ],
)
def test_merging(base, theirs, mine, merged, clashed):
    assert merge_text(base, theirs, mine) == (merged, clashed)


def test_no_word_that_either_wrote_is_lost():
    chance = Random(1926)

    def edited(parts, mark):
        parts = list(parts)
        for number in range(chance.randrange(4)):
            start = chance.randrange(len(parts) + 1)
            written = [f" {mark}{number} ", "\n"][: chance.randrange(3)]
            parts[start : start + chance.randrange(3)] = written
        return "".join(parts)

    for _ in range(500):
        base = chance.choices(["a ", "b ", "\n"], k=chance.randrange(12))
        theirs, mine = edited(base, "theirs"), edited(base, "mine")
        merged, _clashed = merge_text("".join(base), theirs, mine)
        assert {*theirs.split(), *mine.split()} - {"a", "b"} <= set(merged.split())


def test_two_editors_keep_both_edits(game, letter):
    second = game.join("storyteller")
    saves = open_editor(game.storyteller, letter), open_editor(second, letter)
    saves[0](title="A note", text="Come at dawn.", secret_text="It is a trap.", tags="post")
    saves[1](title="A letter", text="Come at noon.", secret_text="It is no trap.", tags="old")
    assert (letter.title, letter.tag_list) == ("A note", ["old", "post"])
    assert (letter.text, letter.secret_text) == ("Come at dawn.\nCome at noon.", "It is no trap.")
    assert "both versions are on the page" in second.reads("casebook:page", letter.key)


def test_restoring_a_version_adds_to_the_history(game, letter):
    first = letter.revisions.get()
    open_editor(game.storyteller, letter)(text="Stay away.")
    second = letter.revisions.latest("pk")
    changes = "Taken out Come at dusk. Put in Stay away."
    assert changes in game.storyteller.reads("casebook:version", letter.key, second.key)
    game.storyteller.post("casebook:restore_version", letter.key, first.key)
    texts = letter.revisions.order_by("pk").values_list("text", flat=True)
    assert list(texts) == ["Come at dusk.", "Stay away.", "Come at dusk."]


def test_a_deleted_page_comes_back_as_it_was_until_it_is_erased(game, ada, letter):
    show(game.storyteller, letter, ada)
    game.storyteller.post("casebook:delete", letter.key)
    assert not can_read(game.player, letter)
    assert "A letter" not in game.player.reads("characters:log")
    game.storyteller.post("casebook:restore", letter.key)
    assert can_read(game.player, letter)
    assert game.storyteller.send("casebook:erase", letter.key).status_code == 404
    game.storyteller.post("casebook:delete", letter.key)
    game.storyteller.post("casebook:erase", letter.key)
    game.storyteller.post("characters:undo", game.last_entry(ada))
    assert not game.campaign.pages.exists()
    assert "A letter" not in game.player.reads("characters:log")


def test_a_player_changes_nothing_of_a_storytellers_page(game, letter):
    show(game.storyteller, letter)
    for route in ("save", "share", "delete", "take_back"):
        assert game.player.send(f"casebook:{route}", letter.key).status_code == 403


def test_a_players_page_is_private_until_shared_and_its_past_stays_so(game):
    game.player.post("casebook:create", title="Diary", text="I did it.", secret_text="Smuggled")
    diary = game.campaign.pages.get()
    first, readers = diary.revisions.get(), (game.storyteller, game.other)
    assert diary.secret_text == ""
    assert [can_read(each, diary) for each in readers] == [False, False]
    open_editor(game.player, diary)(text="Who did it?")
    game.player.post("casebook:share", diary.key, value="storytellers")
    assert [can_read(each, diary) for each in readers] == [True, False]
    game.player.post("casebook:share", diary.key, value="table")
    for reader in readers:
        assert reader.get("casebook:version", diary.key, first.key).status_code == 404
        for revision in diary.revisions.all():
            assert "I did it" not in reader.get("casebook:version", diary.key, revision.key).text


def test_a_player_neither_sees_nor_loses_the_storytellers_text_on_their_page(game):
    diary = write(game.player, "Diary", "One", columns={"readers": "table"})
    first, save = diary.revisions.get(), open_editor(game.other, diary)
    history = game.player.reads("casebook:history", diary.key)
    open_editor(game.storyteller, diary)(text="One", secret_text="They are close.")
    assert game.player.reads("casebook:history", diary.key) == history
    save(text="Two")
    assert (diary.text, diary.secret_text) == ("Two", "They are close.")
    game.player.post("casebook:restore_version", diary.key, first.key)
    diary.refresh_from_db()
    assert (diary.text, diary.secret_text) == ("One", "They are close.")


def test_a_private_page_moves_unread_and_is_handed_back(game):
    write(game.player, "Diary", "I did it.")
    storyteller = moved(game.outsider, exported(game.storyteller))
    diary, member = storyteller.campaign.pages.get(), MemberFactory(campaign=storyteller.campaign)
    assert not can_read(storyteller, diary)
    assert "Some private pages have no player" in storyteller.reads("casebook:index")
    storyteller.post("casebook:hand_back", author=str(game.player.user), player=member.pk)
    assert can_read(Visitor(storyteller.campaign, member.user), diary)
    assert not can_read(storyteller, diary)


def test_two_storytellers_begin_one_set_of_notes_on_a_sheet(game, ada):
    for text in ("She is the heir.", "She must not know."):
        game.storyteller.post("casebook:create", character=ada.pk, secret_text=text)
    assert game.campaign.pages.count() == 1
    notes = game.storyteller.reads("casebook:character", ada)
    assert "She is the heir. She must not know." in notes
    assert "storytellers-notes" not in game.player.get("characters:sheet", ada).text
