"""The admin's pages for spreadsheets: import, its preview, and export."""

from functools import partial

from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponseBase
from django.shortcuts import redirect
from django.utils.functional import lazy
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods, require_safe

from campaign.campaigns import stored
from campaign.campaigns.idempotency import idempotency_key_of, new_idempotency_key
from campaign.campaigns.pages import page
from campaign.curation import exporting, importing
from campaign.curation.models import Upload
from campaign.curation.preview import Summary, read_page
from campaign.curation.site import LIST, seat_in
from campaign.exchange.files import download
from campaign.exchange.spreadsheets import columns, grid, reading
from campaign.jobs.starting import start_job
from campaign.uploads import MEGABYTE
from campaign.words.numbers import grouped
from campaign.words.refusals import explain
from sanity_rules.errors import RuleError

MAX_EXPORTED_AT_ONCE = 200  # entries, which cost about as much as a page. More are a job.


def _limits() -> str:
    return _("XLSX or CSV, up to %(megabytes)s MB and %(rows)s rows.") % {
        "megabytes": grid.MAX_BYTES // MEGABYTE,
        "rows": grouped(grid.MAX_ROWS),
    }


class UploadForm(forms.Form):
    file = forms.FileField(
        label=gettext_lazy("Spreadsheet"), max_length=255, help_text=lazy(_limits, str)()
    )


@require_http_methods(["GET", "HEAD", "POST"])
def upload(request: HttpRequest) -> HttpResponseBase:
    seat = seat_in(request)
    form = UploadForm(request.POST, request.FILES) if request.method == "POST" else UploadForm()
    if form.is_valid():
        file = form.cleaned_data["file"]
        try:
            reading.check_size(file.size)
            return start_job(
                request,
                partial(importing.read_upload, seat.user, seat.campaign.pk, file.name),
                key=new_idempotency_key(),
                title=_("Reading %(file)s") % {"file": file.name},
                back=request.path,
                upload=file,
            )
        except RuleError as error:
            form.add_error("file", explain(error))
    titles = {name: columns.title(name) for name in columns.of_system(seat.system)}
    return page(request, seat, "curation/spreadsheets.html", form=form, titles=titles)


@require_http_methods(["GET", "HEAD", "POST"])
def preview(request: HttpRequest, upload_id: int) -> HttpResponseBase:
    seat = seat_in(request)
    if not (waiting := Upload.objects.defer("packed_reading").filter(pk=upload_id).first()):
        messages.info(request, _("That preview is closed: its file was imported or replaced."))
        return redirect(seat.url(LIST))
    if waiting.member_id != seat.member.pk:
        raise Http404
    summary = stored.load(Summary, waiting.summary)
    pages = Paginator(range(summary.pages), 1)
    number = pages.get_page(request.GET.get("page")).number
    shown, ticked = read_page(waiting, number), set(waiting.choices)
    if request.method == "POST":
        posted = shown.choices.intersection(request.POST.getlist("choice"))
        if (choices := ticked - shown.choices | posted) != ticked:
            Upload.objects.filter(pk=upload_id).update(choices=sorted(choices))
        if "page" in request.POST:
            return redirect(f"{request.path}?page={pages.get_page(request.POST['page']).number}")
        return _confirm(request, waiting)
    return page(
        request,
        seat,
        "curation/preview.html",
        upload=waiting,
        summary=summary,
        page=shown,
        number=number,
        page_numbers=pages.get_elided_page_range(number, on_each_side=2, on_ends=1),
        ticked=ticked,
        is_ticked_elsewhere=bool(ticked - shown.choices),
        for_all=summary.choices_for_all(ticked),
        form=UploadForm(),
    )


def _confirm(request: HttpRequest, waiting: Upload) -> HttpResponseBase:
    seat, fingerprint = seat_in(request), request.POST.get("fingerprint", "")
    return start_job(
        request,
        partial(importing.confirm, seat.user, seat.campaign.pk, waiting.pk, fingerprint),
        key=idempotency_key_of(request),
        title=_("Importing %(file)s") % {"file": waiting},
        back=request.path,
    )


@require_safe
def export(request: HttpRequest, extension: str) -> HttpResponseBase:
    if extension not in exporting.FORMATS:
        raise Http404
    seat = seat_in(request)
    name = exporting.file_name(seat.campaign, extension)
    if exporting.exported(seat.campaign).count() <= MAX_EXPORTED_AT_ONCE:
        content = exporting.content(seat.campaign, extension)
        return download(content, exporting.FORMATS[extension][1], name)
    return start_job(
        request,
        partial(exporting.write_download, seat.campaign, extension),
        key=new_idempotency_key(),
        title=_("Writing %(file)s") % {"file": name},
        back=seat.url("admin:spreadsheets"),
    )
