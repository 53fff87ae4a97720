import json
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from campaign import zips
from campaign.casebook.content import Content
from campaign.casebook.models import MAX_TEXT
from campaign.vaults import files, notes, reading
from campaign.vaults.inspection import inspect
from campaign.words.refusals import Refusal, explain
from tests.campaign.vaults.samples import read, zipped, zipped_by_macos, zipped_by_windows

VAULT = {
    "Lieux/Café Tromsø.md": "---\naliases:\n  - Le Café\n---\nSee [[Zoë#Youth|her]].\n\nTwice.",
    "Zoë.md": "# Youth",
}


def note(source):
    return notes.parse("Places/Mill", source)


@pytest.mark.parametrize(
    "data",
    [
        zipped_by_macos(VAULT),
        zipped_by_windows(VAULT),
        zipped({f"export/My vault/{path}": text for path, text in VAULT.items()}),
        zipped({f"./{path}": text for path, text in VAULT.items()}),
    ],
    ids=["macOS", "Windows", "wrapped twice", "dotted"],
)
def test_every_way_of_zipping_reads_the_same(data):
    assert inspect(read(data)) == inspect(read(VAULT))
    assert [each.path for each in read(data).notes] == ["Lieux/Café Tromsø", "Zoë"]


def test_what_is_not_carried_is_listed():
    vault = read(
        {
            "🕯 Candle.md": "",
            ".obsidian/app.json": "{}",
            ".obsidian/plugins/x/README.md": "",
            "Old/.trash/Gone.md": "",
            "Board.canvas": "{}",
            "Plan.excalidraw.md": "",
            "Latin.md": "café".encode("cp1252"),
            "Wide.md": "text".encode("utf-16-le"),
            "Long.md": "a" * (MAX_TEXT + 1),
            "map.PNG": b"",
        }
    )
    assert [each.content.title for each in vault.notes] == ["🕯 Candle"]
    assert [each.path for each in vault.attachments] == ["map.PNG"]
    reasons = {each.path: each.reason for each in vault.omissions}
    assert list(reasons) == [
        *(".obsidian/", "Old/.trash/", "Board.canvas", "Latin.md", "Long.md"),
        *("Plan.excalidraw.md", "Wide.md"),
    ]
    assert "2 files" in reasons[".obsidian/"]
    assert "UTF-8" in reasons["Latin.md"]
    assert "200,000" in reasons["Long.md"]


def test_no_path_leaves_the_vault_or_hides_another_file():
    vault = read({"Mill.md": "first", "../Mill.md": "second", "/Inn.md": ""})
    assert [each.path for each in vault.notes] == ["Inn", "Mill"]
    assert [each.path for each in vault.omissions] == ["../Mill.md"]


@pytest.mark.parametrize(
    "front_matter",
    [
        "aliases:\n  - No\n  - 1926\ntags:\n  - Old/Mill\n  - '#haunted'\nkind: place",
        "Aliases: [No, 1926]\ntags: [old/mill, haunted, null]\nKind: Place",
        "alias: No, 1926\ntag: old/mill haunted\ntype: location",
        '{\n  "aliases": ["No", 1926],\n  "tags": ["old/mill", "haunted"], "kind": "place"\n}',
        "  aliases: [No, 1926]\n  tags: [old/mill, haunted]\n  kind: place",
    ],
)
def test_front_matter_as_people_write_it(front_matter):
    assert note(f"---\n{front_matter}\n---\nText").content == Content(
        "Mill", "place", "", "Text", ("haunted", "old/mill"), ("No", "1926")
    )


def test_other_properties_are_kept_as_typed():
    kept = 'kind: monster\nmood: 🌠 # why\nportrait: "[[Ada.png]]"\nstats:\n  hp: 010'
    read = note(f"---\ntitle: 'The Mill: by night'\n{kept}\n---\nText #eerie #1926 `#code`")
    assert (read.content.title, read.properties) == ("The Mill: by night", kept)
    assert read.content.secret_text.startswith("![[Ada.png]]\n\nText")
    assert read.content.tags == ("eerie",)


