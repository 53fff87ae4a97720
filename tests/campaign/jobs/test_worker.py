import os
from functools import partial

import pytest

from campaign import live
from campaign.jobs import running
from campaign.jobs.progress import Stopped
from campaign.jobs.running import run_and_wait
from campaign.jobs.worker import Died, Task
from campaign.words.refusals import Refusal
from tests.campaign.jobs import work
from tests.processes import wait_for


def test_a_child_of_low_priority_gives_results_refusals_failures_and_notices(worker, monkeypatch):
    pid, niceness = run_and_wait(work.priority)
    assert pid != os.getpid()
    assert niceness > os.nice(0)
    with pytest.raises(Refusal, match="7 steps"):
        run_and_wait(work.refuse)
    with pytest.raises(RuntimeError, match="ValueError: invalid literal"):
        run_and_wait(partial(int, "seven"))
    heard = []
    monkeypatch.setattr(live, "subscribers", [heard.append])
    run_and_wait(work.announce)
    assert heard == [live.Notice("change", 7)]

    with pytest.raises(Died):
        run_and_wait(partial(os._exit, 1))
    assert run_and_wait(work.priority)[0] != pid


def test_a_full_queue_refuses_and_stopping_ends_what_it_holds(worker, tmp_path):
    first, second = (Task(partial(work.until, tmp_path / name)) for name in "ab")
    futures = [worker.submit(first), worker.submit(second)]
    with pytest.raises(Refusal, match="busy"):
        run_and_wait(work.priority)
    wait_for(lambda: first.progress == 0.25, 90)

    worker.stop()
    assert [type(future.exception(0)) for future in futures] == [Stopped, Stopped]
    assert not (tmp_path / "b.begun").exists()
    with pytest.raises(Refusal, match="was stopped"):
        run_and_wait(work.priority)


def test_work_that_never_reports_is_killed_at_a_stop(worker, tmp_path, monkeypatch):
    monkeypatch.setattr("campaign.jobs.worker.STOP_SECONDS", 0.1)
    future = running.submit(worker, partial(work.until, tmp_path / "a", reports=False))
    wait_for((tmp_path / "a.begun").exists, 90)
    worker.stop()
    assert isinstance(future.exception(0), Died)
