from io import BytesIO
from random import Random

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from PIL import ExifTags, Image

from campaign.bestiary import pictures
from campaign.bestiary.models import Picture
from campaign.words.refusals import Refusal


def picture(kind="PNG", size=(40, 20), mode="RGB", colour=0, **options):
    saved = BytesIO()
    Image.new(mode, size, colour).save(saved, kind, **options)
    return saved.getvalue()


def prepared(data):
    return Image.open(BytesIO(pictures.prepare(data)))


@pytest.mark.parametrize("kind", ["JPEG", "WEBP"])
def test_a_photo_is_shrunk_turned_upright_and_stripped(kind):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.ImageDescription] = 6, "The butler"
    data = pictures.prepare(picture(kind, (2400, 120), exif=exif))
    assert Image.open(BytesIO(data)).size == (60, 1200)
    assert b"butler" not in data
    assert pictures.prepare(data) == data


@pytest.mark.parametrize(
    ("kind", "mode", "colour", "pixel"),
    [
        ("PNG", "I;16", 0x8000, (128, 128, 128)),
        ("JPEG", "CMYK", (0, 0, 0, 255), (0, 0, 0)),
        ("PNG", "LA", (0, 0), (0, 0, 0, 0)),
        ("GIF", "L", 255, (255, 255, 255)),
    ],
)
def test_colours_and_transparency_survive(kind, mode, colour, pixel):
    image = prepared(picture(kind, mode=mode, colour=colour))
    assert image.getpixel((1, 1)) == pytest.approx(pixel, abs=3)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b'<svg xmlns="http://www.w3.org/2000/svg"><script/></svg>', "not a picture"),
        (picture(size=(400, 400))[:90], "not a picture"),
        (picture(size=(4001, 4000), mode="1"), "16 million pixels"),
        (picture("JPEG", (4001, 4000), "L", progressive=True), "16 million pixels"),
        (bytes(25 * 2**20 + 1), "25 MB"),
    ],
    ids=["svg", "cut short", "pixels", "progressive", "bytes"],
)
def test_anything_else_is_refused(data, cause):
    with pytest.raises(Refusal, match=cause):
        pictures.prepare(data)


def test_a_phones_photo_of_48_million_pixels_is_accepted():
    assert prepared(picture("JPEG", (8064, 6048), "L")).size == (1200, 900)


@pytest.mark.skipif("HEIF" not in pictures.MAX_MEGAPIXELS, reason="pillow-heif has no wheel here")
def test_an_iphones_heic_is_read():
    image = prepared(picture("HEIF", (64, 32), colour=(200, 0, 0)))
    assert image.size == (64, 32)
    assert image.getpixel((1, 1)) == pytest.approx((200, 0, 0), abs=6)


@pytest.mark.filterwarnings("ignore::UserWarning", "ignore::RuntimeWarning")
@pytest.mark.parametrize("kind", pictures.MAX_MEGAPIXELS)
def test_a_damaged_picture_is_read_or_refused(kind):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.ImageDescription] = 6, "The butler"
    whole, random, refused = picture(kind, (16, 16), exif=exif), Random(1), 0
    for _ in range(150):
        damaged = bytearray(whole)
        damaged[random.randrange(min(len(whole), 400))] = random.randrange(256)
        try:
            assert prepared(bytes(damaged)).format == "WEBP"
        except Refusal:
            refused += 1
    assert refused


@pytest.mark.parametrize("in_memory", [0, 2**20], ids=["spooled", "in memory"])
def test_a_picture_is_prepared_outside_any_transaction(
    game, curator, monkeypatch, settings, in_memory
):
    settings.FILE_UPLOAD_MAX_MEMORY_SIZE = in_memory
    depths, redrawn = [], pictures._redrawn

    def counting(image, side):
        depths.append(len(connection.atomic_blocks))
        return redrawn(image, side)

    monkeypatch.setattr(pictures, "_redrawn", counting)
    curator.add(name="Yig", factor="1/6", picture=SimpleUploadedFile("a.png", picture()))
    assert depths == [len(connection.atomic_blocks)]
    assert Picture.objects.count() == 1


def test_a_player_gets_a_picture_only_while_it_is_revealed(game, curator):
    entity = game.horror(factor="1/6")
    curator.change(entity, picture=SimpleUploadedFile("secret.png", picture()), description="Wet")

    def statuses():
        visitors = (game.storyteller, game.player, game.outsider)
        return [visitor.get("bestiary:picture", entity).status_code for visitor in visitors]

    assert statuses() == [200, 404, 404]
    curator.change(entity, revealed="on")
    assert statuses() == [200, 200, 404]
    address = game.player.url("bestiary:picture", entity)
    assert address in game.player.get("browsing:field_guide").content.decode()
    cached = {"If-None-Match": game.player.client.get(address)["ETag"]}
    assert game.player.client.get(address, headers=cached).status_code == 304
    curator.choose("veil", entity)
    assert game.player.client.get(address, headers=cached).status_code == 404


def test_a_picture_stays_until_it_is_replaced_or_removed(game, curator):
    entity = game.horror(factor="1/6")
    for width in (10, 30):
        curator.change(entity, picture=SimpleUploadedFile("a.png", picture(size=(width, 10))))
    assert "not a picture" in curator.change(entity, picture=SimpleUploadedFile("a.png", b"text"))
    curator.change(entity, notes="Wet")
    assert prepared(bytes(Picture.objects.get().content)).width == 30
    curator.change(entity, remove_picture="on")
    assert not Picture.objects.exists()


@pytest.mark.parametrize("mode", ["RGB", "RGBA", "L"])
def test_a_large_heic_is_whole_after_being_shrunk_in_strips(mode):
    pytest.importorskip("pillow_heif")
    saved = BytesIO()
    Image.linear_gradient("L").resize((4801, 301)).convert(mode).save(saved, "HEIF")
    image = prepared(saved.getvalue()).convert("L")
    assert image.size == (1200, 75)
    greys = [image.getpixel((1199, y)) for y in range(75)]
    assert greys == pytest.approx([(y + 0.5) * 256 / 75 for y in range(75)], abs=8)


def test_a_heic_is_turned_upright_once():
    pytest.importorskip("pillow_heif")
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    assert prepared(picture("HEIF", (128, 64), exif=exif.tobytes())).size == (64, 128)
