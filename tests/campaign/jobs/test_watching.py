import os
from functools import partial

import pytest
from django.contrib.messages.storage.cookie import CookieStorage
from django.core.files.base import ContentFile
from django.test import Client

from campaign.jobs.records import Job, Status, jobs_of, remove_old_jobs
from campaign.jobs.starting import start_job
from campaign.words.refusals import Refusal
from tests.campaign.jobs import work
from tests.factories import UserFactory
from tests.processes import wait_for

KEY = "a" * 32
PAGE = f"/jobs/{KEY}/"


@pytest.fixture
def user(db, client, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    user = UserFactory()
    client.force_login(user)
    return user


@pytest.fixture
def start(rf, user):
    request = rf.post("/")
    request.user, request._messages = user, CookieStorage(request)
    return partial(start_job, request, key=KEY, title="Shouting", back="/")


def test_a_job_shows_its_progress_and_then_its_file_to_its_user_alone(
    worker, start, client, tmp_path
):
    shout = partial(work.shout, tmp_path / "gate")
    assert start(shout, upload=ContentFile(b"ia")).url == PAGE
    assert start(shout, upload=ContentFile(b"second tap")).url == PAGE
    wait_for(lambda: client.get(f"{PAGE}?progress").text == "0.25", 90)
    assert "<progress" in client.get(PAGE).text
    assert client.get(f"{PAGE}download/").status_code == 404

    (tmp_path / "gate").touch()
    wait_for(lambda: client.get(f"{PAGE}?progress").text == "ended")
    assert "Download loud.txt" in client.get(PAGE).text
    assert b"".join(client.get(f"{PAGE}download/")) == b"IA"
    other = Client()
    other.force_login(UserFactory())
    assert other.get(PAGE).status_code == other.get(f"{PAGE}download/").status_code == 404


def test_one_user_cannot_fill_the_queue_and_is_told_of_a_stop(worker, start, client, tmp_path):
    shout = partial(work.shout, tmp_path / "gate")
    start(shout)
    start(shout, key="b" * 32)
    with pytest.raises(Refusal, match="Your other files"):
        start(shout, key="c" * 32)
    wait_for((tmp_path / "gate.begun").exists)
    worker.stop()
    assert "Nothing was changed" in client.get(PAGE).text


def test_a_key_is_done_once_but_can_be_tried_again_after_a_refusal(start, tmp_path):
    with pytest.raises(Refusal, match="7 steps"):
        start(work.refuse)
    for _ in range(2):
        assert start(partial(work.count, tmp_path / "count")).url == "/account/"
    assert (tmp_path / "count").read_text() == "x"


def test_a_job_whose_server_died_says_so(user, client):
    job = Job.of(user.pk, KEY)
    job.folder.mkdir(parents=True)
    job.set_status(Status("Shouting", "/"))
    assert client.get(f"{PAGE}?progress").text == "ended"
    assert "was interrupted" in client.get(PAGE).text


def test_an_unknown_job_is_asked_for_again_a_few_times(user, client):
    assert client.get(PAGE)["Refresh"] == "1; url=?try=1"
    assert "Refresh" not in client.get(f"{PAGE}?try=10")


def test_old_jobs_are_removed_unless_under_way(user):
    old, slow, new = jobs = [Job.of(user.pk, name) for name in "abc"]
    for job in jobs:
        job.folder.mkdir(parents=True)
    with slow.claim():
        for job in (old, slow):
            os.utime(job.folder, (0, 0))
        remove_old_jobs()
    assert set(jobs_of(user.pk)) == {slow, new}
