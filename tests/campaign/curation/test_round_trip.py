"""An export that is edited and brought back changes what was edited, and nothing else."""

import csv
from io import BytesIO, StringIO

import pytest
from django.conf import settings
from django.test import override_settings
from openpyxl import load_workbook

from campaign.bestiary.models import Entity, Picture
from campaign.curation.excerpts import excerpts
from tests.campaign.curation.test_spreadsheets import as_book, as_text
from tests.game import mortal, text_of


class Export:
    """Its rows are dicts by heading, to be edited."""

    def __init__(self, curator, extension="csv"):
        self.curator, self.extension = curator, extension
        data = curator.export(extension)
        if extension == "csv":
            headings, *rows = csv.reader(StringIO(data.decode("utf-8-sig")))
        else:
            headings, *rows = load_workbook(BytesIO(data)).active.values
        self.rows = [dict(zip(headings, row, strict=True)) for row in rows]
        self.named = {row["Name"]: row for row in self.rows}

    def preview(self):
        rows = [list(self.rows[0]), *(list(row.values()) for row in self.rows)]
        return self.curator.preview(as_text(rows) if self.extension == "csv" else as_book(A=rows))

    def confirm(self, *choices):
        return text_of(self.curator.submit(self.preview(), choice=choices))


@pytest.fixture(autouse=True)
def horrors(game):
    return [
        game.horror("Deep Once", factor="", flat_loss=1, notes="Gills"),
        game.horror("Ghoul", factor="0/4", tags="crypt"),
        game.horror("Yig", factor="1/6"),
    ]


@pytest.fixture(params=["csv", "xlsx"])
def export(request, curator, horrors):
    return Export(curator, request.param)


def column(name):
    return list(Entity.objects.existing().order_by("pk").values_list(name, flat=True))


@pytest.mark.parametrize("edit", [{"Name": "Deep One"}, {"Form": "elder"}])
def test_a_renamed_entry_keeps_its_picture_and_its_history(game, horrors, export, edit):
    deep_one = horrors[0]
    Picture.objects.create(entity=deep_one, content=b"pixels")
    game.dice.is_free = True
    game.call(deep_one, game.character("Ada", mortal()))
    export.named["Deep Once"].update(edit)
    assert "0 new, 1 changed." in export.confirm()
    deep_one.refresh_from_db()
    assert str(deep_one) in ("Deep One", "Deep Once (elder)")
    assert deep_one.picture
    assert deep_one.entries.exists()
    assert Entity.objects.count() == 3


def test_only_the_cells_edited_in_the_file_apply(curator, horrors, export):
    curator.change(horrors[0], revealed="on")
    curator.change(horrors[1], factor="2/8", name="Ghast")
    export.named["Ghoul"]["Notes"] = "Meeps"
    export.named["Yig"]["Alias"] = "a snake"
    assert "0 new, 2 changed, 1 unchanged, 0 wrong." in text_of(export.preview())
    export.confirm()
    assert column("revealed") == [True, False, False]
    assert (column("name")[1], column("factor")[1]) == ("Ghast", "2/8")
    assert (column("notes"), column("alias")) == (["Gills", "Meeps", ""], ["", "", "a snake"])


@pytest.mark.parametrize(
    ("choices", "notes", "alias"),
    [
        ([], "Fins", "a shape"),
        (["take-0-notes"], "Scales", "a shape"),
        (["take-all"], "Scales", "a shape"),
        (["skip-0"], "Fins", ""),
    ],
)
def test_a_clash_is_shown_and_keeps_brinks_value_unless_ticked(
    curator, horrors, export, choices, notes, alias
):
    curator.change(horrors[0], notes="Fins")
    export.named["Deep Once"].update(Notes="Scales", Alias="a shape")
    shown = text_of(export.preview())
    assert "1 row clashes with a change in Brink." in shown
    assert "Notes In Brink: Fins In the file: Scales" in shown
    export.confirm(*choices)
    assert (column("notes")[0], column("alias")[0]) == (notes, alias)


