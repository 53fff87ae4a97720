"""Founding a campaign from a file.

Every row is checked first, and set aside on disk. Only then is the database locked to write them,
so that other tables on the server wait for as short a time as can be.
"""

import pickle
from collections.abc import Iterator
from contextlib import contextmanager
from tempfile import TemporaryFile
from typing import IO, Any

from django.db import DataError, IntegrityError, models, transaction

from campaign.accounts.models import User
from campaign.campaigns.access import Seat
from campaign.campaigns.models import Campaign, Role
from campaign.exchange import documents
from campaign.exchange.campaign_file.archive import Archive
from campaign.exchange.campaign_file.checks import MAX_ROWS, Checks, check_linked
from campaign.exchange.campaign_file.tables import Table, tables
from campaign.exchange.trials import open_pages, trying
from campaign.words.refusals import Refusal, explain
from sanity_rules.errors import RuleError

Row = dict[str, Any]

LARGEST_NUMBER = 2**31
BATCH_BYTES = 500_000


@contextmanager
def founded_from(file: IO[bytes], storyteller: User) -> Iterator[Seat]:
    """The importer's seat in the new campaign, whose transaction an exception still rolls back."""
    archive = Archive(file)
    counts = {table.name: archive.manifest.rows.get(table.name, 0) for table in tables()}
    if counts["campaigns.campaign"] != 1:
        raise Refusal("It must hold exactly one campaign.")
    checks = Checks(storyteller)
    with TemporaryFile() as checked:
        for table in tables():
            for row in _rows(archive, table, counts, checks):
                pickle.dump(row, checked)  # read back only by this function
        checks.finish()
        checked.seek(0)
        with transaction.atomic():
            ids: dict[str, list[int]] = {}
            for table in tables():
                _insert(table, checked, counts[table.name], ids)
            campaign = Campaign.objects.get(pk=ids["campaigns.campaign"][0])
            member = campaign.members.create(user=storyteller, role=Role.STORYTELLER)
            seat = Seat(storyteller, member, campaign)
            with trying("its plans"):
                check_linked(seat)
            open_pages(
                seat, character_id=ids["characters.character"], downtime_id=ids["downtime.downtime"]
            )
            yield seat


def _rows(archive: Archive, table: Table, counts: dict[str, int], checks: Checks) -> Iterator[Row]:
    count = counts[table.name]
    if count > MAX_ROWS.get(table.name, count):
        raise Refusal(f"Its {table.file} has over {MAX_ROWS[table.name]:,} rows, the limit.")
    number = 0
    lines = archive.lines(table.file) if table.name in archive.manifest.rows else ()
    for number, line in enumerate(lines, 1):
        if number > count:
            break
        try:
            document = documents.parse(line, LARGEST_NUMBER)
            row = vars(documents.shaped(table.row, document))
            if row.pop("id") != number:
                raise Refusal("Its id must be the number of its line.")
            _check_links(table, row, counts | {table.name: number - 1})
            for column in table.attachments:
                row[column.name] = archive.read(table.attachment(number, column))
            with trying("that row"):
                checks.check(table.model, row)
        except RuleError as error:
            raise Refusal(f"Line {number} of {table.file} is at fault. {explain(error)}") from error
        yield row
    if number != count:
        raise Refusal(f"Its {table.file} does not have the {count:,} rows that it should.")


def _check_links(table: Table, row: Row, counts: dict[str, int]) -> None:
    """A link is a line's number, so it can lead nowhere but to another row of the same file."""
    for column, target in table.links.items():
        if (row[column.attname] or 0) > counts[target]:
            raise Refusal(f"Its {column.name} is not among the rows before it.")


def _insert(table: Table, checked: IO[bytes], count: int, ids: dict[str, list[int]]) -> None:
    own = ids[table.name] = []
    batch: list[models.Model] = []
    batch_start = checked.tell()

    def flush() -> None:
        nonlocal batch_start
        try:
            own.extend(row.pk for row in table.model._base_manager.bulk_create(batch))
        except (IntegrityError, DataError) as error:
            raise Refusal(f"Its {table.file} holds a row twice, or an empty value.") from error
        batch.clear()
        batch_start = checked.tell()

    for _ in range(count):
        row = pickle.load(checked)
        for column, target in table.links.items():
            if number := row[column.attname]:
                if number > len(ids[target]):  # It is still in the batch, and has no id yet.
                    flush()
                row[column.attname] = ids[target][number - 1]
        for column in table.owners:
            row[column.attname] = ids["campaigns.campaign"][0]
        batch.append(table.model(**row))
        if checked.tell() - batch_start > BATCH_BYTES:
            flush()
    flush()
