"""Idempotency keys, by which a request that is sent twice counts once."""

import secrets
from hashlib import blake2b

from django.http import HttpRequest
from django.utils.translation import gettext as _

from campaign.words.refusals import Refusal


def new_idempotency_key() -> str:
    return secrets.token_hex(16)


def idempotency_key_of(request: HttpRequest) -> str:
    """The key sent, hashed with the request: a form that is mended and sent again is new."""
    page_key = request.headers.get("Brink-Key") or request.POST.get("key")
    if not page_key:
        raise Refusal(_("This form came without its one-use key. Reload the page and try again."))
    fields = sorted(item for item in request.POST.lists() if item[0] != "csrfmiddlewaretoken")
    files = [(file.name, file.size) for _, sent in request.FILES.lists() for file in sent]
    asked = repr((page_key, request.user.pk, request.path, fields, files))
    return blake2b(asked.encode(), digest_size=16).hexdigest()
