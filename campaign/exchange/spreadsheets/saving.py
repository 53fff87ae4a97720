"""Saving an import, all or nothing, while holding the database's write lock only briefly.

The ORM needs seconds to write 20,000 rows, and on SQLite every other campaign would wait. So the
rows first go to temporary tables, which take no lock, and the database then copies them by itself.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from django.db import IntegrityError, connection

from campaign.bestiary.models import Entity, Status
from campaign.campaigns.models import Campaign
from campaign.exchange.spreadsheets import columns
from campaign.exchange.spreadsheets.findings import Finding
from campaign.exchange.spreadsheets.snapshots import Snapshot
from campaign.jobs.progress import report_progress

ENTRIES = Entity._meta.db_table
NEW, BEFORE, AFTER = "import_new", "import_before", "import_after"


class Outdated(Exception):
    """The bestiary has changed since the review. The transaction must be rolled back."""


class StagedImport:
    def __init__(self, findings: Sequence[Finding], campaign: Campaign) -> None:
        self.new = [finding.after for finding in findings if not finding.before]
        for entry in self.new:
            entry.campaign_id = campaign.pk
        self.changes = [(finding.before, finding.after) for finding in findings if finding.before]
        self.inserted = [each.attname for each in Entity._meta.fields if not each.primary_key]
        self.reviewed = columns.stored(campaign.system)
        # Columns that no row changes are left out, which spares their indexes.
        self.updated = [
            column
            for column in (*self.reviewed, "lookup", "folded_words", "suggested")
            if any(getattr(old, column) != getattr(new, column) for old, new in self.changes)
        ]
        renamed = [(old, new) for old, new in self.changes if _name(old) != _name(new)]
        given_up = {_name(old) for old, _new in renamed}
        self.swaps_names = any(_name(new) in given_up for _old, new in renamed)
        if self.swaps_names and "status" not in self.updated:
            self.updated.append("status")

    def save(self) -> None:
        """Call it under the campaign's lock."""
        same = " AND ".join(
            f"(live.{c} = seen.{c} OR live.{c} IS NULL AND seen.{c} IS NULL)"
            for c in map(connection.ops.quote_name, self.reviewed)
        )
        with connection.cursor() as cursor:
            cursor.execute(
                f"SELECT COUNT(*) FROM {BEFORE} seen JOIN {ENTRIES} live USING (id) WHERE {same}"
            )
            if cursor.fetchone() != (len(self.changes),):
                raise Outdated
            try:
                for statement in self._statements():
                    cursor.execute(statement)
            except IntegrityError:  # A name has been taken.
                raise Outdated from None

    def _statements(self) -> Iterator[str]:
        is_changed = f"id IN (SELECT id FROM {AFTER})"
        if self.swaps_names:  # Names must be unique after each row, save among deleted rows.
            yield f"UPDATE {ENTRIES} SET status = '{Status.DELETED}' WHERE {is_changed}"
        if self.updated:
            names = _listed(self.updated)
            values = f"SELECT {names} FROM {AFTER} WHERE {AFTER}.id = {ENTRIES}.id"
            yield f"UPDATE {ENTRIES} SET ({names}) = ({values}) WHERE {is_changed}"
        names = _listed(self.inserted)
        yield f"INSERT INTO {ENTRIES} ({names}) SELECT {names} FROM {NEW}"


@contextmanager
def staged(findings: Sequence[Finding], campaign: Campaign) -> Iterator[StagedImport]:
    """Enter it before taking the campaign's lock."""
    rows = StagedImport(findings, campaign)
    with (
        _temporary(NEW, rows.inserted, rows.new),
        _temporary(BEFORE, ["id", *rows.reviewed], [old for old, _new in rows.changes]),
        _temporary(AFTER, ["id", *rows.updated], [new for _old, new in rows.changes]),
    ):
        report_progress(0.95)
        yield rows


@contextmanager
def _temporary(table: str, names: list[str], entities: list[Snapshot]) -> Iterator[None]:
    with connection.cursor() as cursor:
        shape = f"SELECT {_listed(names)} FROM {ENTRIES} LIMIT 0"
        cursor.execute(f"CREATE TEMPORARY TABLE {table} AS {shape}")
        try:
            rows = [[getattr(entity, name) for name in names] for entity in entities]
            cursor.executemany(
                f"INSERT INTO {table} VALUES ({', '.join(['%s'] * len(names))})", rows
            )
            if "id" in names:
                cursor.execute(f"CREATE UNIQUE INDEX {table}_id ON {table} (id)")
            yield
        finally:
            cursor.execute(f"DROP TABLE {table}")


def _listed(names: list[str]) -> str:
    return ", ".join(map(connection.ops.quote_name, names))


def _name(entity: Snapshot) -> tuple[str, str]:
    return entity.name, entity.form
