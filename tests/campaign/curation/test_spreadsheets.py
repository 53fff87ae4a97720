"""The reader and the writers by themselves. No test here may use the database."""

import csv
from datetime import datetime
from io import BytesIO, StringIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from openpyxl import Workbook, load_workbook

from campaign.bestiary.checking import revise
from campaign.bestiary.models import Entity
from campaign.exchange.spreadsheets import grid, reading, workbook, writing
from campaign.exchange.spreadsheets.findings import Outcome
from campaign.exchange.spreadsheets.inspection import inspect
from campaign.exchange.spreadsheets.matching import Bestiary
from campaign.exchange.spreadsheets.review import review
from campaign.exchange.spreadsheets.snapshots import Snapshot
from sanity_rules import registry

SANITY = registry.system("sanity")
ORIGIN = "0123abcd"
CLEAN = """Name,Sanity Factor,Schedule,Mythos,Notes
Señor Muerte,1/6,2,yes,"Pale, and says ""hola""; twice"
Cthulhu,0/10+2,,no,"Two
lines"
"""
ROWS = list(csv.reader(StringIO(CLEAN)))
MEANT = [
    ("Señor Muerte", 1, 6, 0, 2, True, 'Pale, and says "hola"; twice'),
    ("Cthulhu", 0, 10, 2, None, False, "Two\nlines"),
]


def as_text(rows, encoding="utf-8", **dialect):
    text = StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue().encode(encoding)


