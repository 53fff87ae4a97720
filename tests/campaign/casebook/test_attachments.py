from io import BytesIO

from django.core.files.uploadedfile import SimpleUploadedFile as File
from PIL import Image

from tests.campaign.casebook.conftest import open_editor, writing
from tests.campaign.exchange.samples import exported, moved
from tests.pages import PDF, attach, png, show, write


def status(visitor, attachment):
    return visitor.get("casebook:attachment", attachment.key).status_code


def test_a_picture_is_seen_only_while_a_text_that_the_player_has_holds_it(game, letter):
    files = {"text_file": File("seal.png", png()), "secret_text_file": File("map.png", png())}
    open_editor(game.storyteller, letter)(**files)
    seal, map_ = letter.attachments.order_by("pk")
    assert status(game.player, seal) == 404
    show(game.storyteller, letter)
    assert (status(game.player, seal), status(game.player, map_)) == (200, 404)
    assert "seal" not in writing(game.player, letter)

    diary = write(game.player, "Diary", "![[map.png]] ![[seal.png]]")
    assert "<img" not in writing(game.player, diary)
    open_editor(game.storyteller, letter)(text="Come at dusk.")
    assert (status(game.player, seal), status(game.player, map_)) == (404, 404)


def test_a_private_pages_picture_is_private(game):
    game.player.post("casebook:create", title="Diary", text_file=File("me.png", png()))
    picture = game.campaign.attachments.get()
    write(game.storyteller, "Guess", "![[me.png]]")
    assert [status(each, picture) for each in (game.player, game.storyteller)] == [200, 404]


def test_two_pictures_of_one_name_are_both_kept_and_large_enough_to_zoom(game, letter):
    files = [File("image.jpg", png(colour, (3000, 30))) for colour in ("red", "blue")]
    open_editor(game.storyteller, letter)(text_file=files)
    assert letter.text == "Come at dusk.\n\n![[image.jpg]]\n\n![[image 2.jpg]]"
    assert {Image.open(BytesIO(each.content)).width for each in letter.attachments.all()} == {2400}


def test_a_pdf_reaches_a_player_under_its_pages_title_and_survives_a_move(game, letter):
    pdf = PDF + bytes(11 * 2**20)
    open_editor(game.storyteller, letter)(text_file=File("the killer's will.pdf", pdf))
    show(game.storyteller, letter)
    sent = exported(game.storyteller)
    assert sent["casebook.attachment/1-content.pdf"] == pdf
    for visitor, name in (
        (game.player, "A letter"),
        (moved(game.outsider, sent), "the killer's will"),
    ):
        response = visitor.get("casebook:attachment", letter.attachments.get().key)
        assert response["Content-Disposition"] == f'attachment; filename="{name}.pdf"'
        assert b"".join(response) == pdf


def test_a_bad_file_is_named_and_nothing_is_saved(game):
    drawing = File("map.svg", b"<svg xmlns='http://www.w3.org/2000/svg'/>")
    reason = game.storyteller.refusal("casebook:create", title="Map", text_file=drawing)
    assert reason.startswith("“map.svg” cannot be added.")
    assert not game.campaign.pages.exists()


def test_erasing_a_page_keeps_the_files_that_another_uses(game, letter):
    used = attach(game.storyteller, "map.png", page=letter)
    attach(game.storyteller, "seal.png", page=letter)
    write(game.storyteller, "Town", "![[map.png]]")
    game.storyteller.post("casebook:delete", letter.key)
    game.storyteller.post("casebook:erase", letter.key)
    assert list(game.campaign.attachments.all()) == [used]
