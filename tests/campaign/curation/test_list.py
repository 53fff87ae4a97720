import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaign.bestiary import search
from campaign.bestiary.models import Entity, Status
from campaign.bestiary.starter import add_starter_bestiary
from tests.campaign.curation.curator import LIST, Posted
from tests.game import text_of


@pytest.fixture
def horrors(game):
    return [
        game.horror("Ghoul", form="old", factor="0/2", schedule=0, tags="act 2, crypt"),
        game.horror("Ghoul", form="young", factor="0/4", schedule=1, mythos=True, revealed=True),
        game.horror("Ghoul King", factor="1/6", schedule=1, tags="act 22", notes="Fears salt"),
        game.horror("Ötzi", factor="0/3", kind="situation", tags="a, act 2, z"),
        game.horror("Retired", factor="0/2", status=Status.ARCHIVED),
        game.horror("Gone", factor="0/2", status=Status.DELETED, tags="gone"),
    ]


@pytest.mark.parametrize(
    ("query", "names"),
    [
        ({}, ["Ghoul (old)", "Ghoul (young)", "Ghoul King", "Ötzi"]),
        ({"q": "YOUNG ghoul"}, ["Ghoul (young)"]),
        ({"q": "ötzi"}, ["Ötzi"]),
        ({"q": "salt"}, ["Ghoul King"]),
        ({"q": "ghoul CRYPT"}, ["Ghoul (old)"]),
        ({"q": "ghoul"}, ["Ghoul (old)", "Ghoul (young)", "Ghoul King"]),
        ({"q": "%"}, []),
        ({"schedule": "0"}, ["Ghoul (old)"]),
        ({"schedule": "none"}, ["Ötzi"]),
        ({"schedule": "1", "mythos": "no", "kind": ""}, ["Ghoul King"]),
        ({"kind": "situation"}, ["Ötzi"]),
        ({"tag": "act 2"}, ["Ghoul (old)", "Ötzi"]),
        ({"tag": "gone"}, []),
        ({"revealed": "yes"}, ["Ghoul (young)"]),
        ({"status": "archived"}, ["Retired"]),
    ],
)
@pytest.mark.parametrize("noted", [0, 200], ids=["among many", "among few"])
def test_searching_and_filtering(curator, horrors, query, names, noted, monkeypatch):
    monkeypatch.setattr(search, "MAX_KEPT_IDS", noted)
    assert curator.listed(**query) == names


@pytest.mark.parametrize("query", [{"status": "deleted"}, {"kind": "x"}, {"p": "-1"}, {"e": "1"}])
def test_an_address_that_means_nothing_leads_to_the_plain_list(game, horrors, query):
    in_use = 4 + add_starter_bestiary(game.campaign)
    reply = game.storyteller.client.get(game.storyteller.url(LIST), query, follow=True)
    assert f"{in_use} entries" in text_of(reply)


def test_ratings_are_edited_in_the_list(game, curator, horrors):
    Entity.objects.update(suggested=True)
    page = game.storyteller.get(LIST)
    Entity.objects.filter(name="Ghoul King").update(factor="2/8")
    curator.submit(page, _save="", **{"form-0-factor": "1/5", "form-2-schedule": "3"})
    assert list(
        Entity.objects.order_by("pk").values_list("factor", "schedule", "suggested")[:4]
    ) == [
        ("1/5", 0, False),
        ("0/4", 1, True),
        ("2/8", 3, True),
        ("0/3", None, True),
    ]


def test_one_wrong_row_saves_none_and_loses_none(game, curator, horrors):
    typed = {"form-0-factor": "1/5", "form-1-factor": "9/2", "form-2-schedule": "two"}
    refused = curator.submit(game.storyteller.get(LIST), _save="", **typed)
    assert "In the Factor 9/2" in text_of(refused)
    assert {name: Posted(refused).fields[name][0] for name in typed} == typed
    assert not Entity.objects.filter(factor="1/5").exists()
    curator.submit(refused, _save="", **{"form-1-factor": "2/9", "form-2-schedule": "2"})
    assert [entity.factor for entity in Entity.objects.order_by("pk")[:2]] == ["1/5", "2/9"]


def test_an_entry_deleted_meanwhile_does_not_cost_the_other_edits(game, curator, horrors):
    page = game.storyteller.get(LIST)
    horrors[0].delete()
    refused = curator.submit(page, _save="", **{"form-0-factor": "1/5", "form-1-factor": "2/9"})
    assert "no longer in the bestiary" in text_of(refused)
    curator.submit(refused, _save="")
    assert Entity.objects.get(form="young").factor == "2/9"


def test_a_long_list_takes_no_more_queries(game, horrors):
    def queries():
        with CaptureQueriesContext(connection) as made:
            game.storyteller.reads(LIST)
        return len(made)

    short = queries()
    add_starter_bestiary(game.campaign)
    assert queries() == short
