"""Slow odds, with a real child process."""

from functools import partial

import pytest

from benchmarks.caches import forget_odds
from campaign.jobs import odds, running
from campaign.jobs.odds import Pending, work_out
from campaign.jobs.worker import Worker
from sanity_rules.odds.refusals import TooManySteps
from tests.campaign.jobs import work
from tests.processes import wait_for


@pytest.fixture
def submitted(settings, monkeypatch):
    """What reaches the worker. No odds count as quick, and no page waits for any."""
    settings.JOBS_INLINE = False
    worker, tasks = Worker(max_tasks=4, uses_django=False, idle_seconds=60), []
    submit = worker.submit
    monkeypatch.setattr(worker, "submit", lambda task: (tasks.append(task), submit(task)))
    monkeypatch.setattr(running, "ODDS", worker)
    monkeypatch.setattr(odds, "CPU_SECONDS", -1)
    monkeypatch.setattr(odds, "WAIT_SECONDS", 0)
    odds.renew_allowance()
    forget_odds()
    yield tasks
    worker.stop()
    monkeypatch.undo()
    odds.renew_allowance()


def ready(page):
    return wait_for(lambda: "Working out the odds" not in (text := page()) and text, 90)


def test_slow_odds_are_worked_out_once_and_outdated_ones_are_stopped(submitted, tmp_path):
    old, new = (partial(work.slow_odds, tmp_path / name) for name in "ab")
    wait_for(lambda: work_out(old, slot=1) == work_out(old, slot=2) == Pending(0.25), 90)
    assert len(submitted) == 1

    (tmp_path / "b").touch()
    wait_for(lambda: work_out(new, slot=1) == "finished")
    assert len(submitted) == 2


def test_a_refusal_is_kept_like_any_result(submitted):
    refused = partial(work.intricate_odds)
    for _ in range(2):
        with pytest.raises(TooManySteps) as error:
            wait_for(lambda: work_out(refused, slot=1) is None, 90)
        assert error.value.limit == 7
    assert len(submitted) == 1


def test_odds_that_find_the_queue_full_are_started_by_a_later_page(submitted, tmp_path):
    slow = [partial(work.slow_odds, tmp_path / str(number)) for number in range(5)]
    assert all(isinstance(work_out(each, slot=each), Pending) for each in slow)
    for number in range(5):
        (tmp_path / str(number)).touch()
    wait_for(lambda: work_out(slow[-1], slot=slow[-1]) == "finished", 90)


def test_the_planner_shows_progress_and_a_search_starts_nothing(game, ada, deep_one, request):
    game.storyteller.post("forecast:add_encounter", entity=deep_one.pk)
    planner = partial(game.storyteller.reads, "forecast:planner")
    at_once = planner()
    submitted = request.getfixturevalue("submitted")

    address = game.storyteller.url("forecast:planner")
    searched = game.storyteller.client.get(address, {"q": "deep"}, headers={"HX-Trigger": "seek"})
    assert f'id="horror-{deep_one.pk}"' in searched.text
    assert 'id="forecast"' not in searched.text
    assert submitted == []
    assert "Working out the odds" in planner()
    assert ready(planner) == at_once
    assert len(submitted) == 1


def test_a_downtime_shows_progress_and_then_the_same_odds(game, ada, request):
    game.storyteller.edit(ada, "mind.current", 2)
    game.storyteller.post("downtime:open", length=3, start=str(game.campaign.today))
    page = partial(game.player.reads, "downtime:current")
    at_once = page()
    submitted = request.getfixturevalue("submitted")

    assert "Working out the odds" in page()
    assert ready(page) == at_once
    assert len(submitted) == 1


def test_quick_odds_never_leave_the_page_thread(submitted, monkeypatch, game, ada, deep_one):
    monkeypatch.setattr(odds, "CPU_SECONDS", 60)
    game.storyteller.post("forecast:add_encounter", entity=deep_one.pk)
    assert "Exact, from the sheets" in game.storyteller.reads("forecast:planner")
    assert submitted == []
