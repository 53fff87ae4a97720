"""Pages that wait for heavy work, and go on by themselves when it is done."""

import threading

import pytest
from axe_playwright_python.sync_playwright import Axe
from django.db import connection
from playwright.sync_api import expect

from benchmarks.caches import forget_odds
from campaign.jobs import odds
from campaign.jobs.worker import Worker
from tests.game import Game, mortal


@pytest.fixture
def go_on(monkeypatch):
    """Heavy work stands at 40% until this is called."""
    gate, threads, run = threading.Event(), [], Worker.submit

    def slowly(worker, task):
        task.report(0.4)
        gate.wait()
        run(worker, task)
        connection.close()

    def submit(worker, task):
        threads.append(threading.Thread(target=slowly, args=(worker, task)))
        threads[-1].start()
        return task.future

    monkeypatch.setattr(Worker, "submit", submit)
    yield gate.set
    gate.set()
    for thread in threads:
        thread.join()


def test_a_long_export_shows_its_progress_and_then_downloads(laptop, monkeypatch, go_on):
    game = Game(monkeypatch)
    page = laptop(game.storyteller.user, game.storyteller.url("campaigns:house_rules"))
    page.get_by_role("link", name="Export the campaign").click()
    expect(page.get_by_role("progressbar")).to_have_attribute("value", "0.4")
    assert Axe().run(page).response["violations"] == []

    with page.expect_download() as download:
        go_on()
    assert download.value.path().read_bytes().startswith(b"PK")
    expect(page.get_by_text("Your file is ready")).to_be_visible()


def test_the_planner_can_be_searched_while_its_odds_are_worked_out(
    phone, monkeypatch, settings, go_on
):
    game = Game(monkeypatch)
    game.character("Ben", mortal(willpower=3), game.player)
    horror = game.horror("Deep One", factor="1/6", schedule=1)
    game.storyteller.post("forecast:add_encounter", entity=horror.pk)
    forget_odds()
    settings.JOBS_INLINE = False
    monkeypatch.setattr(odds, "CPU_SECONDS", -1)
    page = phone(game.storyteller.user, game.storyteller.url("forecast:planner"))
    expect(page.get_by_label("Working out the odds")).to_have_attribute("value", "0.4")
    assert Axe().run(page).response["violations"] == []
    page.get_by_label("Add a horror").fill("deep")
    page.wait_for_url("**q=deep**")

    settings.JOBS_INLINE = True
    go_on()
    expect(page.locator(".fates")).to_contain_text("Permanently Insane")
    expect(page.get_by_role("progressbar")).to_have_count(0)
    expect(page.get_by_label("Add a horror")).to_have_value("deep")
    expect(page.get_by_role("button", name="Add Deep One")).to_be_visible()
