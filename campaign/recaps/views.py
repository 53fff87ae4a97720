from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from campaign.campaigns.access import Seat, seated, storyteller_only
from campaign.campaigns.changing import changes
from campaign.campaigns.pages import page
from campaign.casebook.models import Page, Readers
from campaign.casebook.rendering import PageText
from campaign.characters.game_sessions import session_spans
from campaign.recaps import catching_up, drafting, reminders
from campaign.words.translation import wording


@seated
def previously(request: HttpRequest, seat: Seat) -> HttpResponse:
    spans, number = session_spans(seat.campaign), seat.campaign.last_closed_session
    closing = spans[number].closing if number in spans else None
    pages = drafting.session_pages(seat)
    recap = pages.filter(session=number).first()
    listed = {each.session: each for each in pages.only(*Page.LISTED, "session").reverse()}
    with wording(gentle=seat.campaign.gentle_words):
        downtimes = catching_up.downtime_since(seat, closing) if closing else []
        tasks = catching_up.tasks(seat)
    return page(
        request,
        seat,
        "recaps/previously.html",
        number=number,
        recap=recap,
        text=PageText(seat, recap).html() if recap else "",
        is_published=bool(recap and recap.readers == Readers.TABLE),
        downtimes=downtimes,
        tasks=tasks,
        sessions=[(span, listed.get(span.number)) for span in reversed(spans.values())],
    )


@changes
def mark_read(request: HttpRequest, seat: Seat) -> str | None:
    reminders.mark_read(seat)
    if "done" not in request.POST:
        return None
    return seat.home if seat.is_storyteller else seat.url("characters:mine")


@changes
@storyteller_only
def draft(request: HttpRequest, seat: Seat, session: int) -> str | None:
    recap = drafting.draft(seat, session, with_sheets="with_sheets" in request.POST)
    return seat.url("casebook:page", recap.key) if "done" in request.POST else None


@changes
@storyteller_only
def publish(request: HttpRequest, seat: Seat, page_key: str) -> None:
    drafting.publish(seat, get_object_or_404(drafting.session_pages(seat), key=page_key))
