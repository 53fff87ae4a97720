"""Reading one page, printing it, and the Storytellers' notes on a character."""

from django.http import HttpRequest, HttpResponse

from campaign.campaigns import pages
from campaign.campaigns.access import Seat, seated, storyteller_only, whole_table
from campaign.casebook import access, showing
from campaign.casebook.access import get_page, pages_linking_to, visible_pages
from campaign.casebook.display import SHARING
from campaign.casebook.models import Page, Readers
from campaign.casebook.paging import part_of
from campaign.casebook.rendering import PageText
from campaign.characters.access import get_character


@seated
def read(request: HttpRequest, seat: Seat, page_key: str) -> HttpResponse:
    page = get_page(seat, page_key)
    may_show = seat.is_storyteller and showing.can_be_shown(page)
    return pages.page(
        request,
        seat,
        "casebook/page.html",
        page=page,
        backlinks=part_of(request, pages_linking_to(seat, page=page).exclude(pk=page.pk)),
        may_edit=access.may_edit(seat, page),
        may_delete=access.may_delete(seat, page),
        sharing=SHARING if access.is_author(seat, page) else None,
        audience=showing.audience_of(seat, page) if may_show else None,
        blanks=PageText(whole_table(seat.campaign), page).blanks() if may_show else [],
    )


@seated
def print_page(request: HttpRequest, seat: Seat, page_key: str) -> HttpResponse:
    """The players' text alone. A Storyteller gets it as the whole table would."""
    page = get_page(seat, page_key)
    is_for_table = seat.is_storyteller and not page.by_player
    text = PageText(whole_table(seat.campaign) if is_for_table else seat, page)
    return pages.page(request, seat, "casebook/print.html", page=page, text=text.html())


@seated
@storyteller_only
def character_notes(request: HttpRequest, seat: Seat, character_id: int) -> HttpResponse:
    character = get_character(seat, character_id)
    held = visible_pages(seat).filter(holdings__character=character).exclude(readers=Readers.TABLE)
    mentions = pages_linking_to(seat, character=character).exclude(character=character)
    return pages.page(
        request,
        seat,
        "casebook/character.html",
        character=character,
        notes=access.notes_on(seat, character),
        held=part_of(request, held.only(*Page.LISTED).order_by("lookup"), "held"),
        backlinks=part_of(request, mentions),
    )
