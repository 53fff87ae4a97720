"""Opening a stranger's ZIP archive, within limits that are checked before anything is unpacked."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, Annotated, Any, cast
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from pydantic import BaseModel, Field

from campaign.exchange import documents
from campaign.exchange.campaign_file.tables import FORMAT, MANIFEST, tables
from campaign.exchange.documents import LARGEST, MEGABYTE
from campaign.words.refusals import Refusal
from sanity_rules.errors import RuleError

LARGEST_UNPACKED = 1000 * MEGABYTE
MAX_ROWS = 500_000


class Manifest(BaseModel):
    system: str
    rows: dict[str, Annotated[int, Field(ge=0)]]


class Archive:
    def __init__(self, file: IO[bytes]) -> None:
        with _unpacking():
            self._zip = ZipFile(cast(IO[bytes], _SmallReads(file)))
        members = self._zip.infolist()
        if sum(member.file_size for member in members) > LARGEST_UNPACKED:
            raise Refusal(f"Unpacked, it is over the limit of {LARGEST_UNPACKED // MEGABYTE} MB.")
        # Only these two are unpacked a little at a time.
        if any(member.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for member in members):
            raise Refusal("It is compressed in an unusual way. Zip it again with Deflate.")
        # Safari unpacks a download, and zipping it again puts everything inside a folder.
        manifests = [name for name in self._zip.namelist() if name.split("/")[-1] == MANIFEST]
        if len(manifests) != 1:
            raise Refusal(f"It is not a Brink campaign, which holds one {MANIFEST}.")
        self._folder = manifests[0].removesuffix(MANIFEST)
        self.manifest = self._manifest()

    def _manifest(self) -> Manifest:
        document = documents.parse(self.read(MANIFEST))
        if documents.format_of(document) != FORMAT:
            raise Refusal(f"Its {MANIFEST} is not that of a Brink campaign.")
        manifest = documents.shaped(Manifest, document)
        documents.system_named(manifest.system)
        if unknown := manifest.rows.keys() - {table.name for table in tables()}:
            raise Refusal(f"It holds “{min(unknown)[:60]}”, which this Brink lacks. Upgrade it.")
        if sum(manifest.rows.values()) > MAX_ROWS:
            raise Refusal(f"It has more than the limit of {MAX_ROWS:,} rows.")
        return manifest

    def read(self, name: str) -> bytes:
        with self._open(name) as member:
            data = member.read(LARGEST + 1)
        if len(data) > LARGEST:
            raise Refusal(f"Its {name} is over the limit of {LARGEST // MEGABYTE} MB.")
        return data

    def lines(self, name: str) -> Iterator[bytes]:
        with self._open(name) as member:
            while line := member.readline(LARGEST + 1):
                yield line

    @contextmanager
    def _open(self, name: str) -> Iterator[IO[bytes]]:
        if self._folder + name not in self._zip.NameToInfo:
            raise Refusal(f"It has no {name}.")
        with _unpacking(), self._zip.open(self._folder + name) as member:
            yield member


@contextmanager
def _unpacking() -> Iterator[None]:
    try:
        yield
    except RuleError:
        raise
    except (BadZipFile, zlib.error, EOFError, OSError, OverflowError, RuntimeError, ValueError):
        raise Refusal(
            "It is not a whole ZIP archive, or it has a password. Export the campaign again. "
            "(A single character is imported from a campaign's Characters page.)"
        ) from None


class _SmallReads:
    """`ZipFile` takes the list of members in one read, and would build millions of them."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file

    def read(self, size: int = -1) -> bytes:
        if size > 2 * LARGEST:
            raise Refusal("It holds far more files than a campaign does.")
        return self._file.read(size)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._file, name)
