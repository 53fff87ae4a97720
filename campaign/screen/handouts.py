"""Which page is up on the screen: the last that the table was shown, or else "Previously"."""

from markupsafe import Markup, escape

from campaign.campaigns.access import Seat, whole_table
from campaign.campaigns.models import Campaign
from campaign.casebook.access import visible_pages
from campaign.casebook.models import Attachment, Page
from campaign.casebook.rendering import PageText
from campaign.casebook.resolving import Target
from campaign.recaps.drafting import session_pages
from campaign.screen.models import Screen
from campaign.words.refusals import Refusal
from campaign.words.translation import gettext as _


def page_on(screen: Screen) -> Page | None:
    """Between game sessions, a screen with nothing else on it has the last recap."""
    campaign = screen.campaign
    if screen.page_id and (page := _readable(campaign, screen.page_id)):
        return page
    return None if campaign.in_session else last_recap(campaign)


def last_recap(campaign: Campaign) -> Page | None:
    """Only once it is published."""
    return session_pages(whole_table(campaign)).filter(session=campaign.last_closed_session).first()


def text_of(seat: Seat, page: Page) -> Markup:
    """A screen cannot follow a link, so it gets only the words of one. Pictures stay."""

    def unlinked(target: Target, link: Markup) -> Markup:
        is_picture = isinstance(target, Attachment) and target.is_picture
        return link if is_picture else escape(link.striptags())

    return PageText(seat, page).html(unlinked)


def put_up(screen: Screen, page: Page) -> None:
    if not _readable(screen.campaign, page.pk):
        message = _("The whole table does not hold “%(title)s”. Show it to the table first.")
        raise Refusal(message % {"title": page.title})
    screen.page = page
    screen.save(update_fields=["page"])


def take_down(campaign: Campaign, **only_if: object) -> None:
    if campaign.has_screen:
        Screen.objects.filter(campaign=campaign, **only_if).update(page=None)


def on_shown(seat: Seat, page: Page, **signal: object) -> None:
    if seat.campaign.has_screen:
        Screen.objects.filter(campaign=seat.campaign).update(page=page)


def on_beginning(seat: Seat, **signal: object) -> None:
    """The recap makes way for play. A handout that sets the scene stays."""
    take_down(seat.campaign, page__session__isnull=False)


def on_ending(seat: Seat, **signal: object) -> None:
    take_down(seat.campaign)


def _readable(campaign: Campaign, page_id: int) -> Page | None:
    return visible_pages(whole_table(campaign)).filter(pk=page_id).first()
