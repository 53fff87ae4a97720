"""From a file's bytes to rows of text, within limits."""

import csv
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from io import BytesIO, TextIOWrapper
from itertools import islice

from bs4 import UnicodeDammit
from django.utils.translation import gettext as _

from campaign.exchange.spreadsheets.progress import tracked
from campaign.uploads import MEGABYTE
from campaign.words.numbers import grouped
from campaign.words.refusals import Refusal

MAX_BYTES = 20 * MEGABYTE
MAX_ROWS = 20_000
MAX_COLUMNS = 100
MAX_ROWS_ABOVE_HEADER = 50
LAST_ROW = 2**20  # of an Excel sheet, which is sometimes saved whole, empty rows and all

Row = tuple[int, list[str]]  # its number, as a spreadsheet shows it, and its cells


@dataclass(frozen=True)
class Grid:
    rows: list[Row]  # none of them empty
    title: str = ""  # of a worksheet


def too_many_rows() -> Refusal:
    message = _("A spreadsheet can have %(limit)s rows at most. Split it into several.")
    return Refusal(message % {"limit": grouped(MAX_ROWS)})


def filled(rows: Iterable[Row]) -> list[Row]:
    found = (
        row for row in tracked(rows, (0, 0.5), MAX_ROWS) if any(cell.strip() for cell in row[1])
    )
    kept = list(islice(found, MAX_ROWS + MAX_ROWS_ABOVE_HEADER + 1))
    if len(kept) > MAX_ROWS + MAX_ROWS_ABOVE_HEADER:
        raise too_many_rows()
    return kept


def of_text(data: bytes, headings_in: Callable[[list[str]], int]) -> Grid:
    """The delimiter is the one that brings out the most headings."""
    decoded = UnicodeDammit(data, user_encodings=["utf-8", "cp1252"])
    text = (decoded.unicode_markup or "").lstrip("\N{BYTE ORDER MARK}")
    if (text and decoded.contains_replacement_characters) or "\0" in text:
        raise Refusal(
            _(
                "That is not a spreadsheet that Brink can read: it holds a NUL, or other bytes "
                "that are not text in UTF-8, Windows-1252 or UTF-16 with a byte order mark. "
                "Save it as XLSX or CSV, and try again."
            )
        )
    if max(text.count("\n"), text.count("\r")) > LAST_ROW + 1:
        raise too_many_rows()
    top = text[:100_000].splitlines()[: 4 * MAX_ROWS_ABOVE_HEADER]

    def headings(delimiter: str) -> int:
        return max((headings_in(line.split(delimiter)) for line in top), default=0)

    return Grid(filled(_records(text, max(",;\t|", key=headings))))


def _records(text: str, delimiter: str) -> Iterator[Row]:
    # StringIO would hold four bytes for each character.
    lines = TextIOWrapper(BytesIO(text.encode()), "utf-8", newline="")
    # Strictly, or one stray quotation mark would swallow the rest of the file into a cell.
    records = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    number = 0
    try:
        for number, cells in enumerate(records, 1):
            if any(cells[MAX_COLUMNS:]):
                raise Refusal(
                    _("Row %(row)s has over %(limit)s columns, which is the most.")
                    % {"row": number, "limit": MAX_COLUMNS}
                )
            yield number, cells[:MAX_COLUMNS]
    except csv.Error:
        raise Refusal(
            _(
                "Row %(row)s has a cell that is far too long, or that opens with a quotation "
                "mark and does not end with one. Mend it, or save the sheet as XLSX."
            )
            % {"row": number + 1}
        ) from None
