"""From a file to records: finding the header, and reading each row under it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from openpyxl.utils import get_column_letter

from campaign.exchange.spreadsheets import cells, columns, grid, workbook
from campaign.exchange.spreadsheets.columns import FACTOR_PARTS, heading_key
from campaign.exchange.spreadsheets.grid import Grid
from campaign.words.refusals import Refusal, explain
from sanity_rules.errors import RuleError
from sanity_rules.secrecy import hints_of
from sanity_rules.system import AnySystem


@dataclass(slots=True)
class Record:
    place: str  # such as "Row 7"
    values: dict[str, Any] = field(default_factory=dict)  # only of the columns that the file has
    faults: dict[str, str] = field(default_factory=dict)  # by column; "" for the whole row


@dataclass
class Reading:
    records: list[Record] = field(default_factory=list)
    headings: dict[str, str] = field(default_factory=dict)  # the file's own, by column
    unknown_columns: list[str] = field(default_factory=list)
    unread_sheets: list[str] = field(default_factory=list)


def read(data: bytes, system: AnySystem) -> Reading:
    """Raises `Malformed` if the file as a whole cannot be read."""
    known = columns.by_heading(system)

    def named_in(row: list[str]) -> set[str]:
        """The columns that this row would head, if it is a header at all."""
        found = {known.get(heading_key(cell), "") for cell in row[: grid.MAX_COLUMNS] if cell}
        return found - {""} if "name" in found else set()

    sheets = []
    for sheet in (grids := _grids(data, lambda row: len(named_in(row)))):
        top = [named_in(row) for _, row in sheet.rows[: grid.MAX_ROWS_ABOVE_HEADER]]
        header = next((index for index, found in enumerate(top) if len(found) > 1), None)
        if header is not None:
            sheets.append((sheet, header, bool(top[header] & {*hints_of(system.rating), "y"})))
    if not sheets:
        rating = columns.title(next(iter(hints_of(system.rating))))
        raise Refusal(f"No row holds the headings. Put “Name” and “{rating}” above the entries.")

    # Beside a sheet of ratings, one with only names and notes is a list of something else.
    chosen = [each for each in sheets if each[2]] or sheets[:1]
    titles = [sheet.title for sheet, _, _ in chosen]
    reading = Reading(unread_sheets=[each.title for each in grids if each.title not in titles])
    for sheet, header, _ in chosen:
        _read_sheet(reading, sheet, header, known, f"{sheet.title}, row" if chosen[1:] else "Row")
    if len(reading.records) > grid.MAX_ROWS:
        raise Refusal(grid.TOO_MANY_ROWS)
    if not reading.records:
        raise Refusal("There are no entries under the headings.")
    return reading


def _grids(data: bytes, headings_in: Callable[[list[str]], int]) -> list[Grid]:
    if len(data) > grid.MAX_BYTES:
        raise Refusal(f"A spreadsheet can be {grid.MAX_BYTES // 2**20} MB at most.")
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise Refusal(f"That is an old XLS file, or has a password. {grid.SAVE_AS}")
    if data.startswith(b"PK\x03\x04"):
        return workbook.grids(data)
    return [grid.of_text(data, headings_in)]


def _read_sheet(
    reading: Reading, sheet: Grid, header: int, known: dict[str, str], row_word: str
) -> None:
    (_, headings), *rows = sheet.rows[header:]
    places: dict[str, int] = {}
    for place, text in enumerate(headings):
        heading = " ".join(text.split())[:60]
        if (column := known.get(heading_key(heading))) in places:
            both = f"“{reading.headings[column]}” and “{heading}”"
            raise Refusal(f"The columns {both} mean the same. Rename or remove one.")
        if column:
            places[column], reading.headings[column] = place, heading
        elif heading or any(place < len(row) and row[place].strip() for _, row in rows):
            unknown = heading or f"column {get_column_letter(place + 1)}, which has no heading"
            reading.unknown_columns += [unknown] * (unknown not in reading.unknown_columns)
    if places.keys() & FACTOR_PARTS and not places.keys() >= {"x", "y"}:
        raise Refusal("A Factor in parts needs both columns, X and Y.")

    for number, row in rows:
        if row == headings:
            continue  # repeated, as at the top of each printed page
        record = Record(f"{row_word} {number}")
        texts = {column: row[place] if place < len(row) else "" for column, place in places.items()}
        if any(cell.strip() for cell in row[len(headings) :]):
            record.faults[""] = (
                "It has more cells than there are headings. Put quotation marks around text "
                "that holds a comma or a semicolon."
            )
        elif not any(text.strip() for text in texts.values()):
            continue
        _fill(record, {column: cells.unguarded(text) for column, text in texts.items()})
        reading.records.append(record)


def _fill(record: Record, texts: dict[str, str]) -> None:
    parts = {name: texts.pop(name) for name in FACTOR_PARTS if name in texts}
    for column, text in texts.items():
        try:
            record.values[column] = cells.read(column, text)
        except RuleError as error:
            record.faults[column] = explain(error)
    if parts:
        _join_factor(record, parts)


def _join_factor(record: Record, parts: dict[str, str]) -> None:
    y, plus, automatic = parts["y"].partition("+")
    if y.strip() and plus and not parts.get("automatic", "").strip():
        parts |= {"y": y, "automatic": automatic}
    numbers: dict[str, int | None] = {}
    for name, text in parts.items():
        try:
            numbers[name] = cells.whole_number(text)
        except RuleError as error:
            record.faults[name] = explain(error)
            return
    written = record.values.setdefault("factor", "")
    if numbers["x"] is None and numbers["y"] is None and not numbers.get("automatic"):
        return
    if blank := next((name for name in "xy" if numbers[name] is None), None):
        record.faults[blank] = "A Factor needs both X and Y. Write 0 for none."
        return
    extra = f"+{numbers['automatic']}" if numbers.get("automatic") else ""
    joined = f"{numbers['x']}/{numbers['y']}{extra}"
    if written.replace(" ", "") not in ("", joined):
        record.faults["factor"] = f"It says {written[:20]}, but X and Y say {joined}."
    record.values["factor"] = joined
