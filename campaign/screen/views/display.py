"""All that the link reaches. Each picture is left to its own view, given the screen's seat."""

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.views.decorators.http import require_safe

from campaign.addresses import path_to
from campaign.bestiary import views as bestiary
from campaign.campaigns.pages import page
from campaign.casebook.views import attachments
from campaign.characters.models import Standing
from campaign.fights.projection import show_fight
from campaign.portraits import views as portraits
from campaign.screen import cues, handouts, projection
from campaign.screen.access import ScreenSeat, by_link
from campaign.words.accents import by_name


@by_link
def display(request: HttpRequest, seat: ScreenSeat) -> HttpResponse:
    campaign, screen = seat.campaign, seat.screen
    party = by_name(campaign.characters.filter(is_npc=False, standing=Standing.ACTIVE))
    fight, shown, standing = show_fight(seat, party), handouts.page_on(screen), cues.standing(seat)
    return page(
        request,
        seat,
        "screen/display.html",
        faces=projection.faces(seat, [each for each in party if not each.absent]),
        is_fight_on=fight.is_on,
        fighters=projection.fighters(fight),
        results=projection.results(seat),
        shown=shown,
        text=handouts.text_of(seat, shown) if shown else "",
        cue=cues.newest(standing),
        cued=[each.entry_id for each in standing],
        events=path_to("screen:events", campaign.pk, screen.token),
    )


@by_link
def scenes(request: HttpRequest, seat: ScreenSeat) -> HttpResponse:
    """Those between two cues: the last that the browser took, and the newest."""
    after, until = request.GET.get("after", ""), request.GET.get("until", "")
    return page(request, seat, "screen/scenes.html", scenes=cues.scenes_between(seat, after, until))


@by_link
def portrait(
    request: HttpRequest, seat: ScreenSeat, character_id: int | None = None
) -> HttpResponse:
    """With no character, the campaign's art."""
    return portraits.picture(request, seat.campaign.pk, character_id, seat=seat)


@by_link
def horror(request: HttpRequest, seat: ScreenSeat, entity_id: int) -> HttpResponse:
    return bestiary.picture(request, seat.campaign.pk, entity_id, seat=seat)


@by_link
def attachment(request: HttpRequest, seat: ScreenSeat, attachment_key: str) -> HttpResponseBase:
    return attachments.download(request, seat.campaign.pk, attachment_key, seat=seat)


@login_not_required
@require_safe
def no_stream(request: HttpRequest, campaign_id: int, screen_token: str) -> HttpResponse:
    """`brink serve` answers here itself. Under a plain WSGI server, this tells a screen to poll."""
    return HttpResponse(status=204)
