"""Exporting a campaign as it stood at one instant, while play goes on."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from django.db import connection, transaction
from django.db.models import Model, QuerySet
from django.utils.translation import gettext as _
from pydantic_core import to_json

from campaign.campaigns.models import Campaign
from campaign.campaigns.stored import Document
from campaign.exchange.campaign_file.tables import (
    FORMAT,
    MANIFEST,
    Table,
    attachment_file,
    rows_file,
    tables,
)
from campaign.jobs.progress import report_progress
from campaign.upgrades.formats import current_version
from campaign.words.refusals import Refusal

Numbers = dict[str, dict[int, int]]  # by table, each row's id and its number in the file


def write(campaign_id: int, file: IO[bytes]) -> None:
    numbers: Numbers = {}
    with _snapshot(), ZipFile(file, "w", ZIP_DEFLATED, compresslevel=3) as archive:
        if not (campaign := Campaign.objects.filter(pk=campaign_id, hidden=None).first()):
            raise Refusal(_("That campaign has been deleted."))
        counts = {table.name: table.rows_of(campaign_id).count() for table in tables()}
        done, total = 0, sum(counts.values())
        for table in tables():
            rows = table.rows_of(campaign_id)
            with archive.open(rows_file(table.name), "w", force_zip64=True) as lines:
                for row in _numbered(table, rows, numbers):
                    lines.write(to_json(row) + b"\n")
                    report_progress((done := done + 1) / total)
            for column in table.attachments:
                names = [each.name for each in (column, *table.values)]
                for row in rows.values("pk", *names).iterator(2):
                    name = attachment_file(table.name, numbers[table.name][row["pk"]], column, row)
                    archive.writestr(name, bytes(row[column.name]), ZIP_STORED)
                    report_progress(done / total)
        manifest = {
            "format": FORMAT,
            "version": current_version(),
            "system": campaign.system_key,
            "rows": counts,
        }
        archive.writestr(MANIFEST, json.dumps(manifest, indent=2))


@contextmanager
def _snapshot() -> Iterator[None]:
    """Every read sees the same instant, so the sheets agree with the log. Nothing is locked."""
    if not transaction.get_autocommit():  # The caller's own transaction decides what is seen.
        yield
    elif connection.vendor == "sqlite":
        # `atomic` is set to take the write lock as it begins.
        with connection.cursor() as cursor:
            cursor.execute("BEGIN DEFERRED")
            try:
                yield
            finally:
                cursor.execute("ROLLBACK")
    else:
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            yield


def _numbered(table: Table, rows: QuerySet[Model], numbers: Numbers) -> Iterator[Document]:
    own = numbers[table.name] = {}
    columns = [column.attname for column in (*table.links, *table.values)]
    for number, (pk, *values) in enumerate(rows.values_list("pk", *columns).iterator(200), 1):
        own[pk] = number
        row = {"id": number, **dict(zip(columns, values, strict=True))}
        for column, target in table.links.items():
            if row[column.attname] is not None:
                row[column.attname] = numbers[target][row[column.attname]]
        yield row
