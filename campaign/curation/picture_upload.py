"""Preparing the picture of an entry's form before the campaign's lock is taken."""

from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest

from campaign.bestiary.uploads import prepare_upload
from sanity_rules.errors import RuleError

Prepared = bytes | RuleError | None


def prepare_picture(request: HttpRequest) -> None:
    """Keep the picture, or its refusal, for `prepared_picture`."""
    upload = request.FILES.get("picture")
    if not isinstance(upload, UploadedFile) or not upload.size:
        return
    prepared: Prepared
    try:
        prepared = prepare_upload(upload)
    except RuleError as error:
        prepared = error
    vars(request)["picture"] = prepared


def prepared_picture(request: HttpRequest) -> Prepared:
    prepared: Prepared = vars(request).get("picture")
    return prepared
