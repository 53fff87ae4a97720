"""Searching the bestiary. A player searches only what the Field guide shows them."""

from campaign.bestiary import search
from campaign.bestiary.access import allowed_horrors, horror_url
from campaign.bestiary.models import NEUTRAL_ALIAS, Entity
from campaign.campaigns.access import Seat
from campaign.search.excerpts import excerpt, marked
from campaign.search.results import Hit, Query
from campaign.search.terms import mentions

MAX_FOR_NEAR_MISSES = 1500  # entries, since every name is read. The Bestiary has no such limit.


def find_horrors(seat: Seat, query: Query, wanted: int) -> list[Entity]:
    """By name first."""
    revealed = allowed_horrors(seat.campaign).filter(revealed=True).by_name()
    known = list(revealed.values_list("pk", "name", "form", "description"))
    named = [pk for pk, name, form, _text in known if query.is_in(f"{name} {form}")]
    described = [pk for pk, *texts in known if mentions(" ".join(texts), query.terms)]
    mentioned = []
    if seat.is_storyteller:
        best = search.best_matches(allowed_horrors(seat.campaign), query.text)
        mentioned = list(best.values_list("pk", flat=True)[:wanted])
    ids = list(dict.fromkeys([*mentioned, *named, *described]))[:wanted]
    columns = ["campaign", "name", "form", "kind", "description"] + ["notes"] * seat.is_storyteller
    found = Entity.objects.only(*columns).in_bulk(ids) if ids else {}
    return [found[pk] for pk in ids if pk in found]


def near_misses(seat: Seat, query: Query) -> list[Entity]:
    """For a Storyteller, when nothing has been found anywhere."""
    if not seat.is_storyteller or seat.campaign.entities.count() > MAX_FOR_NEAR_MISSES:
        return []
    return search.near_misses(allowed_horrors(seat.campaign), query.text)


def horror_hit(seat: Seat, query: Query, horror: Entity, *, is_near: bool = False) -> Hit:
    text = "" if is_near else f"{horror.description} {horror.notes if seat.is_storyteller else ''}"
    name, kind = marked(str(horror), query.terms), horror.get_kind_display()
    return Hit(name, horror_url(seat, horror), kind, excerpt(text, query.terms))


def names_in_the_log(seat: Seat) -> dict[int, str]:
    """The horrors that have been met, and what the log calls each for this seat."""
    met = seat.campaign.entities.filter(met_in_story__isnull=False)
    return {
        pk: f"{name} {form}" if revealed or seat.is_storyteller else alias or str(NEUTRAL_ALIAS)
        for pk, name, form, alias, revealed in met.values_list(
            "pk", "name", "form", "alias", "revealed"
        )
    }
