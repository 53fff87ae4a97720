"""Searching the bestiary. A player searches only what the Field guide shows them."""

from django.db.models import Exists, OuterRef

from campaign.bestiary import search
from campaign.bestiary.models import NEUTRAL_ALIAS, Entity
from campaign.campaigns.access import Seat
from campaign.characters.models import Entry
from campaign.search.excerpts import excerpt, marked
from campaign.search.results import Hit, Query
from campaign.search.terms import mentions

LISTED = ("campaign", "name", "form", "kind", "description")


def find_horrors(seat: Seat, query: Query, wanted: int) -> list[Entity]:
    """By name first. It may return more than are wanted."""
    revealed = seat.campaign.entities.filter(revealed=True).existing().allowed_in(seat.campaign)
    known = list(revealed.only(*LISTED).by_name())
    named = [each for each in known if query.is_in(str(each))]
    described = [each for each in known if mentions(f"{each} {each.description}", query.terms)]
    if not seat.is_storyteller:
        return list(dict.fromkeys([*named, *described]))
    found = dict.fromkeys([*search.search(seat.campaign, query.text), *named, *described])
    if len(found) < wanted:
        existing = seat.campaign.entities.existing().allowed_in(seat.campaign)
        mentioned = search.mentioning(existing, query.text).only(*LISTED).by_name()
        found |= dict.fromkeys(mentioned[:wanted])
    return list(found)


def horror_hits(seat: Seat, query: Query, horrors: list[Entity]) -> list[Hit]:
    if seat.is_storyteller and horrors:
        rows = Entity.objects.filter(pk__in=[horror.pk for horror in horrors])
        texts = {pk: " ".join(rest) for pk, *rest in rows.values_list("pk", "description", "notes")}
    else:
        texts = {horror.pk: horror.description for horror in horrors}
    return [
        Hit(
            marked(str(horror), query.terms),
            _address(seat, horror),
            horror.get_kind_display(),
            excerpt(texts.get(horror.pk, ""), query.terms),
        )
        for horror in horrors
    ]


def _address(seat: Seat, horror: Entity) -> str:
    if seat.is_storyteller:
        return seat.url("browsing:entry", horror.pk)
    return f"{seat.url('browsing:field_guide')}?horror={horror.pk}#horror-{horror.pk}"


def in_the_log(seat: Seat) -> dict[int, str]:
    """The horrors that entries are about, and what the log calls each for this seat."""
    met = seat.campaign.entities.filter(Exists(Entry.objects.filter(entity=OuterRef("pk"))))
    return {
        pk: f"{name} {form}" if revealed or seat.is_storyteller else alias or str(NEUTRAL_ALIAS)
        for pk, name, form, alias, revealed in met.values_list(
            "pk", "name", "form", "alias", "revealed"
        )
    }
