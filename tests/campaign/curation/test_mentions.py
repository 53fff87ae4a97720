"""A page may link to a horror before the bestiary has it, however it then arrives."""

import pytest

from tests.campaign.curation.curator import LIST, Curator, Posted
from tests.factories import EntityFactory, MemberFactory
from tests.game import Visitor
from tests.pages import write


@pytest.fixture(autouse=True)
def scene(game):
    write(game.storyteller, "The cellar", secret_text="[[Yig]] waits.")


def is_mentioned(game):
    yig = game.campaign.entities.get(name="Yig")
    return "The cellar" in game.storyteller.reads("browsing:entry", yig)


def test_from_a_spreadsheet(game, curator):
    curator.submit(curator.preview(b"Name,Sanity Factor\nYig,1/4\n"))
    assert is_mentioned(game)


def test_among_the_restored_starter_entries(game):
    storyteller = game.storyteller
    storyteller.client.post(storyteller.url("admin:restore"), Posted(storyteller.get(LIST)).fields)
    assert is_mentioned(game)


def test_by_a_change_of_name(game, curator):
    curator.change(game.horror("Yog", factor="1/4"), name="Yig")
    assert is_mentioned(game)


def test_from_another_campaign(game, django_capture_on_commit_callbacks):
    other = MemberFactory(user=game.storyteller.user, role="storyteller").campaign
    curator = Curator(Visitor(other, game.storyteller.user))
    asked = curator.choose("copy_to", EntityFactory(campaign=other, name="Yig", factor="1/4"))
    with django_capture_on_commit_callbacks(execute=True):
        curator.answer(asked, to=game.campaign.pk)
    assert is_mentioned(game)


def test_in_place_of_one_that_was_deleted(game, curator):
    curator.answer(curator.choose("delete", game.horror("Yig", factor="1/4")))
    yig = game.horror("Yig", factor="1/6")
    assert "The cellar" in game.storyteller.reads("browsing:entry", yig)
