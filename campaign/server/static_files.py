"""Keep hashed, compressed copies of the static files, so that nobody has to collect them."""

import hashlib
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.management import call_command


def collect_if_changed() -> None:
    root = Path(settings.STATIC_ROOT)
    stamp = root.with_suffix(".stamp")
    fingerprint = _fingerprint()
    if (root / "staticfiles.json").exists() and stamp.exists() and stamp.read_text() == fingerprint:
        return
    stamp.unlink(missing_ok=True)
    call_command("collectstatic", interactive=False, clear=True, verbosity=0)
    stamp.write_text(fingerprint)


def _fingerprint() -> str:
    sources = sorted(
        (name, storage.path(name)) for finder in get_finders() for name, storage in finder.list([])
    )
    digest = hashlib.sha256()
    for name, path in sources:
        digest.update(name.encode() + Path(path).read_bytes())
    return digest.hexdigest()
