import re

import pytest

from campaign import live
from campaign.bestiary.models import Entity, Status
from campaign.characters import undo
from tests.campaign.curation.curator import ADD, CHANGE, LIST, Posted
from tests.game import mortal, text_of


def test_a_storyteller_who_is_not_staff_adds_a_horror(game, curator):
    assert not game.storyteller.user.is_staff
    said = curator.add(name=" Deep   One ", factor="1 / 6", schedule=2, tags="Sea; act 2,sea")
    assert "Deep One is saved." in said
    entity = game.campaign.entities.get()
    assert (entity.name, entity.factor, entity.schedule) == ("Deep One", "1/6", 2)
    assert (entity.tags, entity.revealed, entity.suggested) == ("act 2, sea", False, False)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"factor": "six"}, "“six” is not a Sanity Factor"),
        ({"factor": "7/6"}, "the first number must be from 0 to the second"),
        ({"factor": ""}, "A horror needs a Sanity Factor"),
        ({"schedule": 5}, "That must be at most 4."),
        ({"schedule": 0, "kind": "tome"}, "Only a being has a Schedule, and this is a tome."),
        ({"mythos": "on", "harmless_at_humanity": 3}, "No Humanity is too low for the Mythos."),
        ({"name": "DEEP ONE"}, "The bestiary already has Deep One."),
        ({"name": "\N{ARABIC LIGATURE SALLALLAHOU ALAYHE WASALLAM}" * 99}, "That is too long."),
    ],
)
def test_a_refusal_names_its_cause_and_keeps_what_was_typed(game, curator, fields, cause):
    game.horror(factor="0/4")
    typed = {"name": "Shoggoth", "factor": "2/8", "notes": "Tekeli-li"} | fields
    reply = curator.submit(game.storyteller.get(ADD), **typed)
    assert cause in text_of(reply)
    assert Posted(reply).fields["notes"] == ["Tekeli-li"]
    assert game.campaign.entities.count() == 1


def test_a_rating_is_our_suggestion_until_it_is_edited(game, curator):
    entity = game.horror(factor="0/4", suggested=True)
    curator.change(entity, notes="Smells of fish", schedule=2, factor="0 / 4")
    assert "Our suggestion" in game.storyteller.reads(CHANGE, entity)
    curator.change(entity, factor="1/6")
    assert "Our suggestion" not in game.storyteller.reads(CHANGE, entity)


def test_an_old_page_saves_only_what_was_edited_on_it(game, curator):
    entity = game.horror(factor="0/4", revealed=True, notes="Two\nlines")
    old = game.storyteller.get(CHANGE, entity)
    Entity.objects.update(revealed=False, factor="2/8", notes="Newer")
    refused = curator.submit(old, alias="a shape", schedule=9)
    curator.submit(refused, schedule=1)
    entity.refresh_from_db()
    assert (entity.alias, entity.schedule) == ("a shape", 1)
    assert (entity.revealed, entity.factor, entity.notes) == (False, "2/8", "Newer")


def test_a_change_tells_open_pages_and_a_refusal_does_not(game, curator, monkeypatch):
    entity, told = game.horror(factor="0/4"), []
    monkeypatch.setattr(live, "announce", lambda campaign_id, tab="": told.append(campaign_id))
    curator.change(entity, factor="x")
    assert told == []
    curator.change(entity, factor="1/6")
    assert told == [game.campaign.pk]


def test_it_tells_who_has_met_it_and_what_that_cost(game, curator):
    entity = game.horror(factor="", flat_loss=1, kind="spell")
    ada, ben = game.character("Ada", mortal()), game.character("Ben", mortal())
    assert "Nobody yet." in game.storyteller.reads(CHANGE, entity)
    game.dice.is_free = True
    for characters in ([ada], [ada], [ben]):
        game.call(entity, *characters)
    with game.locked() as seat:
        undo.undo(seat, game.last_entry(ben))
    met = game.storyteller.reads(CHANGE, entity).partition("Who has met it")[2]
    assert "Ada 2 times, last on 3 March 1926 Sanity \N{MINUS SIGN}2" in met
    assert "Ben" not in met


def test_it_shows_the_odds_of_the_present_party_even_beside_a_refused_form(game, curator):
    entity = game.horror(factor="1/6")
    game.character("Ada", mortal())
    odds = game.storyteller.reads(CHANGE, entity).partition("Against the present party")[2]
    assert re.search(r"Ada .* Shaken [\d.]+%", odds)
    assert curator.change(entity, factor="x").endswith(odds)


def test_an_improvised_horror_is_kept_with_one_button(game, curator):
    entity = game.horror("Wet thing", factor="0/3", status=Status.IMPROVISED)
    assert "1 improvised horror to keep or drop" in game.storyteller.reads(LIST)
    assert "among the improvised" in curator.add(name="wet thing", factor="1/6")
    curator.change(entity, _keep="")
    assert curator.listed() == ["Wet thing"]


def test_saving_returns_to_the_list_as_it_was_filtered(game, curator):
    entity = game.horror(factor="0/4")
    page = game.storyteller.get(CHANGE, entity, _changelist_filters="q=deep")
    assert curator.submit(page).redirect_chain == [(f"{game.storyteller.url(LIST)}?q=deep", 302)]