def as_book(*merged, **sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title == "Hidden" else "visible"
        for row in rows:
            sheet.append(row)
    for cells in merged:
        sheet.merge_cells(cells)
    book.save(saved := BytesIO())
    return saved.getvalue()


def zipped(**parts):
    with ZipFile(saved := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(f"{name}.xml", content)
    return saved.getvalue()


def meaning(data):
    entries, errors = inspect(data)
    assert errors == []
    keys = ("name", "x", "y", "automatic", "schedule", "mythos", "notes")
    return [tuple(entry[key] for key in keys) for entry in entries]


SAVED = {
    "clean": CLEAN.encode(),
    "marked": as_text(ROWS, "utf-8-sig", quoting=csv.QUOTE_ALL),
    "windows": as_text(ROWS, "cp1252", delimiter=";"),
    "unicode text": as_text(ROWS, "utf-16", delimiter="\t"),
    "accents apart": CLEAN.replace("ñ", "n\N{COMBINING TILDE}").encode(),
    "old mac": CLEAN.replace("\n", "\r").encode(),
    "hinted": b"sep=;\r\n" + as_text(ROWS, delimiter=";"),
    "titled": as_text([["Horrors, by name"], [], *ROWS[:2], [""] * 5, ROWS[0], ROWS[2], []]),
    "shuffled": as_text(
        [[cell.upper() for cell in ROWS[0][::-1]], *(row[::-1] for row in ROWS[1:])]
    ),
    "indented": as_text([["", *row, ""] for row in ROWS]),
    "x and y": CLEAN.replace("Sanity Factor", "x,Y").replace("/", ",").encode(),
    "remarks": CLEAN.replace("Schedule", " schedule (0-4) ").replace("Mythos", "Mythos?").encode(),
    "kept as text": CLEAN.replace("1/6", "'1 / 6").replace("0/10+2", '="0/10+2"').encode(),
    "workbook": as_book(Cover=[["Our horrors"]], Horrors=[["Title"], [], *ROWS]),
    "tabs": as_book(A=ROWS[:2], Players=[["Name", "Notes"], ["Ben", ""]], B=ROWS[::2], Hidden=ROWS),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_sheet_reads_the_same_however_it_was_saved(way):
    assert meaning(SAVED[way]) == MEANT


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("name", ["Pentex™", "€5", "Glåmr", "Œil “noir”", "½ ghoul"])
def test_a_small_file_is_read_as_it_was_written(name, encoding):
    assert meaning(f"Name,Factor\n{name},1/6".encode(encoding))[0][0] == name


@pytest.mark.parametrize(
    ("word", "value"),
    [*((word, True) for word in ("yes", "Y", "TRUE", "x", "1", "✔️")), ("", False), ("No", False)],
)
def test_ways_of_saying_yes_and_no(word, value):
    assert meaning(f"Name,Factor,Mythos\nYig,0/4,{word}".encode())[0][5] is value


@pytest.mark.parametrize("text", ["2", "2.0", '"2,00"', "2.00E+00", "Schedule 2", "II", " +2 "])
def test_ways_of_writing_a_schedule(text):
    assert meaning(f"Name,Factor,Schedule\nYig,0/4,{text}".encode())[0][4] == 2


def test_a_workbooks_own_types_and_merged_cells():
    rows = [
        ["Name", "Form", "X", "Y", "Schedule", "Mythos"],
        [1926, "a", 0, 4.0, 1, True],
        [None, "b", 1, 6],
    ]
    assert meaning(as_book("A2:A3", "E2:E3", Sheet=rows)) == [
        ("1926", 0, 4, 0, 1, True, ""),
        ("1926", 1, 6, 0, 1, False, ""),
    ]


def test_what_is_left_out_is_named():
    rows = [["Name", "Factor", "Description", None], ["Yig", "0/4", "Secret", "stray"]]
    read = reading.read(as_book(Cover=[["Hello"]], Horrors=rows, Hidden=rows), SANITY)
    assert read.unknown_columns == ["Description", "column D, which has no heading"]
    assert read.unread_sheets == ["Cover", "Hidden"]


@pytest.mark.parametrize(
    "factor", [datetime(2027, 1, 6), "6-Jan", "Jan-06", "06. Jan", "1/6/2027", "01.06.27", 46393]
)
def test_a_factor_that_became_a_date_is_named_and_never_guessed(factor):
    entries, [error] = inspect(as_book(Sheet=[["Name", "Factor"], ["Yig", factor]]))
    assert entries == []
    assert error.startswith("Row 2, Factor: The spreadsheet turned this Factor into a date")


@pytest.mark.parametrize(
    ("text", "error"),
    [
        (
            "Name,Factor\n\nYig,0.166667",
            "Row 3, Factor: The spreadsheet turned this Factor into a fr",
        ),
        ("Name,Factor\nYig,", "Row 2, Factor: A horror needs a Sanity Factor"),
        ("Name,Factor\n,1/6", "Row 2, Name: That is needed."),
        ("Name,Factor\nYig,1/6\nYIG,1/5", "Row 3, Name: Row 2 has the same name and form."),
        ("Name,Factor\nYig, the snake,1/6", "Row 2: It has more cells than there are headings."),
        ('Name,Factor\n"Yig,1/6\nZhar,2/8', "Row 2 has a cell that is far too long, or that opens"),
        ("Name,Factor,Mythos\nYig,1/6,maybe", "Row 2, Mythos: “maybe” is neither yes nor no."),
        ("Name,Factor,Schedule\nYig,1/6,1.5", "Row 2, Schedule: “1.5” is not a small whole number"),
        ("Name,Factor,Schedule\nYig,1/6,#N/A", "Row 2, Schedule: “#N/A” is not a small whole"),
        ("Name,Factor,Schedule\nYig,1/6,7", "Row 2, Schedule: That must be at most 4."),
        ("Name,Factor,Kind,Schedule\nYig,1/6,Tomes,1", "Row 2, Schedule: Only a being has"),
        ("Name,Factor,Kind\nYig,1/6,god", "Row 2, Kind: “god” is not a kind."),
        ("Name,X,Y\nYig,,6", "Row 2, X: A Factor needs both X and Y."),
        ("Name,X,Y\nYig,7,6", "Row 2, X and Y: In the Factor 7/6"),
        ("Name,Factor,X,Y\nYig,1/6,2,8", "Row 2, Factor: It says 1/6, but X and Y say 2/8."),
        ("Name,Y\nYig,6", "A Factor in parts needs both columns"),
        ("Name,Factor,SF\nYig,1/6,1/6", "The columns “Factor” and “SF” mean the same."),
        ("Name,Factor,Brink key\nYig,1/6,brink-12", "Row 2, Brink key: This is not a key"),
        ('<?xml version="1.0"?>\n<a b="c"/>', "That is not a kind of file that Brink reads."),
        ("Name,Factor\n", "There are no entries"),
        ("", "No row holds the headings."),
    ],
)
def test_an_error_names_its_row_column_and_cause(text, error):
    [found] = inspect(text.encode())[1]
    assert found.startswith(error)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: bytes(grid.MAX_BYTES + 1), "20 MB at most"),
        (lambda: b"Name,Factor\n" + b"Yig,1/6\n" * 21_000, "20,000 rows at most"),
        (lambda: b"Name,Factor\n" + b"\n" * 2**21, "20,000 rows at most"),
        (lambda: b"Name,Factor\nYig" + b",1" * 100, "over 100 columns"),
        (lambda: zipped(a=bytes(workbook.MAX_UNPACKED + 1)), "past the limit"),
        (lambda: zipped(a=b"<a>" * (workbook.MAX_XML_TAGS + 1)), "past the limit"),
        (lambda: as_book(**{f"S{number}": [] for number in range(51)}), "limit of 50 sheets"),
        (lambda: as_book("A1:A999", Sheet=[["x" * 30_000], *[[None, 1]] * 998]), "characters"),
        (lambda: zipped(**{"xl/styles": "<xf/>" * 300_001}), "tags of styles"),
        (lambda: zipped(a='<!DOCTYPE a [<!ENTITY b "c">]><a/>'), "not an XLSX"),
        (lambda: zipped(content="<ods/>"), "not an XLSX workbook"),
        (lambda: SAVED["workbook"][:-200], "damaged"),
        (lambda: b"\xd0\xcf\x11\xe0" + bytes(500), "old XLS file"),
        (lambda: b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\x81", "not a spreadsheet"),
    ],
)
def test_a_file_past_a_limit_or_of_another_kind_is_refused(make, cause):
    [error] = inspect(make())[1]
    assert cause in error


def entry(**values):
    entity = Entity()
    assert revise(entity, {"name": "Yig", "factor": "1/6"} | values, SANITY) == {}
    return entity


def outcomes(data, entries):
    found = review(
        reading.read(data, SANITY), Bestiary(SANITY, [*map(Snapshot.of, entries)], ORIGIN)
    )
    return {finding.outcome for finding in found.findings}


def test_no_exported_cell_can_become_a_formula_or_a_date():
    entries = [entry(notes=f"{sign}1+1", alias=f"a;{sign}B2") for sign in "=+-@"]
    text = writing.as_csv(entries, SANITY, ORIGIN).decode("utf-8-sig")
    for delimiter in ",;":
        cells = [cell for row in csv.reader(StringIO(text), delimiter=delimiter) for cell in row]
        assert not [cell for cell in cells if cell.startswith(tuple("=+-@")) or "/" in cell]
    sheet = load_workbook(BytesIO(writing.as_xlsx(entries, SANITY, ORIGIN))).active
    texts = [cell for row in sheet for cell in row if isinstance(cell.value, str)]
    assert {(cell.data_type, cell.number_format) for cell in texts} == {("s", "@")}
    assert {"1/6", "=1+1"} < {cell.value for cell in texts}


def test_our_csv_saved_again_as_a_workbook_changes_nothing():
    entries = [entry(notes="- one; -two", alias="'=it")]
    rows = csv.reader(StringIO(writing.as_csv(entries, SANITY, ORIGIN).decode("utf-8-sig")))
    for data in (as_book(Sheet=rows), writing.as_xlsx(entries, SANITY, ORIGIN)):
        assert outcomes(data, entries) == {Outcome.UNCHANGED}


def test_the_manuals_example_imports():
    manual = (Path(__file__).parents[3] / "docs" / "bestiary.md").read_text(encoding="utf-8")
    example = manual.split("```csv\n")[1].split("```")[0]
    assert meaning(example.encode())[0] == ("Deep One", 1, 6, 0, 2, True, "Smells of low tide")


PRICKLY = st.text(
    st.sampled_from("=+-@';,\" \t\r\n\v\x01ñ1/") | st.characters(codec="utf-8"), max_size=12
)


@pytest.mark.parametrize("write", [writing.as_csv, writing.as_xlsx])
@settings(derandomize=True, max_examples=20, deadline=None)
@example(["none", "-"])
@given(st.lists(PRICKLY, min_size=1, max_size=20))
def test_any_text_comes_back_as_it_went_out(write, texts):
    columns = ("form", "notes", "tags", "alias", "harmless_to")
    entries = [
        entry(name=f"{text}#{number}", **dict.fromkeys(columns, text))
        for number, text in enumerate(texts)
    ]
    data = write(entries, SANITY, ORIGIN)
    assert outcomes(data, entries) == {Outcome.UNCHANGED}
    for entity in entries:
        assert revise(entity, dict.fromkeys(columns, "Edited in Brink since"), SANITY) == {}
    assert outcomes(data, entries) == {Outcome.STALE}
