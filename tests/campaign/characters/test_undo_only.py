from dataclasses import dataclass
from typing import Annotated

import pytest

from campaign.characters.giving_back import without_change
from campaign.words.refusals import Refusal
from sanity_rules.bounds import Between
from tests.campaign.play.test_undoing_the_clock import lose_a_dot
from tests.undoing import last_undo, undo_only, undo_with_the_rest


@dataclass(frozen=True)
class Track:
    dots: Annotated[int, Between(0, 10)]
    name: str = ""


@pytest.mark.parametrize(
    ("before", "after", "now", "left"),
    [
        (Track(7), Track(5), Track(4), Track(6)),
        (Track(7), Track(2), Track(9), Track(10)),
        (Track(7, "a"), Track(5, "b"), Track(5, "c"), Track(7, "c")),
        ({}, {"a": 2}, {"a": 3, "b": 1}, {"a": 1, "b": 1}),
        ({}, {"a": 2}, {"a": 2, "b": 1}, {"b": 1}),
        ({}, {"1": Track(1)}, {"1": Track(1, "named"), "2": Track(2)}, {"2": Track(2)}),
        (("a",), ("a", "b"), ("a", "b", "b"), ("a", "b")),
        (("a", "b", "c"), ("a", "c"), ("a", "c", "d"), ("a", "b", "c", "d")),
    ],
)
def test_one_change_is_taken_out(before, after, now, left):
    assert without_change(now, before, after) == left


def test_an_item_that_was_changed_again_is_not_doubled():
    with pytest.raises(Refusal):
        without_change(("c",), ("a",), ("b",))


def test_a_wrong_roll_is_given_back_and_the_rightful_one_kept(game, ada, deep_one):
    wrong, rightful = (lose_a_dot(game, ada, deep_one) for _ in range(2))
    before = game.sheet(ada)
    undo_only(game, wrong)
    mind = game.sheet(ada).mind
    assert (mind.current, mind.tallies) == (6, {deep_one.key: 1})
    assert list(ada.entries.filter(topic="horror", undone=False)) == [rightful]
    assert "Later ones are kept." in game.player.reads("characters:log")
    undo_with_the_rest(game, last_undo(game))
    assert (game.sheet(ada), ada.entries.filter(topic="horror", undone=False).count()) == (
        before,
        2,
    )


def test_a_purchase_is_refunded_and_the_award_kept(game, ada):
    game.storyteller.edit(ada, "person.experience", 10)
    before = game.sheet(ada).person
    game.storyteller.act(ada, "sanity.spend_experience", trait="Strength")
    purchase = game.last_entry(ada)
    game.storyteller.act(ada, "storyteller.award_experience", points=3)
    undo_only(game, purchase)
    person = game.sheet(ada).person
    assert (person.experience, person.attributes) == (13, before.attributes)


def set_sanity(game, ada, *values):
    return [game.storyteller.edit(ada, "mind.current", n) and game.last_entry(ada) for n in values]


def test_the_page_shows_the_result_which_stays_under_the_ceiling(game, ada):
    wrong, _ = set_sanity(game, ada, 4, 6)
    page = game.storyteller.get("characters:undo_page", wrong)
    assert "7 of" in page.content.decode().partition('id="only-this"')[2].partition("<details")[0]
    undo_only(game, wrong)
    assert game.sheet(ada).mind.current == 7


def test_it_is_refused_if_the_result_is_not_the_one_shown(game, ada):
    wrong, _ = set_sanity(game, ada, 6, 4)
    page = game.storyteller.get("characters:undo_page", wrong).content.decode()
    shown = page.partition('name="shown" value="')[2].partition('"')[0]
    set_sanity(game, ada, 2)
    assert "Read it again" in game.storyteller.refusal("characters:undo_only", wrong, shown=shown)


def test_it_never_ends_a_character(game, ada):
    _, gain, _ = set_sanity(game, ada, 2, 6, 3)
    page = game.storyteller.reads("characters:undo_page", gain)
    assert "That would end Ada" in page
    assert ("Undo only this" in page, "Undo all 2" in page) == (False, True)
    assert "would end" in game.storyteller.refusal("characters:undo_only", gain, shown="")


def test_text_that_was_rewritten_has_nothing_to_give_back(game, ada):
    game.player.edit(ada, "person.gear", "A lamp")
    first = game.last_entry(ada)
    game.player.edit(ada, "person.gear", "A rope")
    assert "nothing to give back" in game.storyteller.reads("characters:undo_page", first)
