"""Importing a campaign.

Every row is checked first, and set aside on disk. Only then is the database locked to write them,
so that other tables on the server wait for as short a time as can be.
"""

import pickle
from collections.abc import Iterator
from tempfile import TemporaryFile
from typing import IO

from django.db import DataError, IntegrityError, models, transaction
from django.utils.translation import gettext as _

from campaign.accounts.models import User
from campaign.campaigns.creation import earlier_creation
from campaign.campaigns.locking import Repeated
from campaign.campaigns.models import Campaign, Receipt, Role
from campaign.campaigns.stored import Document
from campaign.exchange import documents
from campaign.exchange.campaign_file.archive import Archive
from campaign.exchange.campaign_file.checks import MAX_ROWS, Checks, check_linked
from campaign.exchange.campaign_file.tables import Table, attachment_file, rows_file, tables
from campaign.words.refusals import Refusal, explain
from sanity_rules.errors import RuleError

MAX_NUMBER = 2**31
BATCH_BYTES = 500_000


def import_campaign(file: IO[bytes], storyteller: User, key: str = "") -> Campaign:
    """Raises `Repeated`, and imports nothing, if the idempotency `key` has been used."""
    archive = Archive(file)
    if archive.counts["campaigns.campaign"] != 1:
        raise Refusal(_("It must hold exactly one campaign."))
    checks = Checks()
    with TemporaryFile() as checked:
        for table in tables():
            for row in _rows(archive, table, checks):
                pickle.dump(row, checked)  # read back only by this function
        checks.finish()
        checked.seek(0)
        with transaction.atomic():
            if key and earlier_creation(storyteller, key):
                raise Repeated
            ids: dict[str, list[int]] = {}
            for table in tables():
                _insert(table, checked, archive.counts[table.name], ids)
            campaign = Campaign.objects.get(pk=ids["campaigns.campaign"][0])
            check_linked(campaign)
            campaign.members.create(user=storyteller, role=Role.STORYTELLER)
            if key:
                Receipt.objects.create(campaign=campaign, key=key)
    return campaign


def _rows(archive: Archive, table: Table, checks: Checks) -> Iterator[Document]:
    count, file = archive.counts[table.name], rows_file(archive.name_of(table))
    if count > MAX_ROWS.get(table.name, count):
        reason = _("Its %(file)s has over %(limit)s rows, the limit.")
        raise Refusal(reason % {"file": file, "limit": f"{MAX_ROWS[table.name]:,}"})
    number = 0
    for number, line in enumerate(archive.lines(table), 1):
        if number > count:
            break
        try:
            row = _row(archive, table, number, line)
            checks.check(table.model, row)
        except RuleError as error:
            place = _("Line %(line)s of %(file)s is at fault.") % {"line": number, "file": file}
            raise Refusal(f"{place} {explain(error)}") from error
        yield row
    if number != count:
        reason = _("Its %(file)s does not have the %(count)s rows that it should.")
        raise Refusal(reason % {"file": file, "count": f"{count:,}"})


def _row(archive: Archive, table: Table, number: int, line: bytes) -> Document:
    document = documents.parse(line, MAX_NUMBER)
    archive.upgrader.upgrade(archive.name_of(table), document)
    row = vars(documents.validate(table.row, document))
    if row.pop("id") != number:
        raise Refusal(_("Its id must be the number of its line."))
    _check_links(table, row, archive.counts | {table.name: number - 1})
    for column in table.attachments:
        row[column.name] = archive.read(attachment_file(archive.name_of(table), number, column))
    return row


def _check_links(table: Table, row: Document, counts: dict[str, int]) -> None:
    """A link is a line's number, so it can lead nowhere but to another row of the same file."""
    for column, target in table.links.items():
        if (row[column.attname] or 0) > counts[target]:
            reason = _("Its %(column)s is not among the rows before it.")
            raise Refusal(reason % {"column": column.name})


def _insert(table: Table, checked: IO[bytes], count: int, ids: dict[str, list[int]]) -> None:
    own = ids[table.name] = []
    batch: list[models.Model] = []
    batch_start = checked.tell()

    def flush() -> None:
        nonlocal batch_start
        try:
            own.extend(row.pk for row in table.model._base_manager.bulk_create(batch))
        except (IntegrityError, DataError) as error:
            reason = _("Its %(file)s holds a row twice, or an empty value.")
            raise Refusal(reason % {"file": rows_file(table.name)}) from error
        batch.clear()
        batch_start = checked.tell()

    for _row_number in range(count):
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
