"""Imports, exports and deletions are all or nothing, and lock the database only briefly."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import timedelta
from io import BytesIO

import pytest
from django.apps import apps
from django.db import connection
from django.utils import timezone

from campaign.campaigns import deletion
from campaign.campaigns.contents import routes_to_campaign
from campaign.campaigns.models import Campaign, HiddenCampaign
from campaign.exchange.campaign_file import importing, reading
from campaign.exchange.campaign_file.importing import import_campaign
from campaign.exchange.campaign_file.writing import write
from campaign.jobs.progress import Stopped, reporting_to
from campaign.words.refusals import Refusal
from tests.campaign.exchange import samples

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture(autouse=True)
def small_batches(monkeypatch):
    monkeypatch.setattr(reading, "BATCH_ROWS", 3)
    monkeypatch.setattr(deletion, "BATCH", 3)


@pytest.fixture
def file(played):
    return BytesIO(samples.zipped(samples.exported(played.storyteller)))


def row_counts():
    return {model.__name__: model._base_manager.count() for model in routes_to_campaign(apps)}


@contextmanager
def stopped_after(reports):
    left = iter(range(reports))

    def listener(share):
        if next(left, None) is None:
            raise Stopped

    with reporting_to(listener), pytest.raises(Stopped):
        yield


def elsewhere(action):
    """On another connection, which fails if it has to wait for a lock."""

    def run():
        try:
            return action()
        finally:
            connection.close()

    pool = ThreadPoolExecutor(1)
    try:
        return pool.submit(run).result(timeout=15)
    finally:
        pool.shutdown(wait=False)


def test_an_import_is_hidden_and_holds_no_lock_between_its_batches(played, file):
    user, shares = played.outsider.user, []

    def listener(share):
        assert not connection.in_atomic_block
        assert not user.memberships.exists()
        shares.append(share)

    with reporting_to(listener):
        campaign = import_campaign(file, user)
    assert shares == sorted(shares)
    assert (shares[0], len(set(shares)) > 10, 0.9 < shares[-1] <= 1) == (0, True, True)
    assert (user.memberships.get().campaign, HiddenCampaign.objects.count()) == (campaign, 0)


@pytest.mark.parametrize("reports", [0, 6, 14])
def test_an_import_that_is_stopped_makes_no_campaign_and_is_cleared_later(played, file, reports):
    before = row_counts()
    with stopped_after(reports):
        import_campaign(file, played.outsider.user)
    assert not played.outsider.user.memberships.exists()
    assert row_counts() != before
    deletion.purge_later()
    assert row_counts() == before


def test_what_a_crash_left_is_cleared_once_its_lease_ends(played, file, monkeypatch):
    before = row_counts()
    monkeypatch.setattr(importing._Draft, "abandon", lambda self: None)
    with stopped_after(6):
        import_campaign(file, played.outsider.user)
    deletion.purge_later()
    assert HiddenCampaign.objects.exists()  # Another process might still be writing to it.
    HiddenCampaign.objects.update(delete_after=timezone.now() - timedelta(seconds=1))
    deletion.purge_later()
    assert row_counts() == before


def test_an_import_whose_rows_were_cleared_meanwhile_is_refused(played, file):
    before = row_counts()

    def listener(share):
        if 0.5 < share < 1 and HiddenCampaign.objects.update(delete_after=timezone.now()):
            deletion.purge_all()

    with reporting_to(listener), pytest.raises(Refusal, match="held up for too long"):
        import_campaign(file, played.outsider.user)
    assert row_counts() == before


def test_a_fault_in_the_last_table_leaves_nothing_behind(played):
    sent, before = samples.exported(played.storyteller), row_counts()
    members = sent | {"downtime.charactermonth.jsonl": b"{}"}
    assert samples.send_campaign(played.outsider, members).status_code == 422
    assert row_counts() == before


def test_a_key_that_was_used_on_another_machine_imports_nothing_more(played, file):
    first = import_campaign(file, played.outsider.user, "one key")
    after_first = row_counts()
    assert import_campaign(file, played.outsider.user, "one key") == first
    assert row_counts() == after_first


def test_an_export_is_of_one_instant_and_keeps_no_one_waiting(played, ada):
    file, edits = BytesIO(), []

    def listener(share):
        if not edits:
            edits.append(elsewhere(lambda: played.storyteller.edit(ada, "person.gear", "A lamp")))

    with reporting_to(listener):
        write(played.campaign.pk, file)
    assert played.sheet(ada).person.gear == "A lamp"
    copy = import_campaign(file, played.outsider.user)
    assert copy.characters.get(name="Ada").sheet.person.gear == ""
    assert copy.entries.count() == played.campaign.entries.count() - 1


def test_a_deleted_campaign_is_gone_at_once_and_its_rows_follow(played, file, monkeypatch):
    campaign, before = played.campaign, row_counts()
    copy = samples.moved(played.outsider, file.getvalue())
    copy.post("campaigns:invite")
    with monkeypatch.context() as patch:
        patch.setattr(deletion, "run_later", lambda work: None)  # as when the server is stopping
        copy.post("campaigns:delete", name=campaign.name)
    assert copy.get("play:table").status_code == 404
    assert not copy.campaign.invitations.exists()
    with pytest.raises(Refusal, match="has been deleted"):
        write(copy.campaign.pk, BytesIO())

    for _ in range(3):
        with stopped_after(3):
            deletion.purge_all()
    assert Campaign.objects.count() == 2
    deletion.purge_later()
    assert row_counts() == before
