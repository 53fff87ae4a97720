import json
from zipfile import ZipFile

import pytest

from campaign.exchange.campaign_file.importing import import_campaign
from tests.factories import UserFactory
from tests.processes import ROOT


@pytest.mark.django_db
def test_an_old_files_story_end_is_filed_under_the_story_that_it_ended():
    path = ROOT / "tests/released/format-1/sanity.zip"
    with ZipFile(path) as archive:
        lines = archive.read("characters.entry.jsonl").splitlines()
    [end] = (json.loads(line) for line in lines if b"play.story_ended" in line)
    with path.open("rb") as file:
        entries = import_campaign(file, UserFactory()).entries
    assert set(entries.filter(key=end["key"]).values_list("story", flat=True)) == {end["story"] - 1}
    assert entries.latest("pk").story == end["story"]
