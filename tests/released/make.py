"""`python -m tests.released.make VERSION` stores this version's data, for later ones to open."""

import gzip
import io
import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.processes import Brink


def furnish(folder):
    """Runs inside a new Brink, where Django is set up."""
    from django.contrib.sessions.models import Session
    from django.test.utils import setup_test_environment
    from PIL import Image

    from campaign.bestiary import pictures
    from campaign.bestiary.models import Picture
    from campaign.exchange.campaign_file.writing import write
    from sanity_rules import registry
    from tests.example import Example
    from tests.released.contents import of_server

    setup_test_environment()
    drawing = io.BytesIO()
    Image.new("RGB", (16, 16), "teal").save(drawing, "PNG")
    picture = pictures.prepare(drawing.getvalue())
    for key in registry.KEYS:
        example = Example(key, mark="Kept")
        Picture.objects.filter(entity=example.horror).update(content=picture)
        with Path(folder, f"{key}.zip").open("wb") as file:
            write(example.campaign.pk, file)
    contents = of_server()
    Session.objects.all().delete()
    return contents


def main(version):
    folder = Path(__file__).parent / version
    folder.mkdir()
    with TemporaryDirectory() as scratch:
        brink = Brink(Path(scratch, "data"), BRINK_DEBUG="1")
        brink.run("migrate")
        contents = brink.call("tests.released.make:furnish", str(folder))
        brink.run("backup", backup := Path(scratch, "backup.sqlite3"))
        (folder / "backup.sqlite3.gz").write_bytes(gzip.compress(backup.read_bytes()))
    (folder / "contents.json").write_text(json.dumps(contents, indent=2) + "\n")


if __name__ == "__main__":
    main(sys.argv[1])
