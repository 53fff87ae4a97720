"""The files of a vault, zipped or in a folder, under the paths that its author sees."""

import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from os import SEEK_END
from pathlib import Path
from typing import IO
from zipfile import ZipFile, ZipInfo

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaign.uploads import MEGABYTE
from campaign.words.numbers import grouped
from campaign.words.refusals import Refusal
from campaign.zips import open_zip, unpacking

MAX_ZIPPED = 120 * MEGABYTE
MAX_FILES = 50_000
IS_UTF8 = 0x800  # a member's flag

PICTURES = {"avif", "bmp", "gif", "heic", "heif", "jfif", "jpeg", "jpg", "png", "webp"}

DAMAGED = gettext_lazy(
    "It is not a whole ZIP archive, or it has a password. Zip the vault's folder again."
)


@dataclass(frozen=True)
class File:
    path: str
    size: int
    read: Callable[[], bytes]


def extension(path: str) -> str:
    """In lower case, without its dot. `Dr. Vane` has none."""
    found = re.search(r"\.([a-z0-9]{1,10})$", path.lower())
    return found[1] if found else ""


def check_size(size: int) -> None:
    if size > MAX_ZIPPED:
        reason = _(
            "It is over the limit of %(limit)s MB. Leave out sound, video and the .git folder."
        )
        raise Refusal(reason % {"limit": MAX_ZIPPED // MEGABYTE})


def in_zip(file: IO[bytes]) -> list[File]:
    """Keep `file` open for as long as they are read."""
    check_size(file.seek(0, SEEK_END))
    crowded = _("It holds more than the limit of %(limit)s files. Leave out the .git folder.")
    crowded %= {"limit": grouped(MAX_FILES)}
    archive = open_zip(file, if_damaged=DAMAGED, if_crowded=crowded)
    if len(archive.infolist()) > MAX_FILES:
        raise Refusal(crowded)
    return [
        File(path, member.file_size, partial(_unpacked, archive, member))
        for member in archive.infolist()
        if not (path := _path_of(member)).endswith("/")
    ]


def in_folder(folder: Path) -> list[File]:
    return [
        File(_composed(path.relative_to(folder).as_posix()), path.stat().st_size, path.read_bytes)
        for path in folder.rglob("*")
        if path.is_file()
    ]


def _path_of(member: ZipInfo) -> str:
    """macOS writes UTF-8 without saying so, and Windows its old code page and backslashes."""
    name = member.filename
    if not member.flag_bits & IS_UTF8:
        with suppress(UnicodeError):
            stored = name.encode("cp437")  # which `zipfile` took it to be
            name = stored.decode("cp850")
            name = stored.decode("utf-8")
    return _composed(name.replace("\\", "/"))


def _composed(path: str) -> str:
    """macOS keeps an accent apart from its letter, where a link to the file does not."""
    return unicodedata.normalize("NFC", path)


def _unpacked(archive: ZipFile, member: ZipInfo) -> bytes:
    with unpacking(DAMAGED), archive.open(member) as contents:
        return b"".join(iter(partial(contents.read, MEGABYTE), b""))
