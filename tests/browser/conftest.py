"""Real browsers against the real server.

    def test_something(phone, laptop):
        player = phone(ben, "/campaigns/1/")
        storyteller = laptop(ada)

Each call opens a Playwright page with cookies of its own, signed in as that user, or as nobody for
None. Paths are relative to the server, which runs in this process, so `monkeypatch` reaches it.
"""

import os
import shutil
from functools import partial

import pytest
from django.conf import settings
from django.db import connections
from django.test import Client
from playwright.sync_api import expect, sync_playwright

from tests.game import Game

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1280, "height": 800}}
PATIENCE = 20_000  # milliseconds; only a failing test, or a very busy machine, waits so long
REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation", (event) =>
    console.error(`CSP refused ${event.violatedDirective}: ${event.blockedURI}`))"""


@pytest.fixture(scope="package")
def chromium(django_db_setup):
    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, BROWSERS)), None)
    if not path:
        pytest.skip("Browser tests need Chromium on PATH, or its path in CHROMIUM.")
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        # Playwright keeps an event loop on this thread, which Django mistakes for async code.
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
        expect.set_options(timeout=PATIENCE)
        browser = playwright.chromium.launch(executable_path=path)
        yield browser
        browser.close()
        connections.close_all()


@pytest.fixture
def game(server, monkeypatch):
    return Game(monkeypatch)


@pytest.fixture
def browser_faults():
    """Script errors, policy violations and 500s. A test that expects one removes it."""
    faults = []
    yield faults
    assert faults == []


@pytest.fixture
def open_browser(chromium, server, browser_faults):
    """`open_browser(user, path, **options)`, with the options of Playwright's `new_context`."""
    contexts = []

    def note_console(message):
        # Chromium and htmx both log every refusal and lost connection, which tests cause at will.
        expected = message.text.startswith(("Failed to load resource", "Response Status", "htmx:"))
        if message.type == "error" and not expected:
            browser_faults.append(message.text)

    def note_response(response):
        is_fault = response.status >= 500 and response.status != 502  # only a test's proxy says 502
        if is_fault or (response.status == 404 and "/static/" in response.url):
            browser_faults.append(f"{response.status} from {response.url}")

    def open_browser(user=None, path="/", **options):
        context = chromium.new_context(base_url=server, **options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE)
        context.add_init_script(REPORT_VIOLATIONS)
        context.on("weberror", lambda fault: browser_faults.append(str(fault.error)))
        context.on("console", note_console)
        context.on("response", note_response)
        if user is not None:
            client = Client()
            client.force_login(user)
            name = settings.SESSION_COOKIE_NAME
            context.add_cookies(
                [{"name": name, "value": client.cookies[name].value, "url": server}]
            )
        page = context.new_page()
        page.goto(path)
        return page

    yield open_browser
    for context in contexts:
        context.close()


@pytest.fixture
def phone(open_browser):
    return partial(open_browser, **PHONE)


@pytest.fixture
def laptop(open_browser):
    return partial(open_browser, **LAPTOP)
