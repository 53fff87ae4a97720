import os
import shutil

import django.conf
import pytest
from django.utils import translation
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """Where every program is installed, a skip is a test that silently stopped running."""
    report = yield
    if report.skipped and not hasattr(report, "wasxfail") and os.environ.get("BRINK_NO_SKIPS"):
        report.outcome = "failed"
        report.longrepr = f"No test may be skipped here. {report.longrepr[2]}"
    return report


@pytest.fixture(autouse=True)
def no_pause_is_left():
    """A pause is a file, so no rollback ends it, and the next test's campaign may have its id."""
    yield
    shutil.rmtree(django.conf.settings.DATA_DIR / "pauses", ignore_errors=True)


@pytest.fixture(autouse=True)
def no_language_is_left():
    """The test client leaves its last request's language active."""
    yield
    translation.deactivate()


@pytest.fixture
def server(transactional_db):
    """The address of a real server, streams included, that shares this process and database."""
    from tests.serving import running_server

    with running_server() as url:
        yield url
