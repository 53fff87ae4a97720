"""Sending a picture or a PDF to those who may have it, and removing one."""

from io import BytesIO

from django.http import FileResponse, HttpRequest, HttpResponseBase, HttpResponseNotModified
from django.shortcuts import get_object_or_404
from django.utils.cache import get_conditional_response
from django.views.decorators.cache import cache_control

from campaign.campaigns.access import Seat, seated
from campaign.campaigns.changing import changes
from campaign.casebook.access import own_attachments, pages_linking_to, visible_attachments
from campaign.casebook.models import Attachment

# A tap on a picture opens the browser's own viewer, which uses inline styles.
POLICY = "default-src 'none'; img-src 'self'; style-src 'unsafe-inline'; frame-ancestors 'none'"


@cache_control(private=True, no_cache=True)  # asked for each time, as it may be taken back
@seated
def download(request: HttpRequest, seat: Seat, attachment_key: str) -> HttpResponseBase:
    attachment = get_object_or_404(visible_attachments(seat), key=attachment_key)
    etag = f'"{attachment.digest}"'
    headers = {"ETag": etag, "Content-Security-Policy": POLICY}
    if get_conditional_response(request, etag=etag):
        return HttpResponseNotModified(headers=headers)
    return FileResponse(
        BytesIO(attachment.content),
        as_attachment=not attachment.is_picture,
        filename="" if attachment.is_picture else _file_name(seat, attachment),
        content_type=attachment.media_type,
        headers=headers,
    )


def _file_name(seat: Seat, attachment: Attachment) -> str:
    """A Storyteller's name for a file may be a secret, so a player gets its page's title."""
    if seat.is_storyteller or attachment.by_player:
        return attachment.name
    return f"{pages_linking_to(seat, attachment=attachment)[0].title}.pdf"


@changes
def remove(request: HttpRequest, seat: Seat, attachment_key: str) -> None:
    attachment = get_object_or_404(own_attachments(seat), key=attachment_key)
    attachment.backlinks.update(wanted=attachment.lookup)
    attachment.delete()