@pytest.mark.parametrize(
    "front_matter", ["a: [", "just words", "a: 1\na: 2", "a: &x [1]\nb: *x", "a: " + "[" * 5000]
)
def test_unreadable_front_matter_stays_in_the_text(front_matter):
    source = f"---\n{front_matter}\n---\nText"
    assert note(source).content.secret_text == source
    assert "not valid YAML" in note(source).remarks[0]


def test_lines_say_whose_text_is_whose():
    read = note("Prep\n%% For players %%\nA letter\n\n%%for the storyteller%%\nForged")
    assert (read.content.text, read.content.secret_text) == ("A letter", "Prep\n\nForged")
    assert read.content_for(players=True) == read.content
    assert note("Lore").content_for(players=True) == Content("Mill", text="Lore")


@pytest.mark.parametrize(
    "marker",
    ["\n%%\xa0For\xa0the\xa0Storyteller\xa0%% \n", " %% For Storytellers %% ", "\n%%GM only%%"],
)
def test_a_marker_that_is_typed_loosely_still_keeps_its_secret(marker):
    content = note(f"%% For the players %%\nA letter{marker}Forged").content
    assert (content.text, content.secret_text) == ("A letter", "Forged")


PIECES = [notes.FOR_PLAYERS, notes.FOR_STORYTELLER, "---", "\n", "\\", " ", "#tag", "é", ": ", "no"]
texts = st.lists(st.sampled_from(PIECES), max_size=6).map("".join)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(texts.filter(str.strip), texts, texts, st.lists(texts, max_size=2))
def test_a_written_note_reads_back(title, text, secret_text, aliases):
    content = Content(title, "clue", text, secret_text, ("1926",), tuple(aliases), "letter")
    written = notes.Note("Mill", content, "hp: 010", key="0123456789012345")
    again = notes.parse("Mill", notes.write(written, content.text, content.secret_text))
    assert (again.content, again.properties, again.key) == (content, "hp: 010", written.key)


@pytest.mark.parametrize(
    ("module", "limit", "cause"),
    [
        (files, "MAX_ZIPPED", "over the limit of 0 MB"),
        (files, "MAX_FILES", "more than the limit of 0 files"),
        (zips, "MAX_UNPACKED", "Unpacked"),
        (reading, "MAX_PAGES", "over 0 notes"),
        (reading, "MAX_NOTES_MEGABYTES", "0 MB in all"),
    ],
)
def test_limits(monkeypatch, module, limit, cause):
    monkeypatch.setattr(module, limit, 0)
    with pytest.raises(Refusal) as refused:
        read(VAULT)
    assert cause in explain(refused.value)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (zipped(VAULT)[:-30], "not a whole ZIP"),
        (zipped({"a.md": "text " * 99}).replace(b"a.md+", b"a.md!"), "not a whole ZIP"),
        (zipped({}), "no Markdown notes"),
        (zipped({"campaign.json": "", "campaigns.campaign.jsonl": ""}), "a whole campaign"),
    ],
    ids=["cut short", "damaged", "empty", "campaign"],
)
def test_refusals(data, cause):
    with pytest.raises(Refusal) as refused:
        read(data)
    assert cause in explain(refused.value)


def test_inspect_prints_the_pages_by_title(tmp_path):
    path = tmp_path / "vault.zip"
    path.write_bytes(zipped({"A/Zed.md": "[[Émile|him]]", "Z/Émile.md": "", "Fay.md": ""}))
    printed = subprocess.check_output([sys.executable, "-m", "campaign", "inspect", path])
    pages = json.loads(printed)["pages"]
    assert [page["title"] for page in pages] == ["Émile", "Fay", "Zed"]
    assert pages[2]["links"] == ["Émile"]