def test_the_same_edit_on_both_sides_is_no_clash_however_it_is_spelled(curator, horrors, export):
    curator.change(horrors[1], tags="act 2, crypt")
    export.named["Ghoul"]["Tags"] = "Crypt; Act 2"
    assert "already matches this file" in text_of(export.preview())


@pytest.mark.parametrize("was_met", [False, True])
def test_a_deleted_entry_comes_back_only_if_ticked(game, curator, horrors, export, was_met):
    Entity.objects.update(met_in_story=1 if was_met else None)
    curator.answer(curator.choose("delete", *horrors))
    assert "Deleted in Brink 3" in text_of(export.preview())
    export.confirm()
    assert column("name") == []
    assert "1 new" in export.confirm("restore-0")
    assert (column("key"), column("notes")) == ([horrors[0].key], ["Gills"])
    export.confirm("restore-all")
    assert Entity.objects.count() == len(column("name")) == 3


def test_a_campaign_that_has_moved_to_another_server_still_knows_its_export(curator, horrors):
    export = Export(curator)
    horrors[2].delete()
    export.named["Ghoul"]["Name"] = "Ghast"
    with override_settings(SECRET_KEY="another", SECRET_KEY_FALLBACKS=[settings.SECRET_KEY]):
        export.confirm()
    assert column("name") == ["Deep Once", "Ghast"]


def test_a_copied_row_is_a_new_entry(export):
    export.rows.insert(0, export.named["Ghoul"] | {"Form": "young"})
    assert "1 new, 0 changed." in export.confirm()
    assert list(zip(column("form"), column("tags"), strict=True))[1::2] == [
        ("", "crypt"),
        ("young", "crypt"),
    ]


def test_copies_of_which_none_keeps_the_name_are_not_guessed_at(export):
    export.rows.append(export.named["Ghoul"] | {"Form": "young"})
    export.named["Ghoul"]["Form"] = "old"
    assert text_of(export.preview()).count("Other rows have the same key.") == 2


def test_names_can_be_swapped_and_handed_on(export):
    export.named["Ghoul"]["Name"], export.named["Yig"]["Name"] = "Yig", "Ghoul"
    export.rows.append(export.named["Deep Once"] | {"Brink key": ""})
    export.named["Deep Once"]["Name"] = "Deep One"
    assert "1 new, 3 changed." in export.confirm()
    assert column("name") == ["Deep One", "Yig", "Ghoul", "Deep Once"]
    assert set(column("status")) == {"listed"}


def test_a_name_that_is_in_use_is_refused_and_so_is_the_rename_that_waited_for_it(game, export):
    game.horror("Ghast", factor="0/4")
    export.named["Ghoul"]["Name"], export.named["Yig"]["Name"] = "GHAST", "Ghoul"
    shown = text_of(export.preview())
    assert "Row 3, Name Ghoul The bestiary already has Ghast." in shown
    assert "Row 4, Name Yig Row 3 has the same name and form." in shown


def test_an_export_without_its_keys_matches_by_name(curator, horrors, export):
    curator.change(horrors[2], revealed="on")
    for row in export.rows:
        del row["Brink key"]
    assert "Yig Revealed yes becomes no" in text_of(export.preview())


def test_the_preview_shows_a_change_at_the_end_of_a_long_note(curator, horrors):
    curator.change(horrors[0], notes="It waits under the reef. " * 16 + "It fears salt")
    export = Export(curator)
    export.named["Deep Once"]["Notes"] = export.named["Deep Once"]["Notes"].replace("salt", "iron")
    html = export.preview().content.decode()
    assert "It fears <del>salt</del>" in html
    assert "It fears <ins>iron</ins>" in html


@pytest.mark.parametrize("words", [30, 3000])
def test_an_excerpt_holds_every_changed_word(words):
    filler = "and so on " * words
    before, after = excerpts(f"one {filler}two\nlines", f"uno {filler}two lines")
    assert (before[0].text[:3], before[0].differs) == ("one", True)
    assert (after[0].text[:3], after[0].differs) == ("uno", True)
    assert [run.text for run in before if run.differs][-1].endswith("↵\n")
