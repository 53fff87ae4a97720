"""Pictures and PDFs: checking one, and storing it."""

from dataclasses import dataclass
from hashlib import sha256

from django.db.models import Count, Sum
from django.utils.translation import gettext as _

from campaign.bestiary import pictures
from campaign.campaigns.access import Seat
from campaign.casebook import linking
from campaign.casebook.models import MAX_PATH, PDF, WEBP, Attachment, Page
from campaign.casebook.references import last_part, lookup_of
from campaign.uploads import MEGABYTE
from campaign.words.numbers import grouped
from campaign.words.refusals import Refusal

MAX_PDF_MEGABYTES = 25
MAX_TOTAL_MEGABYTES = 700  # in a campaign, which must still fit in its campaign file
MAX_ATTACHMENTS = 10_000
LONGEST_SIDE = 2400  # enough to zoom in on a scanned page


@dataclass(frozen=True)
class PreparedFile:
    content: bytes
    media_type: str
    digest: str  # of the file as it was given


def is_pdf(data: bytes) -> bool:
    return b"%PDF-" in data[:1024]  # Readers allow that much before the header.


def check_pdf_size(size: int) -> None:
    if size > MAX_PDF_MEGABYTES * MEGABYTE:
        raise Refusal(_("A PDF can be %(limit)s MB at most.") % {"limit": MAX_PDF_MEGABYTES})


def prepare(data: bytes) -> PreparedFile:
    """A picture is redrawn, which is slow: call this in a job, before taking any lock."""
    digest = sha256(data).hexdigest()
    if not is_pdf(data):
        return PreparedFile(pictures.prepare(data, LONGEST_SIDE), WEBP, digest)
    check_pdf_size(len(data))
    return PreparedFile(data, PDF, digest)


def attach(
    seat: Seat, path: str, file: PreparedFile, page: Page | None = None, *, by_player: bool = False
) -> Attachment:
    """Store a file, or replace the one that has this path and page. Links to its name find it.

    `by_player` says that it is for the players' text of a player's page.
    """
    campaign, path = seat.campaign, path[-MAX_PATH:]
    identity = {"page": page, "path": path, "by_player": by_player or not seat.is_storyteller}
    lookup = lookup_of(last_part(path))
    same = campaign.attachments.filter(lookup=lookup, **identity).defer("content").first()
    _check_room(seat, len(file.content) - (same.size if same else 0))
    attachment = same or Attachment(campaign=campaign, lookup=lookup, **identity)
    attachment.content, attachment.size = file.content, len(file.content)
    attachment.media_type, attachment.digest = file.media_type, file.digest
    attachment.save()
    linking.adopt_links(campaign, [lookup])
    return attachment


def _check_room(seat: Seat, size: int) -> None:
    used = seat.campaign.attachments.aggregate(size=Sum("size", default=0), count=Count("*"))
    if used["size"] + size > MAX_TOTAL_MEGABYTES * MEGABYTE or used["count"] >= MAX_ATTACHMENTS:
        message = _("A campaign can hold %(count)s attachments at most, of %(size)s MB in all.")
        raise Refusal(message % {"count": grouped(MAX_ATTACHMENTS), "size": MAX_TOTAL_MEGABYTES})
