import re
from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from PIL import ExifTags, Image

from campaign.bestiary.emblems import emblem
from campaign.bestiary.models import Picture
from campaign.portraits.models import Portrait
from campaign.portraits.monograms import monogram
from tests.campaign.exchange.samples import exported, moved


def photo(size=(600, 1200), *, on_its_side=False):
    """Red in the upper middle, where a face would be, and blue elsewhere."""
    width, height = size
    image, exif, saved = Image.new("RGB", size, "blue"), Image.Exif(), BytesIO()
    image.paste("red", (width // 4, height // 6, width * 3 // 4, height * 2 // 5))
    exif[ExifTags.Base.ImageDescription] = "Where I live"
    if on_its_side:  # as a phone stores it
        image, exif[ExifTags.Base.Orientation] = image.rotate(90, expand=True), 6
    image.save(saved, "JPEG", exif=exif)
    return SimpleUploadedFile("image.jpg", saved.getvalue())


def address(response, kind="portrait"):
    return re.search(f'<img class="{kind}[^>]*src="(.*?)"', response.content.decode())[1]


def middle(response):
    image = Image.open(BytesIO(response.content))
    red, _, blue = image.getpixel((image.width // 2, image.height // 2))
    return "red" if red > blue else "blue"


def tag_of(owner):
    return type(owner).objects.get(pk=owner.pk).picture_tag


@pytest.mark.parametrize("on_its_side", [False, True])
def test_a_phones_photo_is_cropped_to_its_face_and_kept_by_the_table(game, ada, on_its_side):
    game.player.post("portraits:upload", ada, picture=photo(on_its_side=on_its_side))
    shown = game.other.client.get(address(game.other.get("characters:roster")))
    assert (Image.open(BytesIO(shown.content)).size, middle(shown)) == ((192, 192), "red")
    assert set(shown["Cache-Control"].split(", ")) == {"private", "max-age=31536000", "immutable"}
    assert b"Where I live" not in game.player.get("portraits:photo", ada).content


@pytest.mark.parametrize("size", [(1, 1), (1, 900), (4000, 3), (333, 777)])
def test_any_shape_can_be_cropped_to_its_corners(game, size):
    game.storyteller.post("portraits:upload_art", picture=photo(size))
    for corner, zoom in ((0, 100), (100, 100), (100, 400)):
        crop = {"across": corner, "down": corner, "zoom": zoom, "tag": tag_of(game.campaign)}
        game.storyteller.post("portraits:crop_art", **crop)
        assert Image.open(BytesIO(game.player.get("portraits:art").content)).size == (900, 300)


def test_moving_the_crop_gives_a_new_address_and_the_old_one_is_not_kept(game, ada):
    game.player.post("portraits:upload", ada, picture=photo())
    old, crop = address(game.player.get("characters:sheet", ada)), {"tag": tag_of(ada), "down": 100}
    for _ in range(2):
        game.player.post("portraits:crop", ada, key="sent twice", **crop)
    new = address(game.storyteller.get("play:table"))
    assert (new != old, middle(game.player.client.get(new))) == (True, "blue")
    assert game.player.client.get(old)["Cache-Control"] == "no-store"
    assert "has changed since" in game.player.refusal("portraits:crop", ada, **crop)
    assert "400" in game.player.refusal("portraits:crop", ada, tag=tag_of(ada), zoom=401)


def test_a_file_that_is_no_picture_changes_nothing_and_removing_leaves_a_cameo(game, ada):
    game.player.post("portraits:upload", ada, picture=photo())
    before, letter = tag_of(ada), SimpleUploadedFile("me.jpg", b"Dear Ada")
    assert "not a picture" in game.player.refusal("portraits:upload", ada, picture=letter)
    assert tag_of(ada) == before
    game.player.post("portraits:remove", ada)
    assert b'data-initials="A"' in game.player.get("characters:sheet", ada).content
    assert not Portrait.objects.exists()


def test_only_its_player_and_the_storytellers_change_it_even_with_open_sheets(game, ada):
    game.storyteller.post("campaigns:set_option", field="open_sheets", value="true")
    game.storyteller.post("portraits:upload", ada, picture=photo())
    for route in ("upload", "crop", "remove"):
        assert "cannot change" in game.other.refusal(f"portraits:{route}", ada, picture=photo())
    assert game.other.get("portraits:photo", ada).status_code == 403
    game.storyteller.post("characters:hand_over", ada, player="npc")
    assert game.player.get("portraits:portrait", ada).status_code == 404


def test_art_is_on_the_list_and_on_an_invitation_while_it_is_open(game):
    game.storyteller.post("portraits:upload_art", picture=photo())
    assert game.player.client.get(address(game.player.client.get("/"), "art")).status_code == 200
    invitation, stranger = game.campaign.invitations.create(), Client()
    art = address(stranger.get(reverse("join", args=[invitation.token])), "art")
    assert stranger.get(art)["Content-Type"] == "image/webp"
    game.campaign.invitations.update(expires="2001-01-01T00:00Z")
    assert stranger.get(art).status_code == 404


def test_pages_know_of_a_portrait_without_a_query(game, ada):
    game.player.post("portraits:upload", ada, picture=photo())
    with CaptureQueriesContext(connection) as queries:
        assert address(game.storyteller.get("play:table"))
        assert address(game.player.get("characters:sheet", ada))
    assert [query for query in queries if "portraits_" in query["sql"]] == []


def test_pictures_move_with_a_campaign_and_can_be_cropped_there(game, ada):
    game.player.post("portraits:upload", ada, picture=photo())
    game.storyteller.post("portraits:upload_art", picture=photo())
    arrived = moved(game.outsider, exported(game.storyteller))
    copy = arrived.campaign.characters.get()
    assert middle(arrived.client.get(address(arrived.get("play:table")))) == "red"
    assert tag_of(arrived.campaign) == tag_of(game.campaign)
    arrived.post("portraits:crop", copy, tag=copy.picture_tag, down=100)
    assert middle(arrived.get("portraits:portrait", copy)) == "blue"


def test_a_prompt_shows_a_veiled_horror_by_its_alias_alone(game, ada):
    horror = game.horror("Deep One", alias="something wet", factor="1/6")
    game.call(horror, ada)
    page = game.player.get("play:table").content.decode()
    assert re.findall('<svg class="emblem".*?</svg>', page) == [emblem("something wet")]
    Picture.objects.create(entity=horror, content=b"pixels")
    picture = game.player.url("bestiary:picture", horror)
    assert picture not in game.player.get("play:table").content.decode()
    game.storyteller.post("bestiary:reveal", horror, revealed="true")
    assert address(game.player.get("play:table"), "likeness") == picture


@pytest.mark.parametrize(
    ("name", "initials"),
    [
        ("Dr. Cora van Dyke", "CD"),
        ("Sam “Lucky” Ortiz, MD", "SO"),
        ("e\N{COMBINING ACUTE ACCENT}lise", "É"),
        ("(nobody)", "N"),
        ("???", ""),
    ],
)
def test_initials(name, initials):
    assert monogram(name).initials == initials
