"""Importing a vault into a campaign that may be in play, a few pages to each transaction.

Each batch is worked out before the lock is taken. An import that stops part way leaves whole
pages, and importing again finishes it.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from hashlib import sha256

from django.db.models import Max
from django.utils.translation import gettext as _
from more_itertools import constrained_batches

from campaign import live
from campaign.accounts.models import User
from campaign.campaigns.access import Seat, find_seat
from campaign.casebook import attachments
from campaign.casebook.content import MAX_LINKS
from campaign.casebook.models import Attachment, Link, Page, Readers, Revision
from campaign.casebook.references import last_part, lookup_of
from campaign.casebook.saving import check_page_count, new_page, save_pages
from campaign.jobs.batches import write_batch
from campaign.jobs.progress import report_progress
from campaign.vaults import relinking
from campaign.vaults.changes import Change, Outcome, change_for
from campaign.vaults.matching import match
from campaign.vaults.models import ImportedNote
from campaign.vaults.notes import Note
from campaign.vaults.reading import Attached, Omission, Vault
from campaign.vaults.reports import Line, Report
from campaign.words.refusals import Refusal, explain

BATCH_NOTES, BATCH_CHARACTERS = 10, 20_000

Paired = Sequence[tuple[Note, int | None]]  # each with its page's id


def storyteller(user: User, campaign_id: int, *, lock: bool = False) -> Seat:
    seat = find_seat(user, campaign_id, lock=lock)
    if not (seat and seat.is_storyteller):
        raise Refusal(_("Only a Storyteller can import a vault."))
    return seat


def preview_vault(seat: Seat, vault: Vault, *, for_players: bool = False) -> Report:
    return _Import(seat, vault, for_players, writes=False).run()


def import_vault(seat: Seat, vault: Vault, *, for_players: bool = False) -> Report:
    """It takes the campaign's lock for each batch, so a large vault is imported outside it."""
    try:
        return _Import(seat, vault, for_players, writes=True).run()
    finally:
        live.announce(seat.campaign.pk)


