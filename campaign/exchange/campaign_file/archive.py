"""The manifest and the members of a campaign file, each read within a limit."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import islice
from typing import IO, Annotated

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from pydantic import BaseModel, Field

from campaign.exchange import documents
from campaign.exchange.campaign_file.tables import FORMAT, MANIFEST, Table, rows_file, tables
from campaign.exchange.documents import MAX_BYTES
from campaign.upgrades.files import CampaignFileUpgrader
from campaign.uploads import MEGABYTE
from campaign.words.numbers import grouped
from campaign.words.refusals import Refusal
from campaign.zips import open_zip, unpacking

MAX_ROWS = 500_000

DAMAGED = gettext_lazy(
    "It is not a whole ZIP archive, or it has a password. Export the campaign again. "
    "(A single character is imported from a campaign's Characters page.)"
)
CROWDED = gettext_lazy("It holds far more files than a campaign does.")


class Manifest(BaseModel):
    system: str
    rows: dict[str, Annotated[int, Field(ge=0)]]


class Archive:
    def __init__(self, file: IO[bytes]) -> None:
        self._zip = open_zip(file, if_damaged=DAMAGED, if_crowded=CROWDED)
        # Safari unpacks a download, and zipping it again puts everything inside a folder.
        self._members = set(self._zip.namelist())
        manifests = [name for name in self._members if name.split("/")[-1] == MANIFEST]
        if len(manifests) != 1:
            raise Refusal(_("It is not a Brink campaign, which holds one campaign.json."))
        self._folder = manifests[0].removesuffix(MANIFEST)
        self._read_manifest()

    def _read_manifest(self) -> None:
        document = documents.parse(self.read(MANIFEST))
        if documents.format_of(document) != FORMAT:
            raise Refusal(_("Its campaign.json is not that of a Brink campaign."))
        manifest = documents.validate(Manifest, document)
        documents.system_named(manifest.system)
        self.version = documents.version_of(document)
        self.upgrader = CampaignFileUpgrader(self.version)
        self._names = {self.upgrader.current_name(name): name for name in manifest.rows}
        self.counts = {table.name: manifest.rows.get(self.name_of(table), 0) for table in tables()}
        if unknown := manifest.rows.keys() - {self.name_of(table) for table in tables()}:
            reason = _("It holds “%(table)s”, which this Brink lacks. Upgrade it.")
            raise Refusal(reason % {"table": min(unknown)[:60]})
        if sum(manifest.rows.values()) > MAX_ROWS:
            reason = _("It has more than the limit of %(limit)s rows.")
            raise Refusal(reason % {"limit": grouped(MAX_ROWS)})

    def name_of(self, table: Table) -> str:
        """What the file calls a table, which may have been renamed since."""
        return self._names.get(table.name, table.name)

    def read(self, name: str, limit: int = MAX_BYTES) -> bytes:
        with self._open(name) as member:
            blocks = iter(partial(member.read, MEGABYTE), b"")  # See `_SmallReads`.
            data = b"".join(islice(blocks, limit // MEGABYTE + 1))
        if len(data) > limit:
            reason = _("Its %(file)s is over the limit of %(limit)s MB.")
            raise Refusal(reason % {"file": name, "limit": limit // MEGABYTE})
        return data

    def lines(self, table: Table) -> Iterator[bytes]:
        if table.name not in self._names:
            return
        with self._open(rows_file(self.name_of(table))) as member:
            while line := member.readline(MAX_BYTES + 1):
                yield line

    @contextmanager
    def _open(self, name: str) -> Iterator[IO[bytes]]:
        if self._folder + name not in self._members:
            raise Refusal(_("It has no %(file)s.") % {"file": name})
        with unpacking(DAMAGED), self._zip.open(self._folder + name) as member:
            yield member
