"""Exporting a campaign."""

import json
from collections.abc import Iterator
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from django.db import transaction
from django.db.models import Model, QuerySet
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
from campaign.upgrades.formats import current_version

Numbers = dict[str, dict[int, int]]  # by table, each row's id and its number in the file


def write(campaign_id: int, file: IO[bytes]) -> None:
    """Write a campaign row by row, under its lock, so that the sheets agree with the log."""
    numbers: Numbers = {}
    with transaction.atomic(), ZipFile(file, "w", ZIP_DEFLATED, compresslevel=3) as archive:
        campaign = Campaign.objects.select_for_update().get(pk=campaign_id)
        for table in tables():
            rows = table.rows_of(campaign_id)
            with archive.open(rows_file(table.name), "w", force_zip64=True) as lines:
                for row in _numbered(table, rows, numbers):
                    lines.write(to_json(row) + b"\n")
            for column in table.attachments:
                for pk, content in rows.values_list("pk", column.name).iterator(10):
                    name = attachment_file(table.name, numbers[table.name][pk], column)
                    archive.writestr(name, bytes(content), ZIP_STORED)
        manifest = {
            "format": FORMAT,
            "version": current_version(),
            "system": campaign.system_key,
            "rows": {name: len(rows) for name, rows in numbers.items()},
        }
        archive.writestr(MANIFEST, json.dumps(manifest, indent=2))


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
