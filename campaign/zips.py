"""Opening an untrusted ZIP archive, within limits that are checked before anything is unpacked."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, cast
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from django.utils.translation import gettext as _

from campaign.uploads import MEGABYTE
from campaign.words.refusals import Refusal
from campaign.words.translation import Text
from sanity_rules.errors import RuleError

MAX_UNPACKED = 1000 * MEGABYTE
MAX_LISTING = 10 * MEGABYTE  # of the archive's list of members


def open_zip(file: IO[bytes], *, if_damaged: Text, if_crowded: Text) -> ZipFile:
    with unpacking(if_damaged):
        archive = ZipFile(cast(IO[bytes], _SmallReads(file, if_crowded)))
    members = archive.infolist()
    if sum(member.file_size for member in members) > MAX_UNPACKED:
        reason = _("Unpacked, it is over the limit of %(limit)s MB.")
        raise Refusal(reason % {"limit": MAX_UNPACKED // MEGABYTE})
    # Only these two are unpacked a little at a time.
    if any(member.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for member in members):
        raise Refusal(_("It is compressed in an unusual way. Zip it again with Deflate."))
    return archive


@contextmanager
def unpacking(if_damaged: Text) -> Iterator[None]:
    try:
        yield
    except RuleError:
        raise
    except (BadZipFile, zlib.error, EOFError, OSError, OverflowError, RuntimeError, ValueError):
        raise Refusal(str(if_damaged)) from None


class _SmallReads:
    """`ZipFile` takes the list of members in one read, and would build millions of them."""

    def __init__(self, file: IO[bytes], if_crowded: Text) -> None:
        self._file, self._if_crowded = file, if_crowded

    def read(self, size: int = -1) -> bytes:
        if size > MAX_LISTING:
            raise Refusal(str(self._if_crowded))
        return self._file.read(size)

    def __getattr__(self, name: str) -> object:
        return getattr(self._file, name)
