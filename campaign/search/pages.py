"""Searching the casebook. Titles come first, and the order is alphabetical.

An order by relevance or by date would depend on words and edits that a player may not know of.
"""

import re
from collections.abc import Callable

from django.db.models import Case, Exists, F, OuterRef, Q, QuerySet, Value, When
from django.db.models.functions import Concat

from campaign.bestiary.access import known_horrors
from campaign.campaigns.access import Seat
from campaign.casebook.access import visible_pages
from campaign.casebook.models import Link, Page
from campaign.casebook.references import WIKILINK, Reference, last_part
from campaign.casebook.rendering import BLANK
from campaign.search.excerpts import excerpt, marked
from campaign.search.fulltext import matching
from campaign.search.models import PageWords
from campaign.search.results import Hit, Query
from sanity_rules.secrecy import Secret


def find_pages(
    seat: Seat, query: Query, span: slice, characters: list[int], horrors: list[int]
) -> list[Hit]:
    """`characters` and `horrors` are those of that name whom the seat knows of."""
    visible, in_title = visible_pages(seat), Q(*(Q(lookup__contains=x) for x in query.parts))
    found = in_title
    if query.terms:
        withheld = Secret.NONE if seat.is_storyteller else ~Secret.NONE
        found |= Q(pk__in=matching(PageWords, seat.campaign.pk, query.terms, withheld))
    rank = Case(
        When(lookup__startswith=" ".join(query.parts), then=0), When(in_title, then=1), default=2
    )
    ranked = visible.filter(found).order_by(rank, "lookup", "pk")
    rows = list(ranked.values_list("pk", "lookup")[: span.stop])
    ids = [pk for pk, _title in rows]
    if len(ids) < span.stop and not seat.is_storyteller:
        titled = [pk for pk, title in rows if query.is_in(title)]
        ids += _naming(visible.exclude(pk__in=ids), titled, characters, horrors, span.stop)
    if not (ids := ids[span]):
        return []
    texts = ["words__text", "words__secret_text"] if seat.is_storyteller else ["words__text"]
    pages = Page.objects.select_related("words").only(*Page.LISTED, "path", *texts).in_bulk(ids)
    link_words = _link_words(seat, visible, list(pages.values()))
    return [_hit(seat, query, pages[pk], link_words) for pk in ids if pk in pages]


def _naming(
    among: QuerySet[Page], pages: list[int], characters: list[int], horrors: list[int], count: int
) -> list[int]:
    """Those whose text names one of these by a link, whose target is not among a player's words."""
    if not (pages or characters or horrors):
        return []
    to_them = Q(page__in=pages) | Q(character__in=characters) | Q(entity__in=horrors)
    own_line = Concat(Value("\n"), F("name"), Value("\n"))
    links = Link.objects.filter(to_them, secret=False, source__words__unlabelled__contains=own_line)
    naming = among.filter(pk__in=links.values("source")).order_by("lookup", "pk")
    return list(naming.values_list("pk", flat=True)[:count])


def _link_words(
    seat: Seat, visible: QuerySet[Page], pages: list[Page]
) -> Callable[[Page, Reference], str]:
    """What a link with no label reads as. As on its page, a secret's name is a blank."""
    guarded = [page for page in pages if not (seat.is_storyteller or page.by_player)]
    names = {}
    if linking := [page for page in guarded if "[[" in _text_of(page, secret=False)]:
        known = Q(Exists(visible.filter(pk=OuterRef("page")))) | Q(character__is_npc=False)
        known |= Q(entity__in=known_horrors(seat).values("pk"))
        links = Link.objects.filter(known, source__in=linking, secret=False)
        rows = links.values_list("source", "name", "page__title", "character__name", "entity__name")
        names = {(source, name): next(filter(None, called)) for source, name, *called in rows}

    def words(page: Page, link: Reference) -> str:
        return names.get((page.pk, link.name), BLANK) if page in guarded else last_part(link.target)

    return words


def _text_of(page: Page, *, secret: bool) -> str:
    if not hasattr(page, "words"):
        return ""
    return f"{page.words.text}\n{page.words.secret_text}" if secret else page.words.text


def _hit(seat: Seat, query: Query, page: Page, link_words: Callable[[Page, Reference], str]) -> Hit:
    def words(link: re.Match[str]) -> str:
        return link_words(page, Reference.parse(link))

    text = WIKILINK.sub(words, _text_of(page, secret=seat.is_storyteller))
    address = seat.url("casebook:page", page.key)
    title = marked(page.title, query.terms)
    folder = last_part(page.path.rpartition("/")[0]) if seat.is_storyteller else ""
    label = " · ".join(filter(None, [page.get_kind_display(), folder]))
    return Hit(title, address, label, excerpt(text, query.terms))
