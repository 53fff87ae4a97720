"""Each game session's page, and the recap that is drafted on it. A draft never replaces an edit."""

from contextlib import suppress
from dataclasses import replace

from django.db.models import QuerySet
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from campaign.campaigns.access import Seat
from campaign.casebook import showing
from campaign.casebook.access import visible_pages
from campaign.casebook.content import Content
from campaign.casebook.models import Kind, Page
from campaign.casebook.saving import new_page, save_page
from campaign.characters.game_sessions import session_spans
from campaign.recaps import reminders
from campaign.recaps.models import Draft
from campaign.recaps.telling import tell
from campaign.words.refusals import Refusal
from campaign.words.translation import in_language


def session_pages(seat: Seat) -> QuerySet[Page]:
    """Those that the seat may read. If a deleted one was restored, a number's first counts."""
    return visible_pages(seat).filter(session__isnull=False).order_by("pk")


def page_of(seat: Seat, number: int) -> Page:
    """It is made if there is none. Like any new page, it is secret."""
    if page := session_pages(seat).filter(session=number).first():
        return page
    title = _("Game session %(session)s") % {"session": number}
    return save_page(seat, new_page(seat, session=number), Content(title, Kind.SESSION))


def draft(seat: Seat, number: int, *, with_sheets: bool = False) -> Page:
    """Replace an untouched draft. After an edit, add just the paragraphs that are new.

    Once players can read the page, those go in the Storyteller's text instead. An edited draft
    stays in its language, in which its old paragraphs can be told from new ones.
    """
    if not (span := session_spans(seat.campaign).get(number)):
        raise Refusal(_("Game session %(session)s has not begun.") % {"session": number})
    page = page_of(seat, number)
    last = Draft.objects.filter(page=page).first() or Draft(page=page)
    content, is_shown = Content.of(page), bool(showing.holders_of(page))
    is_replaced = not is_shown and page.text in ("", last.text)
    if is_replaced or not last.pk:
        last.language = get_language() or last.language
    with in_language(last.language):
        paragraphs = tell(seat.campaign, span, with_sheets=with_sheets)
    seen = {*last.text.split("\n\n"), *page.text.split("\n\n"), *page.secret_text.split("\n\n")}
    new = [paragraph for paragraph in paragraphs if paragraph not in seen]
    if is_replaced:
        content = replace(content, text=_joined(*paragraphs))
    elif not is_shown:
        content = replace(content, text=_joined(page.text, *new))
    elif new:
        heading = "## " + _("Not yet in the recap")
        content = replace(content, secret_text=_joined(page.secret_text, heading, *new))
    save_page(seat, page, content)
    last.text, last.with_sheets = _joined(*paragraphs), with_sheets
    last.save()
    return page


def publish(seat: Seat, page: Page) -> None:
    """Show it to the table. An untouched draft first drops what has been undone or veiled since."""
    if showing.TABLE in showing.holders_of(page):
        return
    last, number = Draft.objects.filter(page=page).first(), page.session
    is_untouched = last and last.text == page.text and number in session_spans(seat.campaign)
    if last and number and is_untouched and page_of(seat, number) == page:
        with in_language(last.language):
            page = draft(seat, number, with_sheets=last.with_sheets)
    showing.show(seat, page)
    if number == seat.campaign.session and not seat.campaign.in_session:
        reminders.announce(seat, page)


def on_beginning(seat: Seat, **signal: object) -> None:
    with suppress(Refusal):  # A full casebook must not stop the game.
        page_of(seat, seat.campaign.session)


def on_ending(seat: Seat, **signal: object) -> None:
    number = seat.campaign.session
    with_sheets = Draft.objects.filter(
        page__in=session_pages(seat).filter(session=number), with_sheets=True
    )
    with suppress(Refusal):
        draft(seat, number, with_sheets=with_sheets.exists())


def _joined(*paragraphs: str) -> str:
    return "\n\n".join(filter(None, paragraphs))
