"""From a file to records: finding the header, and reading each row under it."""

from collections.abc import Callable
from dataclasses import dataclass, field

from django.utils.translation import gettext as _
from openpyxl.utils import get_column_letter

from campaign.bestiary import stats
from campaign.bestiary.checking import Value
from campaign.exchange.spreadsheets import cells, columns, grid, workbook
from campaign.exchange.spreadsheets.columns import FACTOR_PARTS, KEY, heading_key
from campaign.exchange.spreadsheets.grid import Grid
from campaign.exchange.spreadsheets.keys import RowKey
from campaign.exchange.spreadsheets.progress import tracked
from campaign.uploads import MEGABYTE
from campaign.words.refusals import Refusal, explain
from sanity_rules.errors import RuleError
from sanity_rules.secrecy import hints_of
from sanity_rules.system import AnySystem

_OTHER_FORMATS = (b"<", b"{", b"%PDF")


@dataclass(slots=True)
class Record:
    place: str  # such as "Row 7"
    values: dict[str, Value] = field(default_factory=dict)  # only of the columns that the file has
    faults: dict[str, str] = field(default_factory=dict)  # by column; "" for the whole row
    key: RowKey | None = None
    stats: dict[str, str] = field(default_factory=dict)  # its cells of them, still unread

    @property
    def name(self) -> str:
        return str(self.values["name"])[:200]

    @property
    def form(self) -> str:
        return str(self.values.get("form", ""))[:200]


@dataclass
class Reading:
    records: list[Record] = field(default_factory=list)
    headings: dict[str, str] = field(default_factory=dict)  # the file's own, by column
    unknown_columns: list[str] = field(default_factory=list)
    unread_sheets: list[str] = field(default_factory=list)


def read(data: bytes, system: AnySystem) -> Reading:
    """Refuses only a file that cannot be read at all. A row's errors go in its record."""
    known = columns.by_heading(system)

    def named_in(row: list[str]) -> set[str]:
        """The columns that this row would head, if it is a header at all."""
        found = {known.get(heading_key(cell), "") for cell in row[: grid.MAX_COLUMNS] if cell}
        return found - {""} if "name" in found else set()

    sheets = []
    for sheet in (grids := _grids(data, lambda row: len(named_in(row)))):
        top = [named_in(row) for _number, row in sheet.rows[: grid.MAX_ROWS_ABOVE_HEADER]]
        header = next((index for index, found in enumerate(top) if len(found) > 1), None)
        if header is not None:
            sheets.append((sheet, header, bool(top[header] & {*hints_of(system.rating), "y"})))
    if not sheets and data.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(_OTHER_FORMATS):
        raise Refusal(_("That is not a kind of file that Brink reads. A bestiary is XLSX or CSV."))
    if not sheets:
        rating = columns.title(next(iter(hints_of(system.rating))))
        raise Refusal(
            _("No row holds the headings. Put “%(name)s” and “%(rating)s” above the entries.")
            % {"name": columns.title("name"), "rating": rating}
        )

    # Beside a sheet of ratings, one with only names and notes is a list of something else.
    chosen = [each for each in sheets if each[2]] or sheets[:1]
    titles = [each[0].title for each in chosen]
    reading = Reading(unread_sheets=[each.title for each in grids if each.title not in titles])
    for sheet, header, _is_rated in chosen:
        _read_sheet(reading, sheet, header, system, is_one_of_many=len(chosen) > 1)
    if len(reading.records) > grid.MAX_ROWS:
        raise grid.too_many_rows()
    if not reading.records:
        raise Refusal(_("There are no entries under the headings."))
    return reading


def check_size(size: int) -> None:
    if size > grid.MAX_BYTES:
        raise Refusal(
            _("A spreadsheet can be %(limit)s MB at most.") % {"limit": grid.MAX_BYTES // MEGABYTE}
        )


def _grids(data: bytes, headings_in: Callable[[list[str]], int]) -> list[Grid]:
    check_size(len(data))
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise Refusal(
            _("That is an old XLS file, or has a password. Save it as XLSX or CSV, and try again.")
        )
    if data.startswith(b"PK\x03\x04"):
        return workbook.grids(data)
    return [grid.of_text(data, headings_in)]


def _read_sheet(
    reading: Reading, sheet: Grid, header: int, system: AnySystem, *, is_one_of_many: bool
) -> None:
    headings, rows = sheet.rows[header][1], sheet.rows[header + 1 :]
    known, of_stats = columns.by_heading(system), stats.columns(system)
    places: dict[str, int] = {}
    for place, text in enumerate(headings):
        heading = " ".join(text.split())[:60]
        if (column := known.get(heading_key(heading))) in places:
            raise Refusal(
                _("The columns “%(first)s” and “%(second)s” mean the same. Rename or remove one.")
                % {"first": reading.headings[column], "second": heading}
            )
        if column:
            places[column], reading.headings[column] = place, heading
        elif heading or any(place < len(row) and row[place].strip() for _number, row in rows):
            unknown = heading or _("column %(letter)s, which has no heading") % {
                "letter": get_column_letter(place + 1)
            }
            reading.unknown_columns += [unknown] * (unknown not in reading.unknown_columns)
    if places.keys() & FACTOR_PARTS and not places.keys() >= {"x", "y"}:
        raise Refusal(_("A Factor in parts needs both columns, X and Y."))

    row_label = _("%(sheet)s, row %(row)s") if is_one_of_many else _("Row %(row)s")
    for number, row in tracked(rows, (0.5, 0.6), len(rows)):
        if row == headings:
            continue  # repeated, as at the top of each printed page
        record = Record(row_label % {"sheet": sheet.title, "row": number})
        texts = {column: row[place] if place < len(row) else "" for column, place in places.items()}
        if any(cell.strip() for cell in row[len(headings) :]):
            record.faults[""] = _(
                "It has more cells than there are headings. Put quotation marks around text "
                "that holds a comma or a semicolon."
            )
        elif not any(text.strip() for column, text in texts.items() if column != KEY):
            continue
        texts = {column: cells.unguarded(text) for column, text in texts.items()}
        record.stats = {column: texts.pop(column) for column in of_stats if column in texts}
        _fill(record, texts)
        reading.records.append(record)


def _fill(record: Record, texts: dict[str, str]) -> None:
    parts = {name: texts.pop(name) for name in FACTOR_PARTS if name in texts}
    for column, text in texts.items():
        try:
            if column != KEY:
                record.values[column] = cells.read(column, text)
            elif text.strip():
                record.key = RowKey.parse(text)
        except RuleError as error:
            record.faults[column] = explain(error)
    for column, text in texts.items():
        # Such as "none", which means an empty cell unless it is the very text that was exported.
        if record.key and record.values.get(column) == "" and record.key.exported(column, text):
            record.values[column] = text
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
    written = str(record.values.setdefault("factor", ""))
    if numbers["x"] is None and numbers["y"] is None and not numbers.get("automatic"):
        return
    if blank := next((name for name in "xy" if numbers[name] is None), None):
        record.faults[blank] = _("A Factor needs both X and Y. Write 0 for none.")
        return
    extra = f"+{numbers['automatic']}" if numbers.get("automatic") else ""
    joined = f"{numbers['x']}/{numbers['y']}{extra}"
    if written.replace(" ", "") not in ("", joined):
        record.faults["factor"] = _("It says %(factor)s, but X and Y say %(parts)s.") % {
            "factor": written[:20],
            "parts": joined,
        }
    record.values["factor"] = joined
