"""The search page: a few of each kind of result, or more of one. Nothing is counted."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice

from django.http import HttpRequest, HttpResponse
from django.utils.http import urlencode

from campaign.campaigns.access import Seat, seated
from campaign.campaigns.inputs import whole_number
from campaign.campaigns.pages import page
from campaign.characters.access import known_characters
from campaign.characters.projection import ShownEntry
from campaign.search.characters import find_characters
from campaign.search.horrors import find_horrors, horror_hit, near_misses
from campaign.search.log import find_entries
from campaign.search.pages import find_pages
from campaign.search.results import MAX_QUERY, Hit, Query
from campaign.words.accents import by_name
from campaign.words.translation import label, wording

FEW, MANY = 5, 20
MAX_START = 20_000
PLACES = {
    "characters": label("Characters"),
    "casebook": label("Casebook"),
    "horrors": label("Horrors"),
    "log": label("Log"),
}


@dataclass(frozen=True)
class Section:
    place: str
    rows: list[Hit] | list[ShownEntry]
    more: str  # the query string of the next results, if there are any


@seated
def search(request: HttpRequest, seat: Seat) -> HttpResponse:
    query = Query(request.GET.get("q", "")[:MAX_QUERY])
    only = request.GET.get("in") if request.GET.get("in") in PLACES else None
    start = whole_number(request.GET.get("start")) if only else 0
    with wording(gentle=seat.campaign.gentle_words):
        sections = _sections(seat, query, only, start) if query.parts else []
    is_typing = request.headers.get("HX-Trigger") == "sought"
    template = "search/found.html" if is_typing else "search/search.html"
    context = {"query": query.text, "only": only, "places": PLACES, "limit": MAX_QUERY}
    return page(request, seat, template, sections=sections, **context)


def _sections(seat: Seat, query: Query, only: str | None, start: int) -> list[Section]:
    """`start` is how many results came before or, in the log, the id of the last."""
    size, skipped = MANY if only else FEW, min(start, MAX_START)
    span = slice(skipped, skipped + size + 1)
    known = by_name(known_characters(seat))
    needs_horrors = only in (None, "horrors") or (only == "casebook" and not seat.is_storyteller)
    horrors = find_horrors(seat, query, span.stop) if needs_horrors else []

    def pages() -> list[Hit]:
        named = [each.pk for each in known if query.is_in(each.name)]
        beings = [each.pk for each in horrors if query.is_in(str(each))]
        return find_pages(seat, query, span, named, beings)

    def section(place: str, rows: list[Hit] | list[ShownEntry]) -> Section:
        if len(rows) <= size:
            return Section(place, rows, "")
        last = rows[size - 1]
        following = (last.id if isinstance(last, ShownEntry) else skipped + size) if only else 0
        more = urlencode({"q": query.text, "in": place, "start": str(following or 0)})
        return Section(place, rows[:size], more)

    finders: dict[str, Callable[[], list[Hit] | list[ShownEntry]]] = {
        "characters": lambda: list(islice(find_characters(seat, query, known), skipped, span.stop)),
        "casebook": pages,
        "horrors": lambda: [horror_hit(seat, query, each) for each in horrors[span]],
        "log": lambda: find_entries(seat, query.terms, known, size + 1, start),
    }
    found = (section(place, find()) for place, find in finders.items() if only in (None, place))
    if sections := [each for each in found if each.rows]:
        return sections
    near = [] if only else near_misses(seat, query)[:FEW]
    hits = [horror_hit(seat, query, each, is_near=True) for each in near]
    return [Section("horrors", hits, "")] if hits else []
