from contextlib import contextmanager

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaign.bestiary.models import Entity, Status
from campaign.curation import importing, spreadsheets
from campaign.curation import preview as preview_module
from campaign.curation.models import Upload
from tests.campaign.curation.curator import LIST, Curator, Posted
from tests.factories import MemberFactory
from tests.game import Visitor, text_of

SHEET = b"""Name,Sanity Factor,Schedule,Habitat
deep one,1/6,1,sea
Yig,0/4,1,
Garou (Crinos),2/8,2,
Wet thing,0/3,,
Shoggoth,2/8,3,
"""


@pytest.fixture
def bestiary(game):
    game.horror("Deep One", factor="0/4", schedule=1, notes="Gills", suggested=True)
    game.horror("Yig", factor="0/4", schedule=1, suggested=True, status=Status.ARCHIVED)
    game.horror("Garou", form="Crinos", factor="1/6", schedule=2)
    game.horror("Wet thing", factor="0/3", kind="situation", status=Status.IMPROVISED)


def rows(*columns):
    return list(Entity.objects.by_name().values_list(*columns))


def test_an_import_is_previewed_and_then_touches_only_the_files_columns(curator, bestiary):
    before = rows()
    preview = curator.preview(SHEET)
    assert "1 new, 3 changed, 1 unchanged, 0 wrong." in text_of(preview)
    assert "leaves out: Habitat." in text_of(preview)
    assert "Sanity Factor 0/4 becomes 1/6" in text_of(preview)
    assert rows() == before
    for _ in range(2):
        curator.submit(preview)
    assert rows("name", "factor", "kind", "notes", "status", "suggested") == [
        ("deep one", "1/6", "being", "Gills", "listed", False),
        ("Garou", "2/8", "being", "", "listed", False),
        ("Shoggoth", "2/8", "being", "", "listed", False),
        ("Wet thing", "0/3", "situation", "", "listed", False),
        ("Yig", "0/4", "being", "", "archived", True),
    ]
    assert not Upload.objects.exists()


def test_one_wrong_row_stops_all_of_it(game, curator, bestiary):
    before = rows()
    preview = curator.preview(SHEET + b"Dhole,6-Jan,3,")
    assert "Row 7, Sanity Factor Dhole The spreadsheet turned this Factor into a date" in text_of(
        preview
    )
    assert "some rows are wrong" in text_of(curator.submit(preview))
    assert rows() == before


@pytest.mark.parametrize("choice", ["skip-5", "skip-wrong"])
def test_a_wrong_row_can_be_skipped(curator, bestiary, choice):
    said = text_of(curator.submit(curator.preview(SHEET + b"Dhole,6-Jan,3,"), choice=choice))
    assert "1 new, 3 changed. 1 row was skipped." in said
    assert not Entity.objects.filter(name="Dhole").exists()


def test_ticks_are_kept_from_page_to_page(curator, monkeypatch):
    monkeypatch.setattr(preview_module, "ROWS_PER_PAGE", 2)
    first = curator.preview(b"Name,Factor\nA,1/6\nB,1/6\nC,1/6\nD,1/6\nE,1/6")
    last = curator.submit(first, choice=["skip-0", "skip-1"], page=3)
    first = curator.submit(last, choice="skip-4", page=1)
    assert Posted(first).fields["choice"] == ["skip-0", "skip-1"]
    curator.submit(first, choice="skip-1")
    assert curator.listed() == ["A", "C", "D"]


def test_a_row_that_a_tick_makes_right_is_shown_before_it_is_imported(curator):
    preview = curator.preview(b"Name,Factor\nYig,1/6\nYIG,2/8")
    again = curator.submit(preview, choice="skip-0")
    assert "your ticks or the bestiary changed the preview" in text_of(again)
    assert curator.listed() == []
    curator.submit(again)
    assert rows("name", "factor") == [("YIG", "2/8")]


def test_going_back_after_an_import_leads_to_the_list(game, curator):
    preview = curator.preview(SHEET)
    curator.submit(preview)
    back = game.storyteller.client.get(preview.wsgi_request.path)
    assert back.url == game.storyteller.url(LIST)


@pytest.mark.parametrize(
    "meanwhile",
    [
        lambda game: Entity.objects.filter(name="Garou").update(notes="Silver"),
        lambda game: Entity.objects.filter(name="Garou").delete(),
        lambda game: game.horror("Shoggoth", factor="0/10"),
    ],
    ids=["edited", "deleted", "name taken"],
)
def test_a_change_just_before_the_lock_is_taken_stops_all_of_it(
    game, curator, bestiary, monkeypatch, meanwhile
):
    preview, lock, before = curator.preview(SHEET), importing.locked, []

    def change_and_lock(*arguments):
        meanwhile(game)
        before.extend(rows())
        return lock(*arguments)

    monkeypatch.setattr(importing, "locked", change_and_lock)
    assert "the bestiary changed after the preview" in text_of(curator.submit(preview))
    assert rows() == before


def test_the_lock_is_held_for_as_many_queries_however_long_the_file(curator, monkeypatch):
    lock, counts = importing.locked, []

    @contextmanager
    def counting(*arguments):
        with CaptureQueriesContext(connection) as made, lock(*arguments):
            yield
        counts.append((len(made), max(len(query["sql"]) for query in made) < 2000))

    monkeypatch.setattr(importing, "locked", counting)
    for name, length in (("Few", 2), ("Many", 600)):
        lines = [f"{name} {number},1/6" for number in range(length)]
        curator.submit(curator.preview("\n".join(["Name,Factor", *lines]).encode()))
    assert Entity.objects.count() == 602
    assert counts[0] == counts[1] == (counts[0][0], True)


def test_a_long_bestiary_is_exported_by_a_job(game, curator, bestiary, monkeypatch):
    at_once = curator.export("csv")
    monkeypatch.setattr(spreadsheets, "MAX_EXPORTED_AT_ONCE", 2)
    assert b"".join(game.storyteller.get("admin:export", "csv").streaming_content) == at_once


def test_what_was_not_previewed_is_not_applied(game, curator, bestiary):
    preview = curator.preview(SHEET)
    game.horror("Shoggoth", factor="0/10")
    again = curator.submit(preview)
    assert "the bestiary changed after the preview" in text_of(again)
    assert Entity.objects.get(name="Shoggoth").factor == "0/10"
    assert "0 new, 4 changed." in text_of(curator.submit(again))


def test_a_file_that_cannot_be_read_is_refused_with_its_cause(curator):
    assert "No row holds the headings." in text_of(curator.preview(b"Dear diary"))


@pytest.mark.parametrize("extension", ["csv", "xlsx"])
def test_an_export_carries_every_column_to_another_campaign(game, curator, extension):
    words = {"notes": "=1+1\n- a; -b", "alias": "@it", "description": "Señor", "tags": "a, b"}
    game.horror("Cthulhu", form="1/6", factor="0/10+2", flat_loss=0, lore=0, mythos=True, **words)
    game.horror(
        "Tome", factor="", kind="tome", flat_loss=1, lore=2, status="archived", revealed=True
    )
    other = MemberFactory(user=game.storyteller.user, role="storyteller").campaign
    there = Curator(Visitor(other, game.storyteller.user))
    there.submit(there.preview(curator.export(extension)))
    columns = [
        each.name for each in Entity._meta.fields if each.name not in ("id", "campaign", "key")
    ]
    assert list(other.entities.by_name().values(*columns)) == list(
        game.campaign.entities.by_name().values(*columns)
    )
