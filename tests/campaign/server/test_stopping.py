"""Stalled downloads, and stopping a real server whatever it is in the middle of."""

import signal
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from random import Random

import pytest

from campaign.accounts.models import User
from campaign.jobs.records import Done, Job, Status
from campaign.server.application import THREADS
from campaign.server.stopping import CONNECTION_SECONDS
from tests.devices import Phone
from tests.processes import wait_for
from tests.seating import session_of

DOWNLOAD = "/jobs/large/download/"


def content():
    return Random(0).randbytes(20_000_000)


def leave_a_download():
    """Run on the server's data. Returns the session of the user whose download it is."""
    ada = User.objects.get(username="Ada")
    job = Job.of(ada.pk, "large")
    job.folder.mkdir(parents=True)
    job.download.write_bytes(content())
    job.set_status(Status("Large", "/", Done(download_as="large.zip")))
    return session_of(ada)


@pytest.fixture
def session(brink):
    return brink.call(f"{__name__}:leave_a_download")


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT], ids=["SIGTERM", "Ctrl+C"])
def test_stalled_downloads_hold_up_neither_pages_nor_stopping(brink, session, stop):
    with brink.serve() as serving, ExitStack() as stack:
        phone = stack.enter_context(closing(Phone(serving.url, session)))
        stalled = [stack.enter_context(phone.stalled(DOWNLOAD)) for _ in range(2 * THREADS)]
        assert phone.get("/health/").text == "ok\n"
        assert stalled[0].read() == content()

        serving.process.send_signal(stop)
        serving.process.wait(30)
        assert "did not end" not in serving.output
        assert "Traceback" not in serving.output
    assert not list(brink.data_dir.glob("*-wal"))


@pytest.mark.parametrize("is_freed", [True, False], ids=["slow", "stuck"])
def test_the_reply_to_a_change_that_outlasts_a_stop_agrees_with_the_data(brink, session, is_freed):
    with (
        brink.serve() as serving,
        closing(Phone(serving.url, session)) as phone,
        closing(sqlite3.connect(brink.data_dir / "brink.sqlite3")) as database,
        ThreadPoolExecutor(1) as thread,
    ):
        phone.get("/account/")
        database.execute("BEGIN IMMEDIATE")
        reply = thread.submit(phone.post, "/account/", username="Late")
        time.sleep(1)
        serving.process.terminate()
        if is_freed:
            wait_for(lambda: "Cancel 1 running" in serving.output, 2 * CONNECTION_SECONDS)
            database.rollback()
            assert reply.result().status == 302
        else:
            assert isinstance(reply.exception(), ConnectionError)
        serving.process.wait(30)
        renamed = database.execute("SELECT 1 FROM accounts_user WHERE username = 'Late'")
        assert bool(renamed.fetchall()) == is_freed
