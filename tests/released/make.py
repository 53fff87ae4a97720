"""`python -m tests.released.make FOLDER` stores this version's data, for later ones to open.

For each system it writes a campaign file, two character files and two spreadsheets. The backup
holds the same campaigns. `contents.json` and `play.json` say what to expect.
"""

import gzip
import io
import json
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from tests.processes import Brink


def furnish(folder):
    """Runs inside a new Brink, where Django is set up."""
    from django.contrib.sessions.models import Session
    from django.db import transaction
    from django.test.utils import setup_test_environment
    from PIL import Image

    from campaign.bestiary import pictures
    from campaign.bestiary.models import Picture
    from campaign.campaigns import access
    from sanity_rules import registry
    from tests.example import Example
    from tests.released.browser import Browser
    from tests.released.contents import of_server
    from tests.released.resuming import VETERAN, resume
    from tests.released.staging import stage

    setup_test_environment()
    drawing = io.BytesIO()
    Image.new("RGB", (16, 16), "teal").save(drawing, "PNG")
    picture = pictures.prepare(drawing.getvalue())
    play = {}
    for key in registry.KEYS:
        with patch.object(access, "SERVER_DICE", Random(key)):
            example = Example(key, mark="kept")  # It goes in a tag too, and tags are lower case.
            campaign = example.campaign
            storyteller, player = Browser(campaign), Browser(campaign, example.player.user)
            script = stage(storyteller, example.mine, Random(key))
        Picture.objects.filter(entity=example.horror).update(content=picture)
        export = f"characters/{campaign.characters.get(name=VETERAN).pk}/export/"
        files = {
            f"{key}.zip": storyteller.download("export/"),
            f"{key}.storyteller.json": storyteller.download(export),
            f"{key}.player.json": player.download(export),
            f"{key}.csv": storyteller.download("bestiary/spreadsheets/export.csv"),
            f"{key}.xlsx": storyteller.download("bestiary/spreadsheets/export.xlsx"),
        }
        for name, content in files.items():
            Path(folder, name).write_bytes(content)
        with transaction.atomic():
            play[key] = {"script": script, "outcome": resume(campaign, script)}
            transaction.set_rollback(True)
    expected = {"contents": of_server(), "play": play}
    Session.objects.all().delete()
    return expected


def main(name):
    folder = Path(__file__).parent / name
    folder.mkdir()
    with TemporaryDirectory() as scratch:
        brink = Brink(Path(scratch, "data"), BRINK_DEBUG="1")
        brink.run("migrate")
        expected = brink.call("tests.released.make:furnish", str(folder))
        brink.run("backup", backup := Path(scratch, "backup.sqlite3"))
        (folder / "backup.sqlite3.gz").write_bytes(gzip.compress(backup.read_bytes()))
    (folder / "contents.json").write_text(json.dumps(expected["contents"], indent=2) + "\n")
    (folder / "play.json").write_text(json.dumps(expected["play"], separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main(sys.argv[1])
