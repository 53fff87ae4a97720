"""Exporting and importing a whole campaign. Each is a job, with a page that shows its progress."""

from functools import partial

from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from campaign.accounts import throttle
from campaign.accounts.models import User
from campaign.accounts.sessions import signed_in
from campaign.campaigns.access import Seat, seated, storyteller_only
from campaign.campaigns.deletion import purge_later
from campaign.campaigns.idempotency import idempotency_key_of, new_idempotency_key
from campaign.exchange.campaign_file.importing import import_campaign
from campaign.exchange.campaign_file.writing import write
from campaign.exchange.files import file_name
from campaign.jobs.records import Done, Job
from campaign.jobs.starting import start_job
from campaign.uploads import reading, uploaded
from campaign.words.refusals import explain
from sanity_rules.errors import RuleError


@seated
@storyteller_only
def export(request: HttpRequest, seat: Seat) -> HttpResponseBase:
    campaign = seat.campaign
    return start_job(
        request,
        partial(_export, campaign.pk, file_name(campaign.name, "zip")),
        key=new_idempotency_key(),
        title=_("Exporting %(campaign)s") % {"campaign": campaign},
        back=seat.url("campaigns:house_rules"),
    )


def _export(campaign_id: int, name: str, job: Job) -> Done:
    with job.download.open("wb") as file:
        write(campaign_id, file)
    return Done(download_as=name)


@require_http_methods(["GET", "HEAD", "POST"])
def import_(request: HttpRequest) -> HttpResponseBase:
    reason = ""
    if request.method == "POST":
        if throttle.exceeded(request, "campaign import"):
            return throttle.refusal(request)
        try:
            return _start_import(request)
        except RuleError as error:
            reason = explain(error)
    status = 422 if reason else 200
    return render(request, "exchange/import_campaign.html", {"reason": reason}, status=status)


def _start_import(request: HttpRequest) -> HttpResponseBase:
    file, key = uploaded(request), idempotency_key_of(request)
    purge_later()
    return start_job(
        request,
        partial(_import, signed_in(request).pk, str(file.name), key),
        key=key,
        title=_("Importing %(file)s") % {"file": file.name},
        back=reverse("import_campaign"),
        upload=file,
    )


def _import(user_id: int, name: str, key: str, job: Job) -> Done:
    with reading(name), job.upload.open("rb") as file:
        campaign = import_campaign(file, User.objects.get(pk=user_id), key)
    message = _(
        "%(campaign)s has arrived. Invite its players from People, "
        "then hand each their sheet from Characters."
    )
    return Done(reverse("home"), message % {"campaign": campaign})
