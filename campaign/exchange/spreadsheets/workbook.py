"""Reading an XLSX file. It is measured first, since a small zip can hold gigabytes."""

import re
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from django.utils.formats import number_format
from django.utils.translation import gettext as _
from openpyxl import load_workbook
from openpyxl.utils import range_boundaries
from openpyxl.worksheet.worksheet import Worksheet

from campaign.exchange.spreadsheets import grid
from campaign.exchange.spreadsheets.grid import Grid, Row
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
            limit = self.label % {"limit": number_format(self.limit, force_grouping=True)}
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
        return _read(_unpacked(data))
    except RuleError:
        raise
    except Exception as error:  # zipfile and openpyxl have no one error for a damaged file
        raise _not_xlsx() from error


def _unpacked(data: bytes) -> dict[str, bytes]:
    with ZipFile(BytesIO(data)) as archive:
        wanted = [part for part in archive.infolist() if part.filename.endswith((".xml", ".rels"))]
        Budget(MAX_PARTS, _("%(limit)s parts")).spend(len(wanted))
        Budget(MAX_UNPACKED, _("%(limit)s bytes")).spend(sum(part.file_size for part in wanted))
        if any(part.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for part in wanted):
            raise _not_xlsx()
        # Asked for its stated size, a part cannot inflate past it.
        parts = {part.filename: archive.open(part).read(part.file_size) for part in wanted}
    tags = {name: xml.count(b"<") for name, xml in parts.items()}
    Budget(MAX_XML_TAGS, _("%(limit)s XML tags")).spend(sum(tags.values()))
    Budget(MAX_STYLE_TAGS, _("%(limit)s XML tags of styles")).spend(tags.get("xl/styles.xml", 0))
    if any(b"<!ENTITY" in xml or b"\0" in xml for xml in parts.values()):
        raise _not_xlsx()
    return parts


def _read(parts: dict[str, bytes]) -> list[Grid]:
    Budget(MAX_SHEETS, _("%(limit)s sheets")).spend(
        parts.get("xl/workbook.xml", b"").count(b"sheetId")
    )
    measured = BytesIO()
    with ZipFile(measured, "w") as archive:
        for name, xml in parts.items():
            archive.writestr(name, _EMPTY_ROW.sub(b"", xml))
    # A gap between rows, a string shared by many cells and a merge all take no room in the file.
    walked = Budget(3 * grid.LAST_ROW, _("%(limit)s rows, with the empty ones"))
    text = Budget(MAX_CHARACTERS, _("%(limit)s characters"))
    found = []
    for sheet in load_workbook(measured, read_only=True, data_only=True, keep_links=False):
        rows = grid.filled(_rows(sheet, walked, text)) if sheet.sheet_state == "visible" else []
        _fill_merged(rows, parts[sheet._worksheet_path], text)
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


def _fill_merged(rows: list[Row], xml: bytes, text: Budget) -> None:
    """A cell merged down several rows speaks for each. openpyxl skips merges when it streams."""
    tops: dict[int, dict[int, int]] = {}
    for reference in _MERGED.findall(xml):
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
