"""Naming a file, and sending it."""

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify


def file_name(name: str, extension: str) -> str:
    return f"{slugify(name, allow_unicode=True) or 'untitled'}.brink.{extension}"


def download(content: bytes, content_type: str, name: str) -> HttpResponse:
    disposition = content_disposition_header(True, name)
    return HttpResponse(content, content_type, headers={"Content-Disposition": disposition})
