"""Showing a page, taking it back, closing it on a phone, and who holds which clues."""

from django.db.models import Exists, OuterRef
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from campaign.campaigns import pages
from campaign.campaigns.access import Seat, seated, storyteller_only
from campaign.campaigns.changing import changes
from campaign.campaigns.inputs import whole_number
from campaign.casebook import showing
from campaign.casebook.access import get_page, visible_pages
from campaign.casebook.models import Holding, Kind, Page, Readers
from campaign.casebook.paging import part_of
from campaign.characters import cast
from campaign.characters.access import get_character
from campaign.characters.models import Character
from campaign.words.accents import by_name
from campaign.words.refusals import Refusal


@changes
@storyteller_only
def show(request: HttpRequest, seat: Seat, page_key: str) -> None:
    page, characters = get_page(seat, page_key), _chosen(request, seat)
    if "chosen" in request.POST and not characters:
        raise Refusal(_("Tick at least one character."))
    showing.show(seat, page, characters)


@changes
@storyteller_only
def take_back(request: HttpRequest, seat: Seat, page_key: str) -> None:
    showing.take_back(seat, get_page(seat, page_key), _chosen(request, seat))


def _chosen(request: HttpRequest, seat: Seat) -> list[Character]:
    ids = dict.fromkeys(map(whole_number, request.POST.getlist("characters")))
    return [get_character(seat, pk) for pk in ids]


@changes
def close(request: HttpRequest, seat: Seat, page_key: str) -> None:
    """It may have been taken back meanwhile, and that is no fault."""
    waiting = visible_pages(seat).filter(key__in=seat.member.unopened_pages).exclude(key=page_key)
    for key in set(seat.member.unopened_pages) - set(waiting.values_list("key", flat=True)):
        showing.mark_opened(seat.member, key)


@seated
@storyteller_only
def clues(request: HttpRequest, seat: Seat) -> HttpResponse:
    given = visible_pages(seat).filter(kind__in=(Kind.CLUE, Kind.HANDOUT), author_name="")
    given = given.only(*Page.LISTED).order_by("lookup")
    others = given.exclude(readers=Readers.TABLE)
    held: dict[Character, list[Page]] = {each: [] for each in cast.party(seat.campaign)}
    holdings = Holding.objects.filter(character__campaign=seat.campaign)
    holdings = holdings.filter(Exists(others.filter(pk=OuterRef("page"))))
    holdings = holdings.select_related("page", "character")
    columns = ("character__name", "page__key", "page__title", "page__kind")
    for holding in holdings.only(*columns).order_by("page__lookup"):
        held.setdefault(holding.character, []).append(holding.page)
    unfound = others.exclude(Exists(Holding.objects.filter(page=OuterRef("pk"))))
    return pages.page(
        request,
        seat,
        "casebook/clues.html",
        unfound=part_of(request, unfound),
        known=part_of(request, given.filter(readers=Readers.TABLE), "known"),
        held=[(character, held[character]) for character in by_name(held)],
    )
