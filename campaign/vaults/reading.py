"""A vault's files as notes, attachments, and a list of all that is neither. No database is used."""

import posixpath
import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO

from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from pydantic import ValidationError

from campaign.bestiary import pictures
from campaign.casebook.attachments import check_pdf_size
from campaign.casebook.models import MAX_PAGES, MAX_PATH, MAX_TEXT
from campaign.jobs.progress import report_progress
from campaign.uploads import MEGABYTE, UNSTORABLE
from campaign.vaults import files, manifest, notes
from campaign.vaults.files import PICTURES, File, extension
from campaign.vaults.manifest import Manifest, Original
from campaign.vaults.notes import Note
from campaign.words.accents import alphabetical
from campaign.words.numbers import grouped
from campaign.words.refusals import Refusal, explain

NOTES = {"md", "markdown"}
MAX_NOTES_MEGABYTES = 60  # of all the notes together
MAX_NOTE_BYTES = 8 * MAX_TEXT + MEGABYTE  # No page could take more.
MAX_MANIFEST_BYTES = 10 * MEGABYTE

# What Windows and macOS leave in folders and archives. Nobody would miss it.
_LITTER = re.compile(r"(^|/)(__MACOSX/|\._[^/]*$|(\.DS_Store|Thumbs\.db|desktop\.ini|Icon\r)$)")


class IsCampaignFile(Refusal):
    """The other kind of ZIP archive that Brink writes."""


@dataclass(frozen=True)
class Omission:
    path: str
    reason: str


@dataclass(frozen=True)
class Attached:
    """A picture or a PDF."""

    path: str
    read: Callable[[], bytes]
    page: str = ""  # the key of the page that it was uploaded to, before its export


@dataclass
class Vault:
    notes: list[Note] = field(default_factory=list)  # by title
    attachments: list[Attached] = field(default_factory=list)
    omissions: list[Omission] = field(default_factory=list)
    manifest: Manifest | None = None


def read_upload(name: str, file: IO[bytes], folder: str = "") -> Vault:
    """A ZIP archive, or one note. Keep `file` open until the attachments have been read."""
    if extension(name) in NOTES:
        data = file.read(MAX_NOTE_BYTES + 1)
        return read_files([File(name, len(data), lambda: data)], folder)
    return read_files(files.in_zip(file), folder)


def read_folder(folder: Path) -> Vault:
    return read_files(files.in_folder(folder))


def read_files(found: list[File], folder: str = "") -> Vault:
    """`folder` is put before every path, to keep the vault apart from another."""
    vault = Vault()
    by_path = _unwrapped([file for file in found if not _LITTER.search(file.path)], vault)
    if listed := by_path.pop(manifest.NAME, None):
        vault.manifest = _manifest(listed, vault)
    if {"campaign.json", "campaigns.campaign.jsonl"} <= by_path.keys():
        raise IsCampaignFile(_("It is a whole campaign. Import it from your list of campaigns."))
    shown = _without_hidden(by_path, vault)
    _check_notes([file for path, file in shown.items() if extension(path) in NOTES])
    for done, (path, file) in enumerate(sorted(shown.items())):
        report_progress(0.1 * done / len(shown))
        try:
            _add(vault, File(path, file.size, file.read), folder)
        except Refusal as error:
            if error.sentence == files.DAMAGED:
                raise
            vault.omissions.append(Omission(path, explain(error)))
    vault.notes.sort(key=lambda note: (alphabetical(note.content.title), note.path))
    return vault


def _unwrapped(found: list[File], vault: Vault) -> dict[str, File]:
    """By path from the vault's root, which is inside any folders that wrap everything."""
    parts = [[part for part in file.path.split("/") if part.strip(".")] for file in found]
    wrapping = len(posixpath.commonprefix([path[:-1] for path in parts]))
    by_path: dict[str, File] = {}
    for path, file in zip(parts, found, strict=True):
        if by_path.setdefault("/".join(path[wrapping:]), file) is not file:
            vault.omissions.append(Omission(file.path, _("Another file has the same path.")))
    return by_path


def _without_hidden(by_path: dict[str, File], vault: Vault) -> dict[str, File]:
    hidden = {path: re.match(r"(.*?/)??\.[^/]*/?", path) for path in by_path}
    for name, count in sorted(Counter(match[0] for match in hidden.values() if match).items()):
        reason = ngettext(
            "Its name starts with a dot, so its %(count)s file is skipped.",
            "Its name starts with a dot, so its %(count)s files are skipped.",
            count,
        )
        is_folder = name.endswith("/")
        reason = reason % {"count": count} if is_folder else _("Its name starts with a dot.")
        vault.omissions.append(Omission(name, reason))
    return {path: file for path, file in by_path.items() if not hidden[path]}


def _check_notes(found: list[File]) -> None:
    if not found:
        raise Refusal(_("It holds no Markdown notes, whose names end in .md."))
    if len(found) > MAX_PAGES:
        raise Refusal(_("It holds over %(limit)s notes.") % {"limit": grouped(MAX_PAGES)})
    size = sum(file.size for file in found if file.size <= MAX_NOTE_BYTES)
    if size > MAX_NOTES_MEGABYTES * MEGABYTE:
        reason = _("Its notes are over the limit of %(limit)s MB in all.")
        raise Refusal(reason % {"limit": MAX_NOTES_MEGABYTES})


def _add(vault: Vault, file: File, folder: str) -> None:
    kind, path = extension(file.path), posixpath.join(folder, file.path)
    if len(path) > MAX_PATH:
        raise Refusal(_("Its path has over %(limit)s characters.") % {"limit": MAX_PATH})
    if path.lower().endswith(".excalidraw.md"):
        raise Refusal(_("It is a drawing. Export it from Obsidian as a PNG."))
    if kind in NOTES:
        vault.notes.append(_note(File(path, file.size, file.read), vault.manifest))
        return
    if kind in PICTURES:
        pictures.check_size(file.size)
    elif kind == "pdf":
        check_pdf_size(file.size)
    else:
        raise Refusal(_("Only notes, PDFs and pictures other than SVG are carried."))
    was = vault.manifest.original(file.path) if vault.manifest else Original(path=file.path)
    path = was.path if was.page else posixpath.join(folder, was.path)
    vault.attachments.append(Attached(path, file.read, was.page))


def _note(file: File, exported: Manifest | None) -> Note:
    if file.size > MAX_NOTE_BYTES:
        reason = _("A text can have %(limit)s characters at most. Split the page.")
        raise Refusal(reason % {"limit": grouped(MAX_TEXT)})
    source = re.sub(r"\r\n?", "\n", file.read().decode("utf-8-sig", "surrogateescape"))
    if exported:
        key = re.search(rf"^{notes.KEY}: ['\"]?(\w+)", source, re.MULTILINE)
        source = exported.restore(key[1] if key else "", source)
    if UNSTORABLE.search(source):
        raise Refusal(_("It is not UTF-8 text. Save it again as UTF-8."))
    return notes.parse(file.path.rpartition(".")[0], source)


def _manifest(file: File, vault: Vault) -> Manifest | None:
    data = file.read() if file.size <= MAX_MANIFEST_BYTES else b""
    try:
        return Manifest.model_validate_json(data)
    except ValidationError:
        reason = _("It is damaged, so links keep the spelling that the export gave them.")
        vault.omissions.append(Omission(manifest.NAME, reason))
        return None
