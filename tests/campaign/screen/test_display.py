"""The party, the fight, the results, the handout and the pause."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaign.bestiary.models import Picture
from campaign.campaigns.models import Campaign
from campaign.care import pauses
from campaign.casebook.models import Page
from campaign.portraits.cropping import Crop, Cropped
from campaign.portraits.frames import frame_to_change
from tests import pages
from tests.undoing import last_undo, undo_with_the_rest

pytestmark = pytest.mark.django_db


@pytest.fixture
def letter(game):
    return pages.write(game.storyteller, "A letter", "Come at dusk.", "It is a trap.")


def hang(game, character, content):
    with game.locked() as seat:
        frame_to_change(seat, character and character.pk).fill(Cropped(b"photo", Crop(), content))


def test_it_has_the_party_and_only_open_sheets_figures(game, ada, ben, tv):
    game.character("The butler", is_npc=True)
    game.character("A draft", approved=False)
    assert tv.part("faces") == "Ada Ben"

    game.storyteller.post("campaigns:set_option", field="open_sheets", value="true")
    assert "Sanity 7" in tv.part("faces")

    game.campaign.refresh_from_db()
    game.set_options(hidden_sanity=True)
    assert "7" not in tv.part("faces")


def test_pictures_load_through_the_link_if_the_table_may_see_them(game, ada, deep_one, tv):
    butler = game.character("The butler", is_npc=True)
    for owner, content in ((None, b"harbour"), (ada, b"face"), (butler, b"secret")):
        hang(game, owner, content)
    Picture.objects.create(entity=deep_one, content=b"gills")
    horror = tv.url("screen:horror", deep_one.pk)

    assert [tv.client.get(each).content for each in tv.pictures()] == [b"harbour", b"face"]
    assert tv.client.get(tv.url("screen:portrait", butler.pk)).status_code == 404
    assert tv.client.get(horror).status_code == 404
    game.storyteller.post("bestiary:reveal", deep_one, revealed="true")
    assert tv.client.get(horror).content == b"gills"


def test_a_hidden_foe_is_not_in_the_order_and_its_turn_changes_nothing(game, ada, ben, tv):
    game.dice.is_free = True
    game.storyteller.post("fights:place", name="Ghoul", alias="a digger")
    game.storyteller.post("fights:place", name="Lurker", alias="a shadow", hidden=1)
    assert tv.part("fighters") == "You face A digger unhurt"
    game.storyteller.post("fights:begin")

    hidden_turns = 0
    for _ in range(5):
        before = tv.part("fighters"), tv.get().text.split("aria-current")[:-1]
        game.storyteller.post("play:next_turn")
        if getattr(Campaign.objects.get().fight.foes.get(up_key()), "hidden", False):
            hidden_turns += 1
            assert (tv.part("fighters"), tv.get().text.split("aria-current")[:-1]) == before
    assert hidden_turns
    assert sorted(tv.part("fighters").split()) == sorted(
        ["Turn", "order", "Ada", "Ben", "A", "digger", "unhurt"]
    )


def up_key():
    return Campaign.objects.get().fight.up.key


def test_public_rolls_come_and_an_undone_one_goes(game, tv):
    game.dice.is_free = True
    game.storyteller.post("play:roll_loose", dice="2d6", label="ambush", private="true")
    game.player.post("play:roll_loose", dice="2d6", label="luck")
    assert "luck" in tv.part("results")
    assert "ambush" not in tv.part("results")

    game.storyteller.post("characters:undo", game.campaign.entries.latest("pk"))
    assert "luck" not in tv.part("results")


def test_a_handout_follows_its_showing_and_undo(game, ada, letter, tv):
    post = game.storyteller.post
    post("casebook:show", letter.key, characters=ada.pk)
    assert tv.part("shown") == ""
    assert "Show it to the table first" in game.storyteller.refusal("screen:put_up", letter.key)

    post("casebook:show", letter.key)
    assert tv.part("shown") == "A letter Come at dusk."
    undo_with_the_rest(game, game.last_entry())
    assert tv.part("shown") == ""
    undo_with_the_rest(game, last_undo(game))
    assert tv.part("shown") == "A letter Come at dusk."

    post("casebook:take_back", letter.key)
    assert "A letter" not in tv.get().text


def test_a_cleared_handout_stays_with_the_players_and_can_go_up_again(game, letter, tv):
    game.storyteller.post("casebook:show", letter.key)
    for again in ("casebook:show", "screen:put_up"):
        game.storyteller.post("screen:clear")
        assert "A letter" not in tv.get().text
        assert "Come at dusk." in game.player.reads("casebook:page", letter.key)
        game.storyteller.post(again, letter.key)
        assert "Come at dusk." in tv.part("shown")

    game.storyteller.post("casebook:delete", letter.key)
    assert tv.part("shown") == ""


def test_a_handouts_picture_goes_with_it_and_its_links_are_words(game, ada, letter, tv):
    pages.attach(game.storyteller, "map.png")
    hidden = pages.attach(game.storyteller, "lair.png")
    pages.show(game.storyteller, pages.write(game.storyteller, "Salt & <Co>", "A firm."))
    text = "![[map.png]] by [[Ada]] of [[Salt & <Co>]], and [[A letter]]"
    chart = pages.show(
        game.storyteller, pages.write(game.storyteller, "A map", text, "![[lair.png]]")
    )

    (picture,) = tv.pictures()
    assert tv.client.get(picture)["Content-Type"] == "image/webp"
    assert tv.client.get(tv.url("screen:attachment", hidden.key)).status_code == 404
    assert "by Ada of Salt &amp; &lt;Co&gt;, and <span" in tv.get().text

    game.storyteller.post("casebook:take_back", chart.key)
    assert tv.client.get(picture).status_code == 404


def test_previously_is_up_between_sessions_once_published(game, ada, letter, tv):
    post = game.storyteller.post
    post("play:begin_session")
    post("casebook:show", letter.key)
    post("play:end_session")
    assert tv.part("shown") == ""

    recap = Page.objects.get(session=1)
    post("recaps:publish", recap.key)
    post("screen:clear")
    assert tv.part("shown").startswith("Previously Game session 1")

    post("screen:put_up", recap.key)
    post("play:begin_session")
    assert tv.part("shown") == ""
    assert (
        game.storyteller.url("screen:put_up", recap.key)
        in game.storyteller.get("screen:controls").text
    )
    post("screen:put_up", recap.key)
    assert tv.part("shown").startswith("Previously")


def test_the_page_tells_of_a_pause(game, tv):
    assert "data-paused" not in tv.get().text
    game.player.post("care:pause")
    assert "data-paused" in tv.get().text
    pauses.store(game.campaign.pk, "")


def test_a_larger_party_costs_no_more_queries(game, ada, tv):
    def count():
        with CaptureQueriesContext(connection) as queries:
            tv.get()
        return len(queries)

    game.storyteller.post("campaigns:set_option", field="open_sheets", value="true")
    few = count()
    for name in "BCDEF":
        game.character(name)
    assert count() == few
