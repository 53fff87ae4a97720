"""Uploads and downloads."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _

from campaign.words.refusals import Refusal, explain
from sanity_rules.errors import RuleError


def uploaded(request: HttpRequest) -> "UploadedFile[bytes]":
    file = request.FILES.get("file")
    if file is None:
        raise Refusal(_("Choose a file first."))
    return file


@contextmanager
def reading(name: str | None) -> Iterator[None]:
    try:
        yield
    except RuleError as error:
        outcome = _("%(file)s was not imported.") % {"file": name}
        raise Refusal(f"{outcome} {explain(error)}") from error


def file_name(name: str, extension: str) -> str:
    return f"{slugify(name, allow_unicode=True) or 'untitled'}.brink.{extension}"


def download(content: bytes, content_type: str, name: str) -> HttpResponse:
    disposition = content_disposition_header(True, name)
    return HttpResponse(content, content_type, headers={"Content-Disposition": disposition})
