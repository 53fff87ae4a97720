from dataclasses import replace

import pytest

from campaign.casebook.content import Content
from campaign.casebook.models import Page, Readers
from campaign.casebook.saving import save_page
from campaign.jobs.progress import Stopped
from campaign.vaults import importing
from tests.campaign.vaults.samples import confirm, preview, send
from tests.game import text_of
from tests.pages import PDF, png, show

MILL = "The wheel turns.\n\nThe miller is dead.\n\nA cellar lies below, always wet and cold."


def edit(game, page, **changes):
    with game.locked() as seat:
        page.refresh_from_db()
        save_page(seat, page, replace(Content.of(page), **changes))


def only_page():
    return Page.objects.get()


def test_a_preview_saves_nothing_and_then_all_arrives_secret(game):
    vault = {
        "Mill.md": "![[map.png]] ![[deed.pdf]]\n```dataviewjs\nalert(1)\n```",
        "Letter.md": "---\nkind: handout\nshown: true\n---\n%% For players %%\nDear Ada",
        "art/map.png": png(),
        "art/torn.png": png()[:30],
        "deed.pdf": PDF,
        "theme.mp3": b"",
    }
    page = preview(game.storyteller, vault)
    assert "New 2" in text_of(page)
    assert "Its plugin code stays as text." in text_of(page)
    assert "theme.mp3" in text_of(page)
    assert not Page.objects.exists()

    assert "art/torn.png That is not a picture" in text_of(confirm(game.storyteller, page))
    letter, mill = Page.objects.order_by("title")
    assert {letter.readers, mill.readers} == {Readers.STORYTELLERS}
    assert (letter.kind, letter.text, mill.text) == ("handout", "Dear Ada", "")
    assert {link.attachment.path for link in mill.links.all()} == {"art/map.png", "deed.pdf"}

    confirm(game.storyteller, page)
    again = send(game.storyteller, vault)
    assert "Unchanged 2 New or changed pictures and PDFs 0" in again
    assert [each.revisions.count() for each in Page.objects.all()] == [1, 1]


def test_a_link_finds_the_nearest_of_a_repeated_name_in_whatever_batch(game, monkeypatch):
    monkeypatch.setattr(importing, "BATCH_NOTES", 1)
    game.horror("Ghoul")
    vault = {
        "Arkham/Mayor.md": "",
        "Dunwich/Inn.md": "[[Mayor]] [[Arkham/Mayor]] [[Ghoul]] [old](../Arkham/Mayor.md) [[Gus]]",
        "Dunwich/Mayor.md": "---\naliases: [Gus]\n---\n",
        "Lore/The dead.md": "---\naliases: [Ghoul]\n---\n",
    }
    send(game.storyteller, vault)
    links = Page.objects.get(title="Inn").links.all()
    assert {link.name: link.page and link.page.path for link in links} == {
        "mayor": "Dunwich/Mayor",
        "arkham/mayor": "Arkham/Mayor",
        "../arkham/mayor": "Arkham/Mayor",
        "ghoul": "Lore/The dead",
        "gus": "Dunwich/Mayor",
    }


def test_importing_again_updates_and_keeps_edits_made_here(game):
    send(game.storyteller, {"Mill.md": MILL})
    vault = MILL + "\n\nRats."
    assert "Updated 1" in send(game.storyteller, {"Mill.md": vault})
    edit(game, only_page(), secret_text=vault.replace("turns", "is still"), text="A mill.")
    assert "Unchanged 1" in send(game.storyteller, {"Mill.md": vault})

    for new, old in (("Bats", "Rats"), ("Cats", "Bats")):
        vault = vault.replace(old, new)
        assert "Merged with edits made here 1" in send(game.storyteller, {"Mill.md": vault})
        assert only_page().secret_text == vault.replace("turns", "is still")
        assert only_page().text == "A mill."

    clashing = {"Mill.md": vault.replace("turns", "burns")}
    assert "Both versions kept 1" in send(game.storyteller, clashing)
    assert only_page().secret_text.startswith("The wheel burns.\nThe wheel is still.")
    assert "Unchanged 1" in send(game.storyteller, clashing)


def test_an_edit_made_just_before_a_batch_is_kept(game, monkeypatch):
    send(game.storyteller, {"Mill.md": MILL})
    write_batch = importing.write_batch

    def after_an_edit():
        edit(game, only_page(), text="Typed meanwhile.")
        return write_batch()

    monkeypatch.setattr(importing, "write_batch", after_an_edit)
    send(game.storyteller, {"Mill.md": "Burnt down."})
    assert (only_page().text, only_page().secret_text) == ("Typed meanwhile.", "Burnt down.")


def test_a_moved_or_renamed_note_is_the_same_page(game):
    send(game.storyteller, {"Mill.md": MILL, "Index.md": "All"})
    key = Page.objects.get(title="Mill").key
    for path in ("Places/Mill", "Places/Old mill"):
        send(game.storyteller, {f"{path}.md": MILL + " Mind it.", "Index.md": "All"})
        assert Page.objects.exclude(title="Index").get().path == path
    assert Page.objects.get(key=key).title == "Old mill"
    assert "New 1" in send(game.storyteller, {"Index.md": "Another vault's"}, folder="Sequel")


def test_a_page_deleted_here_stays_deleted(game):
    send(game.storyteller, {"Mill.md": MILL})
    Page.objects.update(deleted=True)
    assert "Deleted here, so left out 1" in send(game.storyteller, {"Mill.md": "New words"})
    assert (only_page().deleted, only_page().secret_text) == (True, MILL)


def test_text_for_players_stays_theirs_and_a_change_to_it_is_pointed_out(game):
    send(game.storyteller, {"Mill.md": MILL}, for_players="true")
    show(game.storyteller, only_page())
    assert "will see the change" in send(game.storyteller, {"Mill.md": "Burnt down."})
    assert (only_page().text, only_page().secret_text) == ("Burnt down.", "")


def test_an_interrupted_import_is_finished_by_the_next(game, monkeypatch):
    vault = {f"Note {number}.md": "" for number in range(importing.BATCH_NOTES + 2)}
    page = preview(game.storyteller, vault)

    def stop_once_begun(share):
        if Page.objects.exists():
            raise Stopped

    with monkeypatch.context() as patch:
        patch.setattr(importing, "report_progress", stop_once_begun)
        with pytest.raises(Stopped):
            confirm(game.storyteller, page)
    assert f"New 2 Unchanged {importing.BATCH_NOTES}" in send(game.storyteller, vault)


def test_a_bad_file_names_its_cause_and_keeps_the_form(game):
    page = preview(game.storyteller, b"not a zip", folder="Sequel")
    assert "vault.zip was not imported. It is not a whole ZIP archive" in text_of(page)
    assert 'value="Sequel"' in page.content.decode()


@pytest.mark.parametrize("role", ["player", "outsider"])
def test_only_a_storyteller_imports(game, role):
    assert preview(getattr(game, role), {"Mill.md": ""}).status_code in (403, 404)
