"""Importing a campaign, all or nothing, without keeping other tables waiting.

Its rows are written in short batches to a campaign that is hidden. One last transaction gives it
its Storyteller. If that never comes, the hidden campaign is deleted.
"""

from collections import defaultdict
from datetime import timedelta
from itertools import count
from typing import IO

from django.db import DataError, IntegrityError, models, transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from campaign.accounts.models import User, name_key
from campaign.campaigns.creation import earlier_creation
from campaign.campaigns.deletion import purge
from campaign.campaigns.models import Campaign, HiddenCampaign, Receipt, Role
from campaign.campaigns.stored import Document
from campaign.exchange.campaign_file.archive import Archive
from campaign.exchange.campaign_file.checks import Checks
from campaign.exchange.campaign_file.reading import batches_of
from campaign.exchange.campaign_file.tables import Table, rows_file, tables
from campaign.jobs.batches import write_batch
from campaign.jobs.progress import report_progress
from campaign.portraits.frames import tag_pictures
from campaign.search.indexing import index_campaign
from campaign.upgrades.finishing import finish_upgrade
from campaign.words.refusals import Refusal
from sanity_rules.errors import RuleError

# An import that has written nothing for this long is taken to have died with its server.
LEASE = timedelta(minutes=10)
MAX_NAME = 100


def import_campaign(file: IO[bytes], storyteller: User, key: str = "") -> Campaign:
    """If the idempotency `key` has been used, the answer is the campaign that it made."""
    archive, checks = Archive(file), Checks()
    own, *others = tables()
    if archive.counts[own.name] != 1:
        raise Refusal(_("It must hold exactly one campaign."))
    [[columns]] = batches_of(archive, own, checks)
    draft = _Draft(columns, sum(archive.counts.values()))
    try:
        for table in others:
            for batch in batches_of(archive, table, checks):
                draft.write(table, batch)
        checks.finish()
        draft.run_model_checks()
        finish_upgrade(draft.campaign, archive.version)
        index_campaign(draft.campaign)
        tag_pictures(draft.campaign)
        campaign = draft.hand_to(storyteller, key)
    except RuleError:
        draft.discard()
        raise
    except BaseException:
        draft.abandon()  # The server may be stopping, so its rows are left for the next start.
        raise
    if campaign != draft.campaign:
        draft.discard()
    return campaign


class _Draft:
    """The hidden campaign."""

    def __init__(self, columns: Document, total_rows: int) -> None:
        with transaction.atomic():
            self.campaign = Campaign.objects.create(**columns)
            until = timezone.now() + LEASE
            HiddenCampaign.objects.create(campaign=self.campaign, delete_after=until)
        self._hidden = HiddenCampaign.objects.filter(campaign=self.campaign)
        self._ids: defaultdict[str, list[int]] = defaultdict(list)  # by table, in order of line
        self._total_rows = total_rows

    def write(self, table: Table, rows: list[Document]) -> None:
        self._report()
        try:
            with write_batch():
                self._renew()
                self._insert(table, rows)
        except (IntegrityError, DataError) as error:
            reason = _("Its %(file)s holds a row twice, or an empty value.")
            raise Refusal(reason % {"file": rows_file(table.name)}) from error

    def run_model_checks(self) -> None:
        """These read related rows, and so need them to be written."""
        for table in tables():
            if table.model.clean is not models.Model.clean:
                for row in table.rows_of(self.campaign.pk).iterator(200):
                    self._report()
                    row.clean()

    @transaction.atomic
    def hand_to(self, storyteller: User, key: str) -> Campaign:
        if earlier := earlier_creation(storyteller, key):
            return earlier.campaign
        self._renew()
        self._hidden.delete()
        campaign = self.campaign
        campaign.name = _unused_name(campaign.name, storyteller)
        campaign.save(update_fields=["name"])
        campaign.members.create(user=storyteller, role=Role.STORYTELLER)
        if key:
            Receipt.objects.create(campaign=campaign, key=key)
        return campaign

    def abandon(self) -> None:
        self._hidden.update(delete_after=timezone.now())

    def discard(self) -> None:
        self.abandon()
        purge(self.campaign.pk)

    def _renew(self) -> None:
        now = timezone.now()
        if not self._hidden.filter(delete_after__gt=now).update(delete_after=now + LEASE):
            raise Refusal(_("The import was held up for too long. Try it again."))

    def _report(self) -> None:
        report_progress(sum(map(len, self._ids.values())) / self._total_rows)

    def _insert(self, table: Table, rows: list[Document]) -> None:
        unsaved: list[models.Model] = []

        def save() -> None:
            saved = table.model._base_manager.bulk_create(unsaved)
            self._ids[table.name] += [row.pk for row in saved]
            unsaved.clear()

        for row in rows:
            for column, target in table.links.items():
                if line := row[column.attname]:
                    if line > len(self._ids[target]):  # It is in this batch, and has no id yet.
                        save()
                    row[column.attname] = self._ids[target][line - 1]
            owners = {column.attname: self.campaign.pk for column in table.owners}
            unsaved.append(table.model(**row, **owners))
        save()


def _unused_name(name: str, user: User) -> str:
    """`The Harbour Lights (2)`, if they are already in a campaign of that name."""
    taken = set(map(name_key, user.memberships.values_list("campaign__name", flat=True)))
    numbers, unused = count(2), name
    while name_key(unused) in taken:
        suffix = f" ({next(numbers)})"
        unused = name[: MAX_NAME - len(suffix)] + suffix
    return unused
