import pytest

from campaign.bestiary.models import Entity, Status
from campaign.curation.models import Upload
from tests.campaign.curation.curator import Curator, Posted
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
    fingerprint = Posted(curator.preview(SHEET)).fields["fingerprint"]
    before = rows()
    preview = curator.preview(SHEET + b"Dhole,6-Jan,3,")
    assert "Row 7, Sanity Factor Dhole The spreadsheet turned this Factor into a date" in text_of(
        preview
    )
    game.storyteller.send("admin:preview", Upload.objects.get(), fingerprint=fingerprint)
    assert rows() == before


def test_what_was_not_previewed_is_not_applied(game, curator, bestiary):
    preview = curator.preview(SHEET)
    game.horror("Shoggoth", factor="0/10")
    again = curator.submit(preview)
    assert "the bestiary changed after the preview" in text_of(again)
    assert Entity.objects.get(name="Shoggoth").factor == "0/10"
    assert "0 new, 4 changed" in text_of(curator.submit(again))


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
