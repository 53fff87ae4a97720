"""Making, replacing and revoking the link, and where its token must not go."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaign.campaigns import deletion
from tests import pages
from tests.campaign.exchange.samples import exported, moved
from tests.screens import Television

pytestmark = pytest.mark.django_db


def test_the_storyteller_is_given_the_link_and_its_qr_code(game):
    assert game.storyteller.url("screen:controls") in game.storyteller.get("play:table").text
    assert "Make a link" in game.storyteller.reads("screen:controls")

    tv = Television(game.storyteller)

    page = game.storyteller.get("screen:controls").text
    assert f'value="http://testserver{tv.path}"' in page
    assert "QR code" in page
    assert Television(game.storyteller).token == tv.token


def test_it_opens_without_a_sign_in_and_leaves_no_trace(tv):
    response = tv.get()
    assert response.status_code == 200
    assert not response.cookies
    assert response["Referrer-Policy"] == "no-referrer"
    assert "no-store" in response["Cache-Control"]
    assert tv.client.post(tv.path).status_code == 405


def test_it_opens_as_people_type_it(tv):
    for typed in (tv.token.upper(), tv.token.replace("-", "")):
        assert tv.client.get(f"/screen/{typed}", follow=True).status_code == 200
    for wrong in (tv.token[:-1], "-"):
        assert tv.client.get(f"/screen/{wrong}/").status_code == 404


def test_it_is_the_same_in_a_storytellers_browser(game, ada, tv):
    assert game.storyteller.client.get(tv.path).text == tv.get().text


def test_replacing_it_ends_the_old_link_and_keeps_what_is_up(game, tv):
    pages.show(game.storyteller, pages.write(game.storyteller, "A letter", "Come at dusk."))

    game.storyteller.post("screen:replace")

    assert tv.get().status_code == 404
    assert "Come at dusk." in Television(game.storyteller).part("shown")


@pytest.mark.parametrize("how", ["revoke", "remove a player", "delete the campaign"])
def test_a_revoked_link_shows_nothing(how, game, ada, tv, monkeypatch):
    if how == "revoke":
        game.storyteller.post("screen:revoke")
        game.storyteller.post("screen:revoke")
    elif how == "remove a player":
        game.storyteller.post("campaigns:remove", game.other.member)
    else:
        monkeypatch.setattr(deletion, "purge_later", lambda: None)
        with game.locked() as seat:
            deletion.delete_campaign(seat.campaign)

    response = tv.get()
    assert response.status_code == 404
    assert "This screen is off" in response.text
    assert "Ada" not in response.text


def test_a_button_from_before_it_was_revoked_is_refused(game):
    assert "has no shared screen" in game.storyteller.refusal("screen:clear")
    assert "has no shared screen" in game.storyteller.refusal("screen:replace")


def test_a_campaign_file_leaves_it_behind(game, tv):
    members = exported(game.storyteller)
    assert tv.token.replace("-", "").encode() not in b"".join(members.values())
    assert not moved(game.storyteller, members).campaign.has_screen


def test_a_campaign_without_one_never_asks_for_it(game, ada, deep_one):
    letter = pages.write(game.storyteller, "A letter", "Come at dusk.")
    game.dice.is_free = True
    with CaptureQueriesContext(connection) as queries:
        game.storyteller.post("play:begin_session")
        game.storyteller.post("casebook:show", letter.key)
        game.call(deep_one, ada, now="true", audience="table")
    assert [query for query in queries if '"screen_' in query["sql"]] == []
