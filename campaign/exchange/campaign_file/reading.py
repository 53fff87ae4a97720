"""Reading a campaign file's rows, each upgraded and checked. Nothing here writes."""

from collections.abc import Iterator
from operator import itemgetter

from django.utils.translation import gettext as _
from more_itertools import constrained_batches

from campaign.campaigns.stored import Document
from campaign.casebook.attachments import MAX_PDF_MEGABYTES
from campaign.exchange import documents
from campaign.exchange.campaign_file.archive import Archive
from campaign.exchange.campaign_file.checks import MAX_ROWS, Checks
from campaign.exchange.campaign_file.tables import Table, attachment_file, rows_file
from campaign.uploads import MEGABYTE
from campaign.words.numbers import grouped
from campaign.words.refusals import Refusal, explain
from sanity_rules.errors import RuleError

MAX_NUMBER = 2**31
BATCH_ROWS, BATCH_BYTES = 50, 500_000


def batches_of(archive: Archive, table: Table, checks: Checks) -> Iterator[list[Document]]:
    """A table's rows, as many at a time as can be written in a moment."""
    rows = _checked_rows(archive, table, checks)
    for batch in constrained_batches(rows, BATCH_BYTES, BATCH_ROWS, itemgetter(1), strict=False):
        yield [row for row, _size in batch]


def _checked_rows(archive: Archive, table: Table, checks: Checks) -> Iterator[tuple[Document, int]]:
    """Each with its size in bytes."""
    for number, line in _lines(archive, table):
        try:
            row = _row(archive, table, number, line)
            checks.check(table.model, row)
        except RuleError as error:
            place = _("Line %(line)s of %(file)s is at fault.")
            place %= {"line": number, "file": rows_file(archive.name_of(table))}
            raise Refusal(f"{place} {explain(error)}") from error
        yield row, len(line) + sum(len(row[column.name]) for column in table.attachments)


def _lines(archive: Archive, table: Table) -> Iterator[tuple[int, bytes]]:
    count, file = archive.counts[table.name], rows_file(archive.name_of(table))
    if count > MAX_ROWS.get(table.name, count):
        reason = _("Its %(file)s has over %(limit)s rows, the limit.")
        raise Refusal(reason % {"file": file, "limit": grouped(MAX_ROWS[table.name])})
    number = 0
    for number, line in enumerate(archive.lines(table), 1):
        if number > count:
            break
        yield number, line
    if number != count:
        reason = _("Its %(file)s does not have the %(count)s rows that it should.")
        raise Refusal(reason % {"file": file, "count": grouped(count)})


def _row(archive: Archive, table: Table, number: int, line: bytes) -> Document:
    document = documents.parse(line, MAX_NUMBER)
    archive.upgrader.upgrade(archive.name_of(table), document)
    row = vars(documents.validate(table.row, document))
    if row.pop("id") != number:
        raise Refusal(_("Its id must be the number of its line."))
    _check_links(table, row, archive.counts | {table.name: number - 1})
    for column in table.attachments:
        name = attachment_file(archive.name_of(table), number, column, row)
        row[column.name] = archive.read(name, MAX_PDF_MEGABYTES * MEGABYTE)
    return row


def _check_links(table: Table, row: Document, counts: dict[str, int]) -> None:
    """A link is a line's number, so it can lead nowhere but to another row of the same file."""
    for column, target in table.links.items():
        if (row[column.attname] or 0) > counts[target]:
            reason = _("Its %(column)s is not among the rows before it.")
            raise Refusal(reason % {"column": column.name})
