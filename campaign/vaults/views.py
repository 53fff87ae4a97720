"""Choosing a vault, its preview and its report, and the export."""

from dataclasses import dataclass
from functools import partial
from typing import Annotated

from django.contrib import messages
from django.core.files import File
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.utils.http import urlencode
from django.utils.text import slugify
from django.utils.translation import gettext as _

from campaign.campaigns import inputs
from campaign.campaigns.access import Seat, seated, seated_post, storyteller_only
from campaign.campaigns.idempotency import idempotency_key_of, new_idempotency_key
from campaign.campaigns.pages import page
from campaign.casebook.models import MAX_PAGES
from campaign.jobs.records import Job
from campaign.jobs.starting import start_job
from campaign.uploads import MEGABYTE, uploaded
from campaign.vaults import files, jobs, reports, sentences
from campaign.vaults.paths import safe_name
from campaign.vaults.reports import Choices, Report
from campaign.words.numbers import grouped
from campaign.words.refusals import explain
from sanity_rules.bounds import Characters
from sanity_rules.errors import RuleError

PER_PAGE = 200


@dataclass(frozen=True)
class VaultForm:
    folder: Annotated[str, Characters(100)] = ""
    for_players: bool = False


@seated
def choose(request: HttpRequest, seat: Seat) -> HttpResponse:
    limits = {"megabytes": files.MAX_ZIPPED // MEGABYTE, "notes": grouped(MAX_PAGES)}
    return page(request, seat, "vaults/choose.html", limits=limits, typed=request.GET)


@seated_post
@storyteller_only
def upload(request: HttpRequest, seat: Seat) -> HttpResponseBase:
    try:
        return _start_preview(request, seat)
    except RuleError as error:
        messages.error(request, explain(error))
        typed = {name: request.POST.get(name, "")[:100] for name in ("folder", "for_players")}
        return redirect(f"{seat.url('vaults:choose')}?{urlencode(typed)}")


def _start_preview(request: HttpRequest, seat: Seat) -> HttpResponseBase:
    file = uploaded(request)
    form = inputs.build(VaultForm, request.POST)
    folder = "/".join(safe_name(part) for part in form.folder.split("/") if part.strip())
    choices = Choices(folder, form.for_players)
    return start_job(
        request,
        partial(jobs.preview, seat.user, seat.campaign.pk, str(file.name), choices),
        key=new_idempotency_key(),
        title=_("Reading %(file)s") % {"file": file.name},
        back=seat.url("vaults:choose"),
        upload=file,
    )


@seated
@storyteller_only
def report(request: HttpRequest, seat: Seat, report_key: str) -> HttpResponse:
    if not (found := _report(seat, report_key)):
        return _closed(request, seat)
    lines, omissions = (Paginator(each, PER_PAGE) for each in (found.lines, found.omissions))
    return page(
        request,
        seat,
        "vaults/report.html",
        report=found,
        report_key=report_key,
        outcomes=sentences.OUTCOMES,
        lines=lines.get_page(request.GET.get("listed")),
        omissions=omissions.get_page(request.GET.get("omitted")),
    )


@seated_post
@storyteller_only
def confirm(request: HttpRequest, seat: Seat, report_key: str) -> HttpResponseBase:
    found, kept = _report(seat, report_key), reports.kept_upload(Job.of(seat.user.pk, report_key))
    if not (found and kept.exists()):
        return _closed(request, seat)
    with kept.open("rb") as file:
        return start_job(
            request,
            partial(jobs.confirm, seat.user, seat.campaign.pk, found.name, found.choices),
            key=idempotency_key_of(request),
            title=_("Importing %(file)s") % {"file": found.name},
            back=seat.url("vaults:choose"),
            upload=File(file),
            if_interrupted=sentences.PART_WAY,
        )


@seated
def export(request: HttpRequest, seat: Seat) -> HttpResponseBase:
    name = f"{slugify(seat.campaign.name, allow_unicode=True) or 'casebook'}-vault.zip"
    return start_job(
        request,
        partial(jobs.export, seat.user, seat.campaign.pk, name),
        key=new_idempotency_key(),
        title=_("Writing %(file)s") % {"file": name},
        back=seat.url("vaults:choose"),
    )


def _report(seat: Seat, report_key: str) -> Report | None:
    found = reports.load(Job.of(seat.user.pk, report_key))
    return found if found and found.campaign_id == seat.campaign.pk else None


def _closed(request: HttpRequest, seat: Seat) -> HttpResponse:
    messages.info(request, _("That preview is closed. Choose the vault again."))
    return redirect(seat.url("vaults:choose"))
