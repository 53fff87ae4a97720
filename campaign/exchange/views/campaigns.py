from contextlib import suppress
from tempfile import TemporaryFile
from typing import Any

from django.contrib import messages
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from campaign.accounts import throttle
from campaign.accounts.sessions import signed_in
from campaign.campaigns.access import Seat, seated, storyteller_only
from campaign.campaigns.idempotency import key_of
from campaign.campaigns.locking import Repeated
from campaign.exchange.campaign_file.reading import import_campaign
from campaign.exchange.campaign_file.writing import write
from campaign.exchange.files import file_name, reading, uploaded
from campaign.words.refusals import explain
from sanity_rules.errors import RuleError


@seated
@storyteller_only
def export(request: HttpRequest, seat: Seat) -> Any:  # `seated` knows no streamed reply.
    file = TemporaryFile()  # noqa: SIM115  The response closes it.
    write(seat.campaign.pk, file)
    file.seek(0)
    return FileResponse(file, as_attachment=True, filename=file_name(seat.campaign.name, "zip"))


@require_http_methods(["GET", "HEAD", "POST"])
def import_(request: HttpRequest) -> HttpResponse:
    reason = ""
    if request.method == "POST":
        if throttle.exceeded(request, "campaign import"):
            return throttle.refusal(request)
        try:
            _import(request)
            return redirect("home")
        except RuleError as error:
            reason = explain(error)
    status = 422 if reason else 200
    return render(request, "exchange/import_campaign.html", {"reason": reason}, status=status)


def _import(request: HttpRequest) -> None:
    """A second tap on the button finds the receipt of the first, and imports nothing."""
    user, file, key = signed_in(request), uploaded(request), key_of(request)
    with suppress(Repeated):
        with reading(file):
            campaign = import_campaign(file, user, key)
        message = _(
            "%(campaign)s has arrived. Invite its players from People, "
            "then hand each their sheet from Characters."
        )
        messages.success(request, message % {"campaign": campaign})
