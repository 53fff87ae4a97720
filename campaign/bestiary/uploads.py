"""Having the worker prepare an uploaded picture. Call it before taking the campaign's lock."""

from functools import partial
from pathlib import Path

from django.core.files.uploadedfile import TemporaryUploadedFile, UploadedFile

from campaign.bestiary import pictures
from campaign.jobs.running import run_and_wait


def prepare_upload(upload: "UploadedFile[bytes]") -> bytes:
    pictures.check_size(upload.size or 0)
    if isinstance(upload, TemporaryUploadedFile):  # Only the worker need hold it in memory.
        return run_and_wait(partial(_prepare_file, Path(upload.temporary_file_path())))
    return run_and_wait(partial(pictures.prepare, upload.read()))


def _prepare_file(path: Path) -> bytes:
    return pictures.prepare(path.read_bytes())
