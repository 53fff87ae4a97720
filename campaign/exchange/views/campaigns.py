from contextlib import suppress
from hashlib import blake2b
from tempfile import TemporaryFile
from typing import Any

from django.contrib import messages
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from campaign.accounts import throttle
from campaign.accounts.models import User
from campaign.accounts.sessions import signed_in
from campaign.campaigns.access import Seat, seated, storyteller_only
from campaign.campaigns.changing import Repeated, new_key
from campaign.campaigns.models import Receipt
from campaign.exchange.campaign_file.reading import founded_from
from campaign.exchange.campaign_file.writing import write
from campaign.exchange.files import file_name, reading, uploaded
from sanity_rules.errors import RuleError


@seated
@storyteller_only
def export(request: HttpRequest, seat: Seat) -> Any:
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
            reason = str(error)
    status = 422 if reason else 200
    return render(request, "exchange/import_campaign.html", {"reason": reason}, status=status)


def _import(request: HttpRequest) -> None:
    """A second tap on the button finds the receipt of the first, and founds nothing."""
    user, file = signed_in(request), uploaded(request)
    asked = repr((request.POST.get("key") or new_key(), file.name, file.size))
    key = blake2b(asked.encode(), digest_size=16).hexdigest()
    earlier = Receipt.objects.filter(key=key, campaign__members__user=user)
    with suppress(Repeated):
        with reading(file), founded_from(file, user) as seat:
            User.objects.select_for_update(no_key=True).get(pk=user.pk)  # the taps take turns
            if earlier.exists():
                raise Repeated
            Receipt.objects.create(campaign=seat.campaign, key=key)
        messages.success(
            request,
            f"{seat.campaign} has arrived. Invite its players from People, "
            "then hand each their sheet from Characters.",
        )
