"""The Storytellers' page for Discord. Once pasted, the address is never sent back to a browser."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters

from campaign.campaigns.access import Seat, seated, storyteller_only
from campaign.campaigns.changing import changes
from campaign.campaigns.pages import page
from campaign.discord import address, connecting
from campaign.discord.models import OPTIONAL_KINDS, Subject
from campaign.discord.outbox import CORRECTION
from campaign.words.refusals import Refusal


@seated
@storyteller_only
def discord(request: HttpRequest, seat: Seat) -> HttpResponse:
    news = seat.campaign.posts.exclude(kind=CORRECTION).values("subject", "key").distinct()
    return page(
        request,
        seat,
        "discord/settings.html",
        webhook=connecting.webhook_of(seat.campaign),
        waiting=news.count(),
        is_testing=news.filter(subject=Subject.TEST).exists(),
        kinds=OPTIONAL_KINDS,
    )


@sensitive_post_parameters("address")
@changes
@storyteller_only
def connect(request: HttpRequest, seat: Seat) -> None:
    connecting.connect(seat, address.parse(request.POST.get("address", "")))


@changes
@storyteller_only
def send_test(request: HttpRequest, seat: Seat) -> None:
    connecting.send_test(seat)


@changes
@storyteller_only
def choose(request: HttpRequest, seat: Seat) -> None:
    """Set one field, so that an old page cannot put back the others."""
    webhook = connecting.require_webhook(seat.campaign)
    field, value = request.POST.get("field"), request.POST.get("value")
    if field == "language" and value in dict(settings.LANGUAGES):
        webhook.language = str(value)
    elif field in OPTIONAL_KINDS and value in ("true", "false"):
        webhook.kinds = [kind for kind in webhook.kinds if kind != field]
        webhook.kinds += [field] if value == "true" else []
    else:
        raise Refusal(_("That is not one of the choices."))
    webhook.save(update_fields=["language", "kinds"])


@changes
@storyteller_only
def disconnect(request: HttpRequest, seat: Seat) -> None:
    connecting.disconnect(seat.campaign)
