"""Searching the log, newest first: by what was written, by character, and by horror.

The log's own sentences are made as they are read, in each reader's words, so they are not indexed.
"""

from collections.abc import Iterator

from django.db.models import Exists, F, OuterRef, Q, QuerySet

from campaign.campaigns.access import Seat
from campaign.characters.access import may_read, visible_to, withheld_from_player
from campaign.characters.models import Character, Entry
from campaign.characters.projection import ShownEntry, show_entries
from campaign.characters.reading import entries_among, newest_first
from campaign.search.fulltext import matching
from campaign.search.horrors import in_the_log
from campaign.search.models import EntryWords
from campaign.search.terms import has_term, mentions, words_of
from campaign.words.translation import plain
from sanity_rules.secrecy import Secret

MAX_NAMED = 4  # characters, each of whom costs a query
MAX_ATTEMPTS = 4


def find_entries(
    seat: Seat, terms: list[str], known: list[Character], count: int, before: int | None
) -> list[ShownEntry]:
    """The indexes only propose entries. One is kept if the terms are in what this seat reads."""
    found: list[ShownEntry] = []
    horrors = in_the_log(seat) if terms else {}
    for attempt in range(MAX_ATTEMPTS if terms else 0):
        size = count * 3**attempt
        visible = _visible(seat).filter(Q(pk__lt=before) if before else Q())
        ways = _ways(seat, terms, known, horrors, visible)
        ids = sorted({pk for way in ways for pk in way.values_list("pk", flat=True)[:size]})[-size:]
        entries = entries_among(seat, ids) if ids else {}
        for shown in show_entries(seat, (entries[pk] for pk in sorted(entries, reverse=True))):
            horror = horrors.get(entries[shown.id or 0].entity_id or 0, "")
            if len(found) < count and mentions(f"{horror} {_as_read(shown)}", terms):
                found.append(shown)
        if len(found) == count or len(ids) < size:
            break
        before = ids[0]
    return found


def _visible(seat: Seat) -> QuerySet[Entry]:
    """With a join in place of the subquery, SQLite would sort all of a horror's entries."""
    if seat.is_storyteller:
        return Entry.objects.all()
    return Entry.objects.filter(Exists(Entry.objects.filter(visible_to(seat), pk=OuterRef("pk"))))


def _as_read(entry: ShownEntry) -> str:
    sentences = (plain(words) for _fact, words in entry.sentences)
    return " ".join([entry.name, entry.reason, *sentences])


def _ways(
    seat: Seat,
    terms: list[str],
    known: list[Character],
    about: dict[int, str],
    visible: QuerySet[Entry],
) -> Iterator[QuerySet[Entry]]:
    """One query for each index that can find entries, since no index answers them together.

    Each is already narrowed to this campaign, by its words, its horrors or its characters.
    """
    names = {each.pk: words_of(each.name) for each in known}
    rest = [term for term in terms if not any(has_term(words, term) for words in names.values())]
    naming = [term for term in terms if term not in rest]
    named = [pk for pk, words in names.items() if all(has_term(words, term) for term in naming)]
    searches = [(terms, visible)]
    if naming and rest:
        # The sum keeps SQLite from reading through all of the characters' entries instead.
        searches.append((rest, visible.alias(whose=F("character") + 0).filter(whose__in=named)))
    for sought, entries in searches:
        yield entries.filter(_written(seat, sought, known)).order_by("-pk")
        if horrors := [pk for pk, called in about.items() if mentions(called, sought)]:
            yield entries.filter(entity__in=horrors).order_by("-pk")
    if not rest:
        yield from (newest_first(visible, "character", pk) for pk in named[:MAX_NAMED])


def _written(seat: Seat, terms: list[str], known: list[Character]) -> Q:
    def having(withheld: Secret) -> Q:
        return Q(pk__in=matching(EntryWords, seat.campaign.pk, terms, withheld))

    if seat.is_storyteller:
        return having(Secret.NONE)
    readable = Q(character=None) | Q(character__in=[c.pk for c in known if may_read(seat, c)])
    return having(withheld_from_player(seat)) & (readable | having(~Secret.NONE))
