"""The horrors that one seat has seen or had named, with no more of each than players may know."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from typing import Any

from django.db.models import Exists, F, OuterRef, Q, QuerySet, Subquery
from django.db.models.lookups import In

from campaign.bestiary.access import allowed_horrors
from campaign.bestiary.models import Entity, EntityQuerySet
from campaign.browsing.models import FieldNote
from campaign.campaigns.access import NOBODY, Seat
from campaign.characters.access import visible_to
from campaign.characters.models import Audience, Entry
from sanity_rules.bases import BaseRating


@dataclass(frozen=True, slots=True)
class Sighting:
    name: str  # or, while veiled, its alias
    emblem: str  # what its emblem is drawn from
    first: date | None
    last: date | None
    notes: list[FieldNote]
    # A veiled horror is referred to by the log's first line about it, and has none of the rest.
    entry_id: int | None = None
    entity_id: int | None = None
    kind: str = ""
    rating: BaseRating | None = None
    description: str = ""
    has_picture: bool = False


def named(seat: Seat) -> EntityQuerySet:
    return allowed_horrors(seat.campaign).filter(revealed=True).by_name()


def unnamed(seat: Seat) -> QuerySet[Entity]:
    """In the order of their first sighting, the latest first, since names would tell."""
    # Asked in one query, PostgreSQL would read every campaign's entries about horrors.
    is_logged = Exists(Entry.objects.filter(entity=OuterRef("pk")))
    logged = allowed_horrors(seat.campaign).filter(is_logged, revealed=False)
    return (
        Entity.objects.filter(pk__in=list(logged.values_list("pk", flat=True)))
        .alias(first_entry=_first(_seen(seat), "pk"))
        .exclude(first_entry=None)
        .order_by("-first_entry")
    )


def known(seat: Seat, *, entity_id: int, entry_id: int) -> QuerySet[Entity]:
    """The horror that a `Sighting` stands for, if the seat still knows of it."""
    through_the_log = Exists(_seen(seat).filter(pk=entry_id))
    return allowed_horrors(seat.campaign).filter(
        Q(pk=entity_id, revealed=True) | Q(through_the_log)
    )


def sightings(seat: Seat, ids: Iterable[int]) -> list[Sighting]:
    """Of entries that `named` or `unnamed` gave, in the same order."""
    ids, notes = list(ids), defaultdict(list)
    for note in FieldNote.objects.filter(entity__in=ids).order_by("pk"):
        notes[note.entity_id].append(note)
    rows = allowed_horrors(seat.campaign).with_has_picture().defer("notes", "stats")
    seen = _seen(seat)
    found = rows.annotate(
        first_entry=_first(seen, "pk"),
        first_seen=_first(seen, "date"),
        last_seen=_first(seen.reverse(), "date"),
    ).in_bulk(ids)
    return [_sighting(seat, found[pk], notes[pk]) for pk in ids if pk in found]


def _sighting(seat: Seat, row: Any, notes: list[FieldNote]) -> Sighting:
    if not row.revealed:
        alias = row.known_as
        return Sighting(alias, alias, row.first_seen, row.last_seen, notes, row.first_entry)
    return Sighting(
        str(row),
        row.name,
        row.first_seen,
        row.last_seen,
        notes,
        entity_id=row.pk,
        kind=row.kind,
        rating=row.rating(seat.system),
        description=row.description,
        has_picture=row.has_picture,
    )


def _seen(seat: Seat) -> QuerySet[Entry]:
    """The log's lines about the outer query's horror. A Storyteller gets what any player has.

    The oldest is first. The list holds PostgreSQL to the horror's index, as in `newest_first`.
    """
    visible = ~Q(audience=Audience.STORYTELLER) if seat.is_storyteller else visible_to(seat)
    about = In(F("entity"), [OuterRef("pk"), NOBODY])
    entries = Entry.objects.filter(about, visible, undone=False, reverses=None)
    return entries.order_by("entity", "pk")


def _first(entries: QuerySet[Entry], column: str) -> Subquery:
    return Subquery(entries.values(column)[:1])
