"""Nothing of another campaign can be reached, even by someone who runs both."""

import pytest
from django.forms import model_to_dict

from campaign.bestiary.models import Entity, Picture
from campaign.curation import urls
from campaign.curation.admin import EntityAdmin
from tests.campaign.curation.curator import ADD, CHANGE, LIST, Curator
from tests.factories import EntityFactory, MemberFactory
from tests.game import Visitor, text_of

SHEET = b"Name,Factor\nTheirs,2/8"


@pytest.fixture
def theirs(game):
    campaign = MemberFactory(user=game.storyteller.user, role="storyteller").campaign
    entity = EntityFactory(campaign=campaign, name="Theirs", factor="1/6", tags="their tag")
    Picture.objects.create(entity=entity, content=b"pixels")
    game.horror("Ours", factor="0/2")
    yield entity
    assert list(map(model_to_dict, campaign.entities.all())) == [model_to_dict(entity)]


@pytest.mark.parametrize("route", urls.urlpatterns, ids=lambda route: route.name)
def test_every_route_is_shut_to_players_and_outsiders(game, route):
    entity = game.horror(factor="0/2")
    given = {"entity_id": entity, "upload_id": 1, "extension": "csv"}
    address = (f"admin:{route.name}", *(given[name] for name in route.pattern.converters))
    for visitor, status in ((game.player, 403), (game.outsider, 404)):
        assert visitor.get(*address).status_code == status
        assert visitor.send(*address).status_code == status


def test_an_entry_of_another_campaign_has_no_page_here(game, theirs):
    assert game.storyteller.get(CHANGE, theirs).status_code == 404
    assert game.storyteller.send(CHANGE, theirs, name="Taken").status_code == 404
    assert game.storyteller.get("bestiary:picture", theirs).status_code == 404
    assert "their" not in game.storyteller.reads(LIST).lower()


@pytest.mark.parametrize(
    "lookup", ["campaign", "campaign__id__exact", "id__in", "entries__pk", "_to_field", "_popup"]
)
def test_the_list_takes_no_lookup_but_its_filters(game, theirs, lookup):
    assert game.storyteller.get(LIST, **{lookup: theirs.campaign_id}).status_code == 400


@pytest.mark.parametrize("action", [action.__name__ for action in EntityAdmin.actions])
def test_no_action_reaches_beyond_the_campaign(game, curator, theirs, action):
    answers = {"answered": "", "add": "taken", "to": theirs.campaign_id}
    reply = curator.submit(
        game.storyteller.get(LIST), action=action, _selected_action=theirs.pk, **answers
    )
    assert "Theirs" not in text_of(reply)
    assert Entity.objects.count() == 2


@pytest.mark.parametrize("text", ["x", "9" * 30])
def test_an_id_that_is_no_id_is_refused(game, curator, theirs, text):
    page = game.storyteller.get(LIST)
    assert curator.submit(page, action="veil", index=0, _selected_action=text).status_code == 400
    assert curator.submit(page, _save="", **{"form-0-id": text}).status_code == 400


@pytest.mark.parametrize("forms", [0, 1])
def test_a_row_of_the_list_cannot_be_swapped_for_another_campaigns(game, curator, theirs, forms):
    swapped = {"form-0-id": theirs.pk, "form-0-factor": "2/8", "form-INITIAL_FORMS": forms}
    reply = curator.submit(game.storyteller.get(LIST), _save="", **swapped)
    assert "no longer in the bestiary" in text_of(reply)
    assert "Theirs" not in text_of(reply)


def test_a_form_cannot_name_its_campaign_or_its_id(game, curator, theirs):
    page = game.storyteller.get(ADD)
    curator.submit(page, name="Theirs", factor="2/8", campaign=theirs.campaign_id, id=theirs.pk)
    assert curator.listed() == ["Ours", "Theirs"]


def test_an_import_matches_only_within_the_campaign(game, curator, theirs):
    assert "1 new, 0 changed" in text_of(curator.submit(curator.preview(SHEET)))


def test_an_upload_belongs_to_one_storyteller_in_one_campaign(game, curator, theirs):
    upload = curator.preview(SHEET).resolver_match.kwargs["upload_id"]
    elsewhere = Curator(Visitor(theirs.campaign, game.storyteller.user))
    for visitor in (elsewhere.visitor, game.join("storyteller")):
        assert visitor.get("admin:preview", upload).status_code == 404
        assert visitor.send("admin:preview", upload).status_code == 404
