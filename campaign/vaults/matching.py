"""Which page each note of a vault already is."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator

from more_itertools import chunked
from rapidfuzz.distance import Indel

from campaign.campaigns.access import Seat
from campaign.casebook.access import deleted_pages, visible_pages
from campaign.casebook.models import Page, Revision
from campaign.casebook.references import last_part
from campaign.vaults.notes import Note

MIN_SIMILARITY = 0.6  # of the words of a moved note, to those that it had
MIN_RENAMED_LENGTH = 80  # characters. Shorter notes are often the same by chance.


def match(seat: Seat, notes: list[Note]) -> list[int | None]:
    """For each note, its page's id: by its key, or its path, or as moved or renamed."""
    reached = (visible_pages(seat), deleted_pages(seat))
    pages = [page for rows in reached for page in rows.only("campaign", "key", "path")]
    matching = _Matching(notes, pages)
    matching.pair(lambda note: note.key, lambda page: page.key)
    matching.pair(lambda note: note.path, lambda page: page.path)
    matching.pair_moved()
    return [matching.found.get(place) for place in range(len(notes))]


class _Matching:
    def __init__(self, notes: list[Note], pages: list[Page]) -> None:
        self.found: dict[int, int] = {}
        self._notes = dict(enumerate(notes))
        self._pages = {page.pk: page for page in pages}

    def pair(
        self,
        of_note: Callable[[Note], Hashable],
        of_page: Callable[[Page], Hashable],
        is_same: Callable[[Note, Page], bool] = lambda note, page: True,
    ) -> None:
        """Among those still unpaired. A copy of an exported note has its key, but not its title."""
        candidates = defaultdict[Hashable, list[Page]](list)
        for page in self._pages.values():
            candidates[of_page(page)].append(page)
        for place, note in sorted(self._notes.items(), key=lambda each: len(each[1].path)):
            same = candidates.get(of_note(note) or None, [])[:20]
            if paired := next((page for page in same if is_same(note, page)), None):
                candidates[of_note(note)].remove(paired)
                self.found[place] = paired.pk
                del self._notes[place], self._pages[paired.pk]

    def pair_moved(self) -> None:
        """A note whose folder changed keeps most of its words, and a renamed one keeps all."""
        self._pages = {pk: page for pk, page in self._pages.items() if page.path}
        if not (self._notes and self._pages):
            return
        texts = dict(_last_imported(list(self._pages)))

        def is_like(note: Note, page: Page) -> bool:
            words = _text(note).split(), texts.get(page.pk, "").split()
            return Indel.normalized_similarity(*words) >= MIN_SIMILARITY

        self.pair(lambda note: last_part(note.path), lambda page: last_part(page.path), is_like)
        if self.found:  # So it is a vault that has been here before.
            long = {pk: text for pk, text in texts.items() if len(text) >= MIN_RENAMED_LENGTH}
            self.pair(_text, lambda page: long.get(page.pk, ""))


def _text(note: Note) -> str:
    return note.content.text + note.content.secret_text


def _last_imported(ids: list[int]) -> Iterator[tuple[int, str]]:
    for chunk in chunked(ids, 500):
        imported = Page.objects.filter(pk__in=chunk)
        revisions = Revision.objects.filter(pk__in=imported.values("imported_note__revision"))
        for page_id, text, secret_text in revisions.values_list("page", "text", "secret_text"):
            yield page_id, text + secret_text
