"""What templates outside the casebook ask of it, and the words for who can read a page."""

from markupsafe import Markup

from campaign.campaigns.access import Seat
from campaign.casebook.access import visible_pages
from campaign.casebook.models import Page, Readers
from campaign.casebook.rendering import PageText
from campaign.words.translation import label

SHARING = {
    Readers.AUTHOR.value: (label("Only me"), label("Storytellers cannot open it either.")),
    Readers.STORYTELLERS.value: (
        label("Me and the Storytellers"),
        label("They can read and edit it."),
    ),
    Readers.TABLE.value: (label("The whole table"), label("Everyone can read and edit it.")),
}


def players_text(seat: Seat, page: Page) -> Markup:
    return PageText(seat, page).html()


def unopened_page(seat: Seat) -> Page | None:
    """The first that was shown to this player and is not yet closed. With none, it is no query."""
    keys = [] if seat.is_storyteller else seat.member.unopened_pages
    found = visible_pages(seat).filter(key__in=keys) if keys else ()
    return min(found, key=lambda page: keys.index(page.key), default=None)
