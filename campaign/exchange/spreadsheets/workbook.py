"""Reading an XLSX file. It is measured first, since a small zip can hold gigabytes."""

import re
import warnings
from collections.abc import Iterator
from io import BytesIO
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from openpyxl import load_workbook
from openpyxl.utils import range_boundaries

from campaign.exchange.spreadsheets import grid
from campaign.exchange.spreadsheets.grid import Grid, Row
from sanity_rules.errors import Malformed

MOST_UNPACKED = 100 * 2**20
MOST_XML_TAGS = 3_000_000  # 20,000 full rows have under 2 million
MOST_SHEETS = 50

_TOO_LARGE = (
    f"Unpacked, that workbook is past the limit of {MOST_UNPACKED // 2**20} MB or "
    f"{MOST_XML_TAGS:,} XML tags. Copy the bestiary alone into a new one."
)
_NOT_XLSX = f"That file is damaged, or is not an XLSX workbook. {grid.SAVE_AS}"
_MERGED = re.compile(rb'mergeCell ref="([A-Z]{1,3}\d{1,7}:[A-Z]{1,3}\d{1,7})"')

# These concern styles and extensions, which are of no use here.
warnings.filterwarnings("ignore", module="openpyxl")


def grids(data: bytes) -> list[Grid]:
    """One for each sheet. A hidden one is given no rows."""
    try:
        return _read(_unpacked(data))
    except Malformed:
        raise
    except Exception as error:  # zipfile and openpyxl have no one error for a damaged file
        raise Malformed(_NOT_XLSX) from error


def _unpacked(data: bytes) -> dict[str, bytes]:
    with ZipFile(BytesIO(data)) as archive:
        wanted = [part for part in archive.infolist() if part.filename.endswith((".xml", ".rels"))]
        if sum(part.file_size for part in wanted) > MOST_UNPACKED:
            raise Malformed(_TOO_LARGE)
        if any(part.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for part in wanted):
            raise Malformed(_NOT_XLSX)
        # Asked for its stated size, a part cannot inflate past it.
        parts = {part.filename: archive.open(part).read(part.file_size) for part in wanted}
    if sum(xml.count(b"<") for xml in parts.values()) > MOST_XML_TAGS:
        raise Malformed(_TOO_LARGE)
    if any(b"<!ENTITY" in xml or b"\0" in xml for xml in parts.values()):
        raise Malformed(_NOT_XLSX)
    return parts


def _read(parts: dict[str, bytes]) -> list[Grid]:
    if parts.get("xl/workbook.xml", b"").count(b"sheetId=") > MOST_SHEETS:
        raise Malformed(f"A workbook can have {MOST_SHEETS} sheets at most.")
    measured = BytesIO()
    with ZipFile(measured, "w") as archive:
        for name, xml in parts.items():
            archive.writestr(name, xml)
    found = []
    for sheet in load_workbook(measured, read_only=True, data_only=True, keep_links=False):
        rows = grid.filled(_rows(sheet)) if sheet.sheet_state == "visible" else []
        _fill_merged(rows, parts[sheet._worksheet_path])
        found.append(Grid(rows, sheet.title))
        if sum(len(each.rows) for each in found) > 2 * grid.MOST_ROWS:
            raise Malformed(grid.TOO_MANY_ROWS)
    return found


def _rows(sheet: Any) -> Iterator[Row]:
    sheet.reset_dimensions()  # Some programs state them wrongly.
    empty = (None,) * grid.MOST_COLUMNS
    rows = sheet.iter_rows(max_col=grid.MOST_COLUMNS, values_only=True)
    for number, values in zip(range(1, grid.LAST_ROW + 1), rows, strict=False):
        if values != empty:
            yield number, ["" if value is None else _text(value) for value in values]


def _text(value: Any) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return str(value).replace("_x000D_", "")  # Excel's carriage return, which openpyxl leaves in


def _fill_merged(rows: list[Row], xml: bytes) -> None:
    """A cell merged down several rows speaks for each. openpyxl skips merges when it streams."""
    tops: dict[int, dict[int, int]] = {}
    for reference in _MERGED.findall(xml):
        column, top, _, bottom = range_boundaries(reference.decode())
        if bottom > top and column <= grid.MOST_COLUMNS:
            tops.setdefault(top, {})[column - 1] = bottom
    spans: dict[int, tuple[int, str]] = {}
    for number, cells in rows:
        spans = {column: span for column, span in spans.items() if span[0] >= number}
        for column, (_, text) in spans.items():
            cells[column] = text
        spans |= {column: (end, cells[column]) for column, end in tops.get(number, {}).items()}
