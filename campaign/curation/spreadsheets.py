"""The admin's pages for spreadsheets: import, its preview, and export."""

from django import forms
from django.contrib import messages
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.formats import number_format
from django.utils.functional import lazy
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods, require_safe

from campaign.bestiary.models import Status
from campaign.campaigns import stored
from campaign.campaigns.access import seat_of
from campaign.campaigns.pages import page
from campaign.curation.models import Upload
from campaign.curation.preview import context as preview_context
from campaign.curation.site import LIST, seat_in
from campaign.exchange.files import download
from campaign.exchange.spreadsheets import columns, grid, reading, review, writing
from campaign.words.refusals import explain
from sanity_rules.errors import RuleError

FORMATS = {
    "csv": (writing.as_csv, "text/csv; charset=utf-8"),
    "xlsx": (writing.as_xlsx, "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
}


def _limits() -> str:
    return _("XLSX or CSV, up to %(megabytes)s MB and %(rows)s rows.") % {
        "megabytes": grid.MAX_BYTES // 2**20,
        "rows": number_format(grid.MAX_ROWS, force_grouping=True),
    }


class UploadForm(forms.Form):
    file = forms.FileField(
        label=gettext_lazy("Spreadsheet"), max_length=255, help_text=lazy(_limits, str)()
    )


@require_http_methods(["GET", "HEAD", "POST"])
def upload(request: HttpRequest) -> HttpResponse:
    """The file is read outside the campaign's lock, so that play does not wait for it."""
    seat = seat_in(request)
    form = UploadForm(request.POST, request.FILES) if request.method == "POST" else UploadForm()
    if form.is_valid():
        file = form.cleaned_data["file"]
        try:
            read = stored.dump(reading.read(file.read(grid.MAX_BYTES + 1), seat.system))
        except RuleError as error:
            form.add_error("file", explain(error))
        else:
            with transaction.atomic():
                member = seat_of(seat.user, seat.campaign.pk, lock=True).member
                Upload.objects.filter(member=member).delete()
                waiting = Upload.objects.create(member=member, name=file.name, reading=read)
            return redirect(seat.url("admin:preview", waiting.pk))
    titles = {name: columns.title(name) for name in columns.of_system(seat.system)}
    return page(request, seat, "curation/spreadsheets.html", form=form, titles=titles)


@require_http_methods(["GET", "HEAD", "POST"])
def preview(request: HttpRequest, upload_id: int) -> HttpResponse:
    seat = seat_in(request)
    campaign = seat.campaign
    waiting = get_object_or_404(Upload, member=seat.member, pk=upload_id)
    read = stored.load(reading.Reading, waiting.reading)
    unused = seat.system.unused_ratings(campaign.options)
    found = review.review(read, seat.system, review.namesakes(read, campaign), unused)
    is_asked = request.method == "POST"
    if is_asked and not found.wrong and request.POST.get("fingerprint") == found.fingerprint:
        review.apply(found, campaign)
        waiting.delete()
        said = _("Imported %(file)s: %(new)s new, %(changed)s changed.") % {
            "file": waiting,
            "new": number_format(len(found.new), force_grouping=True),
            "changed": number_format(len(found.changed), force_grouping=True),
        }
        messages.success(request, said)
        return redirect(seat.url(LIST))
    context = {"upload": waiting, "reading": read, "is_stale": is_asked} | preview_context(found)
    return page(request, seat, "curation/preview.html", form=UploadForm(), **context)


@require_safe
def export(request: HttpRequest, extension: str) -> HttpResponse:
    if extension not in FORMATS:
        raise Http404
    campaign, (write, content_type) = seat_in(request).campaign, FORMATS[extension]
    kept = campaign.entities.filter(status__in=[Status.LISTED, Status.ARCHIVED]).by_name()
    name = slugify(f"{campaign.name} bestiary", allow_unicode=True)
    return download(write(kept, campaign.system), content_type, f"{name}.{extension}")
