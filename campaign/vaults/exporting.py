"""The casebook as a zipped Obsidian vault, as far as one seat may know it."""

import re
from collections import defaultdict
from dataclasses import replace
from functools import partial
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from django.db.models import F
from more_itertools import chunked

from campaign.campaigns.access import Seat
from campaign.casebook import markdown
from campaign.casebook.access import visible_attachments, visible_pages
from campaign.casebook.content import Content
from campaign.casebook.models import Attachment, Page
from campaign.casebook.references import Reference, linkable
from campaign.casebook.rendering import BLANK, PageText
from campaign.casebook.resolving import Target
from campaign.jobs.progress import report_progress
from campaign.vaults import manifest, notes
from campaign.vaults.manifest import LINK, Manifest, Original, pointed_at, reference_in
from campaign.vaults.notes import Note
from campaign.vaults.paths import Paths
from campaign.vaults.redrafting import escaped, redraft

ATTACHMENTS = "Attachments"  # the folder of those that came from no vault
CHUNK = 50


def write_vault(seat: Seat, file: IO[bytes]) -> None:
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        _Export(seat).write(archive)


class _Export:
    """A player's has no folders, and names a file by its key, since either name may be a secret."""

    def __init__(self, seat: Seat) -> None:
        self._seat, self._paths, self._manifest = seat, Paths(), Manifest()
        listed = visible_pages(seat).only("campaign", "key", "title", "path")
        # Those from a vault go first, to keep their paths.
        pages = sorted(listed, key=lambda page: (not self._vault_path(page), page.key))
        self._pages = {page.pk: self._add_page(page) for page in pages}
        files = visible_attachments(seat).annotate(page_key=F("page__key"))
        files = (
            files.order_by("page__key", "path") if seat.is_storyteller else files.order_by("key")
        )
        self._files = {each.pk: self._add_file(each, each.page_key) for each in files}

    def write(self, archive: ZipFile) -> None:
        ids, steps = list(self._pages), len(self._pages) + len(self._files)
        ids.sort(key=self._pages.__getitem__)
        for done, chunk in enumerate(chunked(ids, CHUNK)):
            report_progress(done * CHUNK / steps)
            pages = visible_pages(self._seat).filter(pk__in=chunk)
            for page in sorted(pages, key=lambda page: self._pages[page.pk]):
                archive.writestr(self._pages[page.pk], self._note(page))
        for done, (pk, path) in enumerate(self._files.items(), len(ids)):
            report_progress(done / steps)
            for content in Attachment.objects.filter(pk=pk).values_list("content", flat=True):
                archive.writestr(path, bytes(content), ZIP_STORED)
        archive.writestr(manifest.NAME, self._manifest.model_dump_json(indent=1))

    def _vault_path(self, page: Page) -> str:
        return page.path if self._seat.is_storyteller else ""

    def _add_page(self, page: Page) -> str:
        path = self._vault_path(page)
        return self._paths.add(path.split("/") if path else [page.title], "md")

    def _add_file(self, attachment: Attachment, page_key: str | None) -> str:
        """A picture is stored as WebP, whatever it came as, so `map.png` is `map.png.webp`."""
        ending = "webp" if attachment.is_picture else "pdf"
        if not (self._seat.is_storyteller or attachment.by_player):
            return self._paths.add([ATTACHMENTS, attachment.key], ending)
        parts = re.sub(rf"(?i)\.{ending}$", "", attachment.path).split("/")
        path = self._paths.add([ATTACHMENTS, parts[-1]] if attachment.page_id else parts, ending)
        self._manifest.files[path] = Original(path=attachment.path, page=page_key or "")
        return path

    def _path_of(self, target: Target | None) -> str | None:
        if isinstance(target, Page):
            return self._pages.get(target.pk)
        return self._files.get(target.pk) if isinstance(target, Attachment) else None

    def _note(self, page: Page) -> str:
        text = PageText(self._seat, page)
        if self._seat.is_storyteller:
            content, properties = Content.of(page), page.front_matter
        elif page.by_player:
            content, properties = replace(Content.of(page), secret_text=""), ""
        else:
            content = Content(page.title, page.kind, look=page.look)
            draft = redraft(page.text, partial(self._known_link, text))
            return notes.write(self._head(page, content), draft, "")
        secret, written = PageText(self._seat, page, secret=True), defaultdict[str, list[str]](list)
        properties = self._relinked(properties, secret, written, only_files=True)
        texts = [self._relinked(each.source, each, written) for each in (text, secret)]
        self._manifest.record(page.key, written)
        return notes.write(self._head(page, content, properties), *texts)

    def _head(self, page: Page, content: Content, properties: str = "") -> Note:
        path = self._pages[page.pk].removesuffix(".md")
        return Note(path, content, properties, key=page.key, version=notes.version_of(content))

    def _relinked(
        self, source: str, text: PageText, written: dict[str, list[str]], only_files: bool = False
    ) -> str:
        """With each link that Obsidian would not follow spelled so that it does."""

        def relinked(link: re.Match[str]) -> str:
            reference = reference_in(link[0])
            target, exported = text.target(reference), link[0]
            path = None if only_files and isinstance(target, Page) else self._path_of(target)
            if path and not self._paths.leads_to(reference.target, self._pages[text.page.pk], path):
                has_label = isinstance(target, Page) and not reference.is_embed
                label = linkable(text.words(reference)) if has_label else ""
                exported = pointed_at(link, self._paths.shortest(path), label)
            written[exported].append(link[0])
            return exported

        return LINK.sub(relinked, source)

    def _known_link(self, text: PageText, reference: Reference) -> str:
        """For a player: a link to what they have, and of any other only what its page shows."""
        target, words = text.target(reference), text.words(reference)
        if not (path := self._path_of(target)):
            return escaped(words or ("" if reference.is_embed else BLANK))
        name = self._paths.shortest(path)
        if isinstance(target, Page):
            heading = reference.heading.rpartition("#")[2]
            if heading and not markdown.has_heading(target.text, heading):
                heading = ""
            return str(Reference(name, linkable(heading), linkable(words) * (words != name)))
        return str(Reference(name, "", linkable(words), reference.is_embed))
