"""Compiling the catalogues of translations with Babel, so that gettext's programs are not needed.

A clone does it as it starts. A wheel has them compiled by `hatch_build.py`, which runs without
Django, so this module must not import it.
"""

import os
from io import BytesIO
from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

LOCALE_DIR = Path(__file__).resolve().parent.parent / "locale"


def sources(folder: Path = LOCALE_DIR) -> list[Path]:
    return sorted(folder.glob("*/LC_MESSAGES/django.po"))


def compile_changed(folder: Path = LOCALE_DIR) -> None:
    """A compiled file bears the time of its source, so any other time means that it is stale."""
    for source in sources(folder):
        compiled, changed = source.with_suffix(".mo"), source.stat().st_mtime_ns
        if not compiled.exists() or compiled.stat().st_mtime_ns != changed:
            draft = source.with_name(f"{os.getpid()}.mo")  # Several processes may start at once.
            draft.write_bytes(_compiled(source))
            os.utime(draft, ns=(changed, changed))
            draft.replace(compiled)


def _compiled(source: Path) -> bytes:
    with source.open("rb") as file:
        catalogue = read_po(file, abort_invalid=True)
    write_mo(output := BytesIO(), catalogue)
    return output.getvalue()
