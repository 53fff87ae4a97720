"""The jobs that read and import a spreadsheet. They run in a worker, not in a request."""

from dataclasses import replace

from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from more_itertools import chunked

from campaign.accounts.models import User
from campaign.campaigns import stored
from campaign.campaigns.access import Seat, find_seat, lock_campaign
from campaign.campaigns.locking import locked
from campaign.campaigns.models import Campaign
from campaign.casebook import linking
from campaign.curation import preview
from campaign.curation.models import Upload
from campaign.curation.packing import pack, unpack
from campaign.curation.site import LIST
from campaign.exchange.spreadsheets import reading, saving
from campaign.exchange.spreadsheets.matching import bestiary_for
from campaign.exchange.spreadsheets.reading import Reading, Record
from campaign.exchange.spreadsheets.review import Review, review
from campaign.jobs.batches import write_batch
from campaign.jobs.records import Done, Job
from campaign.words.numbers import grouped
from campaign.words.refusals import Refusal

NAMES_AT_ONCE = 20  # whose links are written in one transaction


def read_upload(user: User, campaign_id: int, name: str, job: Job) -> Done:
    seat = _storyteller(user, campaign_id)
    upload = store_upload(seat, name, job.upload.read_bytes())
    return Done(seat.url("admin:preview", upload.pk))


def store_upload(seat: Seat, name: str, data: bytes) -> Upload:
    """Parse the file and keep it, with its preview, in place of the Storyteller's last."""
    read = reading.read(data, seat.system)
    del data  # up to 20 MB that the review can use
    packed = pack([replace(read, records=[]), *read.records])
    upload = Upload(member=seat.member, name=name, packed_reading=packed)
    found = review(read, bestiary_for(read, seat.campaign), progress=(0.6, 0.85))
    preview.write(upload, read, found, seat.campaign)
    with transaction.atomic():
        _storyteller(seat.user, seat.campaign.pk, lock=True)
        Upload.objects.filter(member=seat.member).only("pk").delete()
        upload.save()
    return upload


def confirm(user: User, campaign_id: int, upload_id: int, fingerprint: str, job: Job) -> Done:
    """Import what the preview with this fingerprint showed, or else show the preview afresh."""
    seat = _storyteller(user, campaign_id)
    if not (upload := Upload.objects.filter(member=seat.member, pk=upload_id).first()):
        return Done(seat.url(LIST))
    lines = unpack(upload.packed_reading)
    read = stored.load(Reading, next(lines))
    read.records = [stored.load(Record, line) for line in lines]
    found = _reviewed(seat, upload, read)
    if found.fingerprint != fingerprint:
        return _preview_again(seat, upload, read, found)
    if found.is_blocked:
        message = _("Nothing was imported, because some rows are wrong. Mend them or skip them.")
        return Done(seat.url("admin:preview", upload.pk), message)
    try:
        with saving.staged(found.saved, seat.campaign) as rows, locked(seat.user, campaign_id):
            _storyteller(user, campaign_id)
            if not Upload.objects.filter(pk=upload.pk).only("pk").delete()[0]:
                return Done(seat.url(LIST))  # Another tab has imported it, or replaced it.
            rows.save()
    except saving.Outdated:
        return _preview_again(seat, upload, read, _reviewed(seat, upload, read))
    _adopt_links(seat.campaign, found)
    return Done(seat.url(LIST), _imported(upload, found))


def _adopt_links(campaign: Campaign, found: Review) -> None:
    """The casebook may name horrors that have only now arrived."""
    horrors = (finding.after.entity() for finding in found.saved)
    for names in chunked(linking.awaited_names(campaign, horrors), NAMES_AT_ONCE):
        with write_batch():
            lock_campaign(campaign.pk)
            linking.adopt_links(campaign, names)


def _storyteller(user: User, campaign_id: int, *, lock: bool = False) -> Seat:
    seat = find_seat(user, campaign_id, lock=lock)
    if not (seat and seat.is_storyteller):
        raise Refusal(_("Only a Storyteller can open the bestiary."))
    return seat


def _reviewed(seat: Seat, upload: Upload, read: Reading) -> Review:
    bestiary = bestiary_for(read, seat.campaign)
    return review(read, bestiary, set(upload.choices), progress=(0.1, 0.8))


def _preview_again(seat: Seat, upload: Upload, read: Reading, found: Review) -> Done:
    preview.write(upload, read, found, seat.campaign)
    again = {"packed_pages": upload.packed_pages, "summary": upload.summary}
    Upload.objects.filter(pk=upload.pk).update(**again)
    if upload.choices:
        cause = _("Nothing was imported, because your ticks or the bestiary changed the preview.")
    else:
        cause = _("Nothing was imported, because the bestiary changed after the preview.")
    now = _("This is what would happen now.")
    return Done(seat.url("admin:preview", upload.pk), f"{cause} {now}")


def _imported(upload: Upload, found: Review) -> str:
    saved = found.saved
    new = sum(finding.is_new for finding in saved)
    said = _("Imported %(file)s: %(new)s new, %(changed)s changed.") % {
        "file": upload,
        "new": grouped(new),
        "changed": grouped(len(saved) - new),
    }
    if not (count := sum(finding.is_skipped for finding in found.findings)):
        return said
    skipped = ngettext("%(count)s row was skipped.", "%(count)s rows were skipped.", count)
    return f"{said} {skipped % {'count': grouped(count)}}"
