"""What every reader of an uploaded file shares."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest
from django.utils.translation import gettext as _

from campaign.words.refusals import Refusal, explain
from sanity_rules.errors import RuleError

MEGABYTE = 1024 * 1024
UNSTORABLE = re.compile("[\0\ud800-\udfff]")  # a NUL, or half a character


def uploaded(request: HttpRequest) -> "UploadedFile[bytes]":
    file = request.FILES.get("file")
    if file is None:
        raise Refusal(_("Choose a file first."))
    return file


@contextmanager
def reading(name: str | None) -> Iterator[None]:
    """Put the file's name before the reason for any refusal."""
    try:
        yield
    except RuleError as error:
        outcome = _("%(file)s was not imported.") % {"file": name}
        raise Refusal(f"{outcome} {explain(error)}") from error