class _Import:
    def __init__(self, seat: Seat, vault: Vault, for_players: bool, *, writes: bool) -> None:
        self._seat, self._vault, self._for_players, self._writes = seat, vault, for_players, writes
        self._report = Report(seat.campaign.pk, is_done=writes, omissions=list(vault.omissions))
        self._keys = set(seat.campaign.pages.values_list("key", flat=True))
        self._steps = 0

    def run(self) -> Report:
        paired = list(zip(self._vault.notes, match(self._seat, self._vault.notes), strict=True))
        check_page_count(len(self._keys) + sum(pk is None for _note, pk in paired))
        last_link = Link.objects.aggregate(pk=Max("pk", default=0))["pk"]
        for batch in _batches(paired):
            self._add_notes(batch)
        for file in self._vault.attachments:
            self._add_file(file)
        if self._writes:
            for correct in relinking.corrections(self._seat, self._vault, after=last_link):
                with self._locked():
                    correct()
        return self._report

    @contextmanager
    def _locked(self) -> Iterator[Seat]:
        with write_batch():
            yield storyteller(self._seat.user, self._seat.campaign.pk, lock=True)

    def _step(self, count: int) -> None:
        total = len(self._vault.notes) + BATCH_NOTES * len(self._vault.attachments)
        report_progress(0.1 + 0.9 * self._steps / total)
        self._steps += count

    def _add_notes(self, batch: Paired) -> None:
        self._step(len(batch))
        pages = _pages_of(batch)
        changes = list(self._changes([(note, pages.get(pk or 0)) for note, pk in batch]))
        if self._writes and any(change.is_written for change in changes):
            with self._locked() as seat:
                pages = _pages_of(batch)
                changes = [new for old in changes for new in self._brought_up_to_date(old, pages)]
                changes = [self._with_page(change) for change in changes]
                _write(seat, [change for change in changes if change.is_written])
        self._report.lines += map(self._line, changes)

    def _changes(self, notes: list[tuple[Note, Page | None]]) -> Iterator[Change]:
        for note, page in notes:
            try:
                change = change_for(note, page, for_players=self._for_players)
                if change.is_written and (self._writes or _may_be_refused(change)):
                    change.content.parsed  # noqa: B018  It is slow, and is kept.
            except Refusal as error:
                self._report.omissions.append(Omission(f"{note.path}.md", explain(error)))
            else:
                yield change

    def _brought_up_to_date(self, change: Change, pages: dict[int, Page]) -> Iterator[Change]:
        """Someone may have edited the page since the change was worked out."""
        old, now = change.page, pages.get(change.page.pk) if change.page else None
        if old is None or (now and (now.updated, now.deleted) == (old.updated, old.deleted)):
            yield replace(change, page=now)
        else:
            yield from self._changes([(change.note, now)])

    def _with_page(self, change: Change) -> Change:
        """An exported page keeps its key in another campaign."""
        if change.page:
            return change
        page = new_page(self._seat)
        if change.note.key and change.note.key not in self._keys:
            page.key = change.note.key
            self._keys.add(page.key)
        return replace(change, page=page)

    def _line(self, change: Change) -> Line:
        page, remarks = change.page, list(change.note.remarks)
        if change.outcome in (Outcome.UNCHANGED, Outcome.DELETED):
            remarks.clear()
        elif page and change.alters_players_text and (page.by_player or page.is_shown()):
            remarks.insert(0, _("Players have this page, and will see the change."))
        key = page.key if page and not page.deleted else ""
        return Line(change.content.title, change.note.path, change.outcome, key, remarks)

    def _add_file(self, file: Attached) -> None:
        self._step(BATCH_NOTES)
        pages, data = self._seat.campaign.pages.exclude(readers=Readers.AUTHOR), file.read()
        page = pages.filter(key=file.page).first() if file.page else None
        if self._has_file(file.path, page, data):
            return
        try:
            if self._writes:
                prepared = attachments.prepare(data)
                with self._locked() as seat:
                    attachments.attach(seat, file.path, prepared, page)
        except Refusal as error:
            self._report.omissions.append(Omission(file.path, explain(error)))
        else:
            self._report.attachments += 1

    def _has_file(self, path: str, page: Page | None, data: bytes) -> bool:
        """As it was first given, or as it was exported."""
        stored = Attachment.objects.filter(campaign=self._seat.campaign, page=page, path=path)
        return any(
            each.digest == sha256(data).hexdigest()
            or (each.size == len(data) and bytes(each.content) == data)
            for each in stored.filter(lookup=lookup_of(last_part(path))).defer("content")
        )


def _batches(paired: Paired) -> Iterator[Paired]:
    def length(pair: tuple[Note, int | None]) -> int:
        return len(pair[0].content.text) + len(pair[0].content.secret_text)

    return constrained_batches(paired, BATCH_CHARACTERS, BATCH_NOTES, length, strict=False)


def _pages_of(batch: Paired) -> dict[int, Page]:
    ids = [page_id for _note, page_id in batch if page_id]
    return Page.objects.select_related("imported_note__revision").in_bulk(ids)


def _may_be_refused(change: Change) -> bool:
    """For its links. A preview parses no other text."""
    return (change.content.text + change.content.secret_text).count("[") > MAX_LINKS


def _write(seat: Seat, changes: list[Change]) -> None:
    """Where a page will differ from its note, its history also gets the note as it came."""
    saved, as_it_came = [], {}
    for change in changes:
        page = change.page
        assert page
        page.path, page.front_matter = change.note.path, change.note.properties
        saved.append((page, change.content))
        if change.content != change.incoming:
            details = {"editor": str(seat.user), "readers": page.readers, "secret": True}
            revision = Revision.objects.create(page=page, **details, **change.incoming.columns())
            as_it_came[page.pk] = revision.pk
    save_pages(seat, saved)
    pages = [page for page, _content in saved]
    newest = Revision.objects.filter(page__in=pages).values_list("page").annotate(Max("pk"))
    revisions = dict(newest) | as_it_came
    ImportedNote.objects.bulk_create(
        (
            ImportedNote(
                page_id=page.pk,
                revision_id=revisions[page.pk],
                version=change.note.version,
                for_players=change.for_players,
            )
            for page, change in zip(pages, changes, strict=True)
        ),
        update_conflicts=True,
        unique_fields=["page"],
        update_fields=["revision", "version"],
    )
