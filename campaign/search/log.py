"""Searching the log, newest first: by what was written, by character, and by horror.

The log's own sentences are made as they are read, in each reader's words, so they are not indexed.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice

from django.db.models import Exists, F, OuterRef, Q, QuerySet

from campaign.campaigns.access import Seat
from campaign.characters.access import may_read, visible_to, withheld_from_player
from campaign.characters.models import Character, Entry
from campaign.characters.projection import ShownEntry, show_entries
from campaign.characters.reading import entries_among, newest_first
from campaign.search.fulltext import matching, newest
from campaign.search.horrors import names_in_the_log
from campaign.search.models import EntryWords
from campaign.search.terms import has_term, mentions, words_of
from campaign.words.translation import plain
from sanity_rules.secrecy import Secret

MAX_NAMED = 4  # characters, each of whom costs a query
MAX_ATTEMPTS = 4
FIRST_WINDOW, LAST_WINDOW = 64, 4096  # ids that are taken from the index at once


def find_entries(
    seat: Seat, terms: list[str], known: list[Character], count: int, before: int | None
) -> list[ShownEntry]:
    """The indexes only propose entries. One is kept if the terms are in what this seat reads."""
    found: list[ShownEntry] = []
    horrors = names_in_the_log(seat) if terms else {}
    for attempt in range(MAX_ATTEMPTS if terms else 0):
        size = count * 3**attempt
        ids = sorted(set(_Candidates(seat, known, horrors, before, size).of(terms)))[-size:]
        entries = entries_among(seat, ids) if ids else {}
        for shown in show_entries(seat, (entries[pk] for pk in sorted(entries, reverse=True))):
            horror = horrors.get(entries[shown.id or 0].entity_id or 0, "")
            if len(found) < count and mentions(f"{horror} {_as_read(shown)}", terms):
                found.append(shown)
        if len(found) == count or len(ids) < size:
            break
        before = ids[0]
    return found


def _as_read(entry: ShownEntry) -> str:
    sentences = (plain(words) for _fact, words in entry.sentences)
    return " ".join([entry.name, entry.reason, *sentences])


@dataclass
class _Candidates:
    """The ids of the newest few entries that each index finds, since none answers for them all."""

    seat: Seat
    characters: list[Character]
    horrors: dict[int, str]
    before: int | None
    size: int

    def of(self, terms: list[str]) -> Iterator[int]:
        names = {each.pk: words_of(each.name) for each in self.characters}
        naming = [term for term in terms if any(has_term(name, term) for name in names.values())]
        named = [pk for pk, name in names.items() if all(has_term(name, term) for term in naming)]
        rest, visible = [term for term in terms if term not in naming], self._visible()
        yield from self._among(visible, terms)
        if not rest:
            for pk in named[:MAX_NAMED]:
                yield from self._first(newest_first(visible, "character", pk))
        elif naming:
            # The sum keeps SQLite from reading through all of the characters' entries instead.
            theirs = visible.alias(whose=F("character") + 0).filter(whose__in=named)
            yield from self._among(theirs, rest)

    def _visible(self) -> QuerySet[Entry]:
        """Each use narrows it to this campaign, by its words, its horrors or its characters."""
        entries = Entry.objects.order_by("-pk")
        if self.before:
            entries = entries.filter(pk__lt=self.before)
        if self.seat.is_storyteller:
            return entries
        # With a join in place of the subquery, SQLite would sort all of a horror's entries.
        return entries.filter(
            Exists(Entry.objects.filter(visible_to(self.seat), pk=OuterRef("pk")))
        )

    def _among(self, entries: QuerySet[Entry], terms: list[str]) -> Iterator[int]:
        yield from islice(self._written(entries, terms), self.size)
        if horrors := [pk for pk, called in self.horrors.items() if mentions(called, terms)]:
            yield from self._first(entries.filter(entity__in=horrors))

    def _written(self, entries: QuerySet[Entry], terms: list[str]) -> Iterator[int]:
        """It reads on past any number of hidden entries, which therefore crowd nothing out."""
        seat, before, window = self.seat, self.before, FIRST_WINDOW
        having = partial(matching, EntryWords, seat.campaign.pk, terms)
        matches = having(Secret.NONE if seat.is_storyteller else withheld_from_player(seat))
        while ids := newest(matches, before, window):
            found = entries.filter(pk__in=ids)
            if not seat.is_storyteller:
                readable = [each.pk for each in self.characters if may_read(seat, each)]
                is_open = Q(character=None) | Q(character__in=readable)
                found = found.filter(is_open | Q(pk__in=having(~Secret.NONE)))
            yield from self._first(found)
            if len(ids) < window:
                return
            before, window = ids[-1], min(window * 8, LAST_WINDOW)

    def _first(self, entries: QuerySet[Entry]) -> list[int]:
        return list(entries.values_list("pk", flat=True)[: self.size])
