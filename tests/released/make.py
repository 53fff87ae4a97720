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


def make_fit_to_keep(example, picture):
    """Give it real pictures in place of planted words, a short bestiary and no Discord address."""
    from campaign.bestiary.models import Picture
    from campaign.casebook.models import WEBP
    from campaign.portraits.cropping import cut
    from campaign.portraits.frames import tag_pictures
    from campaign.portraits.models import Artwork, Portrait

    campaign = example.campaign
    example.webhook.delete()
    unused = campaign.entities.filter(suggested=True, met_in_story=None).exclude(
        pk=example.horror.pk
    )
    for relation in unused.model._meta.related_objects:
        if not relation.hidden:
            unused = unused.filter(**{relation.name: None})
    surplus = [each.pk for place, each in enumerate(unused.order_by("pk")) if place % 6]
    campaign.entities.filter(pk__in=surplus).delete()
    Picture.objects.filter(entity=example.horror).update(content=picture)
    campaign.attachments.filter(media_type=WEBP).update(content=picture, size=len(picture))
    for faces in (Portrait.objects.filter(owner__campaign=campaign), Artwork.objects.all()):
        cropped = cut(picture, faces.model.SHAPE)
        faces.update(photo=cropped.photo, content=cropped.content)
    tag_pictures(campaign)


def furnish(folder):
    """Runs inside a new Brink, where Django is set up."""
    from django.conf import settings
    from django.contrib.sessions.models import Session
    from django.db import transaction
    from django.test.utils import setup_test_environment
    from PIL import Image

    from campaign.bestiary import pictures
    from campaign.campaigns import access
    from campaign.screen import handouts
    from campaign.screen.access import screen_of
    from sanity_rules import registry
    from tests.example import Example
    from tests.released.browser import Browser
    from tests.released.contents import of_server
    from tests.released.resuming import VETERAN, resume
    from tests.released.staging import stage

    setup_test_environment()
    settings.JOBS_INLINE = True  # An export then answers with its file, however long it takes.
    drawing = io.BytesIO()
    Image.new("RGB", (16, 16), "teal").save(drawing, "PNG")
    picture = pictures.prepare(drawing.getvalue())
    play = {}
    for key in registry.KEYS:
        with patch.object(access, "SERVER_DICE", Random(key)):
            example = Example(key, mark="kept")  # It goes in a tag too, and tags are lower case.
            campaign = example.campaign
            make_fit_to_keep(example, picture)
            storyteller, player = Browser(campaign), Browser(campaign, example.player.user)
            script = stage(storyteller, example.mine, example.trait, Random(key))
        handouts.put_up(screen_of(campaign), example.casebook.shown)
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
