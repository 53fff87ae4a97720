import logging
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaign.campaigns import locking
from campaign.care import pauses
from campaign.server.application import THREADS
from campaign.server.logs import LeaveOutCare
from tests.devices import Phone
from tests.game import Game


def test_a_pause_writes_nothing_to_the_database(game):
    with CaptureQueriesContext(connection) as queries:
        token = game.player.post("care:pause").text
    assert all(query["sql"].startswith("SELECT") for query in queries)
    assert f'data-token="{token}"' in game.other.get("play:table").text
    assert game.other.get("care:pause").text == token != ""


def test_a_storyteller_ends_only_the_pause_that_they_saw(game):
    first = game.player.post("care:pause").text
    second = game.other.post("care:pause").text
    game.player.refusal("care:resume", token=second)
    assert game.storyteller.post("care:resume", token=first).text == second
    assert game.storyteller.post("care:resume", token=second).text == ""
    assert not pauses.current(game.campaign.pk)


def test_a_pause_reaches_everyone_while_every_thread_waits_for_the_lock(server, monkeypatch):
    game = Game(monkeypatch)
    waiting = threading.Semaphore(0)

    def phone(visitor):
        return closing(Phone(server, visitor.client.cookies["sessionid"].value))

    def change():
        with phone(game.storyteller) as stuck:
            return stuck.post(game.storyteller.url("play:next_turn")).status

    def announced(*args):
        waiting.release()
        return locking.locked(*args)

    monkeypatch.setattr("campaign.campaigns.changing.locked", announced)
    with (
        phone(game.player) as player,
        phone(game.other) as other,
        other.stream(game.campaign.pk) as events,
        ThreadPoolExecutor(THREADS) as pool,
    ):
        assert next(events) == ("ping", ".")
        with game.locked():
            changes = [pool.submit(change) for _ in range(THREADS)]
            assert all(waiting.acquire(timeout=20) for _ in changes)
            token = player.post(game.player.url("care:pause")).text
            assert next(events) == ("ping", token)
            assert not any(each.done() for each in changes)
        assert [each.result() for each in changes] == [200] * THREADS


@pytest.mark.parametrize("logger", ["uvicorn.access", "django.server"])
def test_the_request_log_leaves_care_out(logger):
    (handler,) = (each for each in logging.root.handlers if each.name == "console")
    assert any(isinstance(each, LeaveOutCare) for each in handler.filters)

    def is_logged(path):
        line = {"name": logger, "msg": '%s - "POST %s"', "args": ("192.0.2.7", path)}
        return bool(handler.filter(logging.makeLogRecord(line)))

    assert is_logged("/campaigns/3/clock/turn/")
    assert not any(is_logged(f"/campaigns/3/care/{rest}") for rest in ("", "add/", "pause/"))
