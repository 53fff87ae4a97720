"""Reading an XLSX file. It is measured first, since a small zip can hold gigabytes."""

import re
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from io import BytesIO
from tempfile import TemporaryFile
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from django.utils.translation import gettext as _
from openpyxl.reader.excel import ExcelReader
from openpyxl.utils import range_boundaries
from openpyxl.worksheet.worksheet import Worksheet

from campaign.exchange.spreadsheets import grid
from campaign.exchange.spreadsheets.grid import Grid, Row
from campaign.words.numbers import grouped
from campaign.words.refusals import Refusal
from sanity_rules.errors import RuleError

MAX_UNPACKED = 100_000_000
MAX_XML_TAGS = 3_000_000  # 20,000 full rows have under 2 million
MAX_STYLE_TAGS = 300_000  # Each costs openpyxl far more than a cell does.
MAX_CHARACTERS = 20_000_000
MAX_PARTS = 2_000
MAX_SHEETS = 50

_MERGED = re.compile(rb'mergeCell ref="([A-Z]{1,3}\d{1,7}:[A-Z]{1,3}\d{1,7})"')
# Formatting a whole sheet can leave a million of these, and openpyxl would keep each in memory.
_EMPTY_ROW = re.compile(rb"<row r=[^<>]*/>")

# These concern styles and extensions, which are of no use here.
warnings.filterwarnings("ignore", module="openpyxl")


@dataclass
class Budget:
    limit: int
    label: str  # such as "%(limit)s sheets"
    spent: int = 0

    def spend(self, amount: int) -> None:
        self.spent += amount
        if self.spent > self.limit:
            limit = self.label % {"limit": grouped(self.limit)}
            raise Refusal(
                _(
                    "Unpacked, that workbook is past the limit of %(limit)s. "
                    "Copy the bestiary into a new one."
                )
                % {"limit": limit}
            )


def _not_xlsx() -> Refusal:
    return Refusal(
        _(
            "That file is damaged, or is not an XLSX workbook. "
            "Save it as XLSX or CSV, and try again."
        )
    )


def grids(data: bytes) -> list[Grid]:
    """One for each sheet. A hidden one is given no rows."""
    try:
        with TemporaryFile() as measured:
            return _read(measured, _unpack(data, measured))
    except RuleError:
        raise
    except Exception as error:  # zipfile and openpyxl have no one error for a damaged file
        raise _not_xlsx() from error


def _unpack(data: bytes, measured: IO[bytes]) -> dict[str, list[bytes]]:
    """Copy the XML parts, one in memory at a time, and return each one's merged ranges."""
    tags, merges = Budget(MAX_XML_TAGS, _("%(limit)s XML tags")), {}
    with ZipFile(BytesIO(data)) as archive, ZipFile(measured, "w") as copy:
        wanted = [part for part in archive.infolist() if part.filename.endswith((".xml", ".rels"))]
        Budget(MAX_PARTS, _("%(limit)s parts")).spend(len(wanted))
        Budget(MAX_UNPACKED, _("%(limit)s bytes")).spend(sum(part.file_size for part in wanted))
        for name, part in {part.filename: part for part in wanted}.items():
            if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise _not_xlsx()
            # Asked for its stated size, a part cannot inflate past it.
            xml = archive.open(part).read(part.file_size)
            tags.spend(xml.count(b"<"))
            _check_part(name, xml)
            merges[name] = _MERGED.findall(xml)
            copy.writestr(name, _EMPTY_ROW.sub(b"", xml))
    return merges


def _check_part(name: str, xml: bytes) -> None:
    if name == "xl/styles.xml":
        Budget(MAX_STYLE_TAGS, _("%(limit)s XML tags of styles")).spend(xml.count(b"<"))
    if name == "xl/workbook.xml":
        Budget(MAX_SHEETS, _("%(limit)s sheets")).spend(xml.count(b"sheetId"))
    if b"<!ENTITY" in xml or b"\0" in xml:
        raise _not_xlsx()


def _read(measured: IO[bytes], merges: dict[str, list[bytes]]) -> list[Grid]:
    # A gap between rows, a string shared by many cells and a merge all take no room in the file.
    walked = Budget(3 * grid.LAST_ROW, _("%(limit)s rows, with the empty ones"))
    text = Budget(MAX_CHARACTERS, _("%(limit)s characters"))
    reader = ExcelReader(measured, read_only=True, data_only=True, keep_links=False)
    reader.read()
    parts = {sheet.name: link.target for sheet, link in reader.parser.find_sheets()}
    found = []
    for sheet in reader.wb:
        rows = grid.filled(_rows(sheet, walked, text)) if sheet.sheet_state == "visible" else []
        _fill_merged(rows, merges[parts[sheet.title]], text)
        found.append(Grid(rows, sheet.title))
        if sum(len(each.rows) for each in found) > 2 * grid.MAX_ROWS:
            raise grid.too_many_rows()
    return found


def _rows(sheet: Worksheet, walked: Budget, text: Budget) -> Iterator[Row]:
    sheet.reset_dimensions()  # Some programs state them wrongly.
    empty = (None,) * grid.MAX_COLUMNS
    rows = sheet.iter_rows(max_col=grid.MAX_COLUMNS, values_only=True)
    for number, values in zip(range(1, grid.LAST_ROW + 1), rows, strict=False):
        walked.spend(1)
        if values != empty:
            text.spend(sum(len(value) for value in values if isinstance(value, str)))
            yield number, ["" if value is None else _text(value) for value in values]


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return str(value).replace("_x000D_", "")  # Excel's carriage return, which openpyxl leaves in


def _fill_merged(rows: list[Row], ranges: list[bytes], text: Budget) -> None:
    """A cell merged down several rows speaks for each. openpyxl skips merges when it streams."""
    tops: dict[int, dict[int, int]] = {}
    for reference in ranges:
        column, top, _right, bottom = range_boundaries(reference.decode())
        if bottom > top and column <= grid.MAX_COLUMNS:
            tops.setdefault(top, {})[column - 1] = bottom
    spans: dict[int, tuple[int, str]] = {}
    for number, cells in rows:
        spans = {column: span for column, span in spans.items() if span[0] >= number}
        for column, (_bottom, merged) in spans.items():
            text.spend(len(merged))
            cells[column] = merged
        spans |= {column: (end, cells[column]) for column, end in tops.get(number, {}).items()}
