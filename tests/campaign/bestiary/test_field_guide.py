"""The field guide: what each player has seen, and their notes."""

import re

import pytest

from campaign.bestiary.emblems import emblem
from campaign.browsing.models import FieldNote
from tests.undoing import undo_with_the_rest as undo

GUIDE = "browsing:field_guide"


@pytest.fixture
def deep_one(game):
    return game.horror("Deep One", factor="0/4", alias="the cousin", description="It has gills.")


def face(game, horror, *characters, **data):
    game.dice.is_free = True
    game.call(horror, *characters, now="true", **data)


def sighting_of(visitor):
    return re.search(r'name="sighting" value="(\d+)"', visitor.get(GUIDE).content.decode())[1]


def test_a_veiled_sighting_has_its_alias_and_dates_and_nothing_else(game, ada, deep_one):
    assert "Nothing has been seen yet" in game.player.reads(GUIDE)
    face(game, deep_one, ada)
    game.storyteller.post("play:set_date", date="9 March 1926")
    face(game, deep_one, ada, forced=ada.pk)
    words = game.player.reads(GUIDE)
    assert "the cousin Not yet named First seen on 3 March 1926, and last on 9 March 1926." in words
    assert not any(secret in words for secret in ("Deep One", "gills", "0/4"))
    assert emblem("the cousin") in game.player.get(GUIDE).content.decode()


def test_a_sighting_that_was_private_or_undone_is_not_there(game, ada, ben, deep_one):
    face(game, deep_one, ada, audience="player")
    assert "the cousin" in game.player.reads(GUIDE)
    assert "the cousin" not in game.other.reads(GUIDE)
    undo(game, game.last_entry(ada))
    assert "the cousin" not in game.player.reads(GUIDE)
    undo(game, game.last_entry(ada))
    assert "the cousin" in game.player.reads(GUIDE)


def test_veiled_sightings_are_not_in_the_order_of_their_names(game, ada):
    for name, alias in (("B", "first"), ("C", "second"), ("A", "third")):
        face(game, game.horror(name, factor="0/1", alias=f"{alias} thing"), ada)
    assert re.findall(r"(\w+) thing", game.player.reads(GUIDE)) == ["third", "second", "first"]


def test_a_foe_is_a_sighting_once_it_is_shown(game, deep_one):
    game.storyteller.post("fights:place", entity=deep_one.pk, count=1, hidden="true")
    assert "the cousin" not in game.player.reads(GUIDE)
    game.campaign.refresh_from_db()
    [key] = game.campaign.fight.foes
    game.storyteller.post("fights:hide", foe=key, hidden="false")
    game.storyteller.post("fights:remove", foe=key)
    assert "the cousin Not yet named" in game.player.reads(GUIDE)


def test_a_note_is_shared_and_stays_when_its_horror_is_named(game, ada, ben, deep_one):
    face(game, deep_one, ada, ben)
    note = {"sighting": sighting_of(game.player), "text": "Hates <b>salt</b>", "key": "once"}
    for _twice in range(2):
        game.player.post("browsing:add_note", **note)
    assert game.other.reads(GUIDE).count("Hates <b>salt</b>") == 1
    game.storyteller.post("bestiary:reveal", deep_one, revealed="true")
    assert "It has gills. Hates <b>salt</b>" in game.other.reads(GUIDE)
    assert "Hates <b>salt</b>" in game.storyteller.reads("browsing:entry", deep_one)


def test_nobody_writes_on_what_they_have_not_seen(game, ada, ben, deep_one):
    face(game, deep_one, ada, audience="player")
    for which in ({"horror": deep_one.pk}, {"sighting": sighting_of(game.player)}):
        assert "no longer in" in game.other.refusal("browsing:add_note", text="Hm", **which)


def test_a_note_is_its_authors_to_change_and_a_storytellers_to_remove(game, deep_one):
    game.storyteller.post("bestiary:reveal", deep_one, revealed="true")
    game.player.post("browsing:add_note", horror=deep_one.pk, text="One")
    note = FieldNote.objects.get().pk
    game.player.post("browsing:change_note", note=note, text="Two")
    game.other.refusal("browsing:change_note", note=note, text="Three")
    game.other.post("browsing:remove_note", note=note)
    assert "2,000" in game.player.refusal("browsing:change_note", note=note, text="x" * 2001)
    assert FieldNote.objects.get().text == "Two"
    game.storyteller.post("browsing:remove_note", note=note)
    assert not FieldNote.objects.exists()


def test_a_link_opens_the_page_that_has_its_horror(game):
    horrors = [game.horror(f"Horror {n:02}", factor="0/1", revealed=True) for n in range(31)]
    assert "Horror 30" not in game.player.reads(GUIDE)
    assert "Horror 30" in game.player.reads(GUIDE, horror=horrors[-1].pk)
