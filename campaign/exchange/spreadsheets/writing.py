"""A bestiary as a file that no spreadsheet can misread, and that imports as it was."""

import csv
from collections.abc import Iterable, Iterator
from dataclasses import astuple
from io import BytesIO, StringIO

from openpyxl import Workbook
from openpyxl.cell import Cell, WriteOnlyCell
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from campaign.bestiary import stats
from campaign.bestiary.checking import UNPRINTABLE, Value
from campaign.bestiary.models import Entity, Status
from campaign.exchange.spreadsheets import cells, columns
from campaign.exchange.spreadsheets.keys import RowKey
from sanity_rules.sanity.rating import Factor
from sanity_rules.system import AnySystem

_WIDTHS = {"name": 32, "form": 22, "damage": 32, "tags": 22, "notes": 50, "description": 50}
_WIDTHS |= {"attacks": 50, "rolls": 32, "defences": 32}
_TEXT = "@"  # the number format under which what is typed stays as it is


def as_csv(entities: Iterable[Entity], system: AnySystem, origin: str) -> bytes:
    """CSV cannot mark 1/6 as text, so a Factor goes out in its parts."""
    names = [*columns.of_system(system), columns.KEY]
    if "factor" in names:
        names[(at := names.index("factor")) : at + 1] = columns.FACTOR_PARTS
    text = StringIO()
    writer = csv.writer(text)
    writer.writerow(map(columns.title, names))
    for row in _rows(entities, system, origin, names):
        writer.writerow(cells.guarded(cell) if isinstance(cell, str) else cell for cell in row)
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel assumes Windows-1252.


def as_xlsx(entities: Iterable[Entity], system: AnySystem, origin: str) -> bytes:
    names = [*columns.of_system(system), columns.KEY]
    book = Workbook(write_only=True)
    sheet = book.create_sheet("Bestiary")
    sheet.freeze_panes = "B2"
    for number, name in enumerate(names, 1):
        column = sheet.column_dimensions[get_column_letter(number)]
        column.width = _WIDTHS.get(name, max(len(columns.title(name)) + 3, 10))
        column.number_format = _TEXT  # for the rows that are added later

    def text_cell(text: str) -> Cell:
        cell = WriteOnlyCell(sheet, cells.with_own_apostrophes_guarded(text))
        cell.data_type = "s"  # openpyxl would take "=1+1" for a formula
        cell.number_format = _TEXT
        return cell

    headings = [text_cell(columns.title(name)) for name in names]
    for heading in headings:
        heading.font = Font(bold=True)
    sheet.append(headings)
    for row in _rows(entities, system, origin, names):
        sheet.append([text_cell(cell) if isinstance(cell, str) else cell for cell in row])
    saved = BytesIO()
    book.save(saved)
    return saved.getvalue()


def _rows(
    entities: Iterable[Entity], system: AnySystem, origin: str, names: list[str]
) -> Iterator[list[str | int | None]]:
    stored = columns.stored(system)
    for entity in entities:
        values = vars(entity) | {"archived": entity.status == Status.ARCHIVED}
        values |= stats.cells_of(entity.stats)
        values[columns.KEY] = str(RowKey.of(entity, stored, origin))
        if entity.factor and "x" in names:
            parts = astuple(Factor.parse(entity.factor))
            values |= zip(columns.FACTOR_PARTS, parts, strict=True)
        yield [_cell(values.get(name)) for name in names]


def _cell(value: Value) -> str | int | None:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, str):
        return UNPRINTABLE.sub(" ", value) or None
    return None if value is None else int(value)
