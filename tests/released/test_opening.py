"""What each released version stored opens whole. The stored files are never remade."""

import gzip
import json
from pathlib import Path

import pytest

from campaign.exchange.campaign_file.reading import founded_from
from tests.factories import UserFactory
from tests.processes import Brink
from tests.released.contents import of_campaign

HERE = Path(__file__).parent


def named(path):
    return f"{path.parent.name}/{path.name}"


def stored_beside(path):
    return json.loads((path.parent / "contents.json").read_text())


@pytest.mark.parametrize("dump", sorted(HERE.glob("*/backup.sqlite3.gz")), ids=named)
def test_a_backup_opens_whole(dump, tmp_path):
    backup = tmp_path / "backup.sqlite3"
    backup.write_bytes(gzip.decompress(dump.read_bytes()))
    brink = Brink(tmp_path / "data", BRINK_DEBUG="1")
    brink.run("restore", backup)
    assert brink.call("tests.released.contents:of_server") == stored_beside(dump)


@pytest.mark.django_db
@pytest.mark.parametrize("export", sorted(HERE.glob("*/*.zip")), ids=named)
def test_a_campaign_file_opens_whole(export):
    with export.open("rb") as file, founded_from(file, UserFactory()) as seat:
        campaign = seat.campaign
    assert of_campaign(campaign) == stored_beside(export)[export.stem]
