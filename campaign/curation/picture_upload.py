"""Preparing the picture of an entry's form before the campaign's lock is taken."""

from functools import partial
from pathlib import Path

from django.core.files.uploadedfile import TemporaryUploadedFile, UploadedFile
from django.http import HttpRequest

from campaign.bestiary import pictures
from campaign.jobs.running import run_and_wait
from sanity_rules.errors import RuleError

Prepared = bytes | RuleError | None


def prepare_picture(request: HttpRequest) -> None:
    """Keep the picture, or its refusal, for `prepared_picture`."""
    upload = request.FILES.get("picture")
    if not isinstance(upload, UploadedFile) or not upload.size:
        return
    prepared: Prepared
    try:
        pictures.check_size(upload.size)
        if isinstance(upload, TemporaryUploadedFile):  # Only the worker need hold it in memory.
            prepared = run_and_wait(partial(_prepare_file, Path(upload.temporary_file_path())))
        else:
            prepared = run_and_wait(partial(pictures.prepare, upload.read()))
    except RuleError as error:
        prepared = error
    vars(request)["picture"] = prepared


def prepared_picture(request: HttpRequest) -> Prepared:
    prepared: Prepared = vars(request).get("picture")
    return prepared


def _prepare_file(path: Path) -> bytes:
    return pictures.prepare(path.read_bytes())
