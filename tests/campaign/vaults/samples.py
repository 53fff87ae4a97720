"""Vaults, zipped as each system zips them, and sent as a browser sends them."""

import re
import unicodedata
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from django.core.files.uploadedfile import SimpleUploadedFile

from campaign.jobs.records import Job
from campaign.vaults import jobs
from campaign.vaults.reading import read_upload
from campaign.vaults.reports import Choices
from tests.game import text_of


def zipped(files):
    saved = BytesIO()
    with ZipFile(saved, "w", ZIP_DEFLATED) as archive:
        for path, content in files.items():
            archive.writestr(path, content)
    return saved.getvalue()


def zipped_unflagged(files, encoding):
    """With names that do not say what encoding they are in, which `zipfile` will not write."""
    names = [path.encode(encoding) for path in files]
    stand_ins = [f"@{place}".ljust(len(name), "@") for place, name in enumerate(names)]
    data = zipped(dict(zip(stand_ins, files.values(), strict=True)))
    for stand_in, name in zip(stand_ins, names, strict=True):
        data = data.replace(stand_in.encode(), name)
    return data


def zipped_by_macos(files):
    wrapped = {unicodedata.normalize("NFD", f"Vault/{path}"): files[path] for path in files}
    litter = {"__MACOSX/Vault/._Note.md": b"\0\5", "Vault/.DS_Store": b"\0", "Vault/": b""}
    return zipped_unflagged(wrapped | litter, "utf-8")


def zipped_by_windows(files):
    texts = {
        path.replace("/", "\\"): text.replace("\n", "\r\n").encode("utf-8-sig")
        for path, text in files.items()
    }
    return zipped_unflagged(texts | {"Thumbs.db": b"\0"}, "cp850")


def read(data):
    return read_upload("vault.zip", BytesIO(data if isinstance(data, bytes) else zipped(data)))


def previewed(user, campaign_id, files):
    """The key of a preview that waits for a yes."""
    job = Job.of(user.pk, "vault")
    job.folder.mkdir(parents=True, exist_ok=True)
    job.upload.write_bytes(zipped(files))
    jobs.preview(user, campaign_id, "1929", Choices(), job)
    return job.folder.name


def preview(visitor, files, **fields):
    data = files if isinstance(files, bytes) else zipped(files)
    form = {"file": SimpleUploadedFile("vault.zip", data), **fields}
    return visitor.client.post(visitor.url("vaults:upload"), form, follow=True)


def confirm(visitor, page):
    (address,) = re.findall(r'action="([^"]+/confirm/)"', page.content.decode())
    return visitor.client.post(address, {"key": "once"}, follow=True)


def send(visitor, files, **fields):
    """The words of the report."""
    return text_of(confirm(visitor, preview(visitor, files, **fields)))


def exported(visitor):
    return b"".join(visitor.get("vaults:export"))


def unzipped(data):
    with ZipFile(BytesIO(data)) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    return {name: data.decode() if name.endswith(".md") else data for name, data in files.items()}
