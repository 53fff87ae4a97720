import gc
import os
import shutil

import django.conf
import pytest
from django.utils import translation
from hypothesis import settings

from tests import postgres as cluster
from tests import scheduling
from tests.prepared import prepared_once
from tests.processes import Brink

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_modifyitems(config, items):
    for test in items:
        scheduling.mark(test)
    if hasattr(config, "workerinput"):
        items.sort(key=scheduling.turn)


def pytest_collection_finish():
    """Left alone, the garbage collector takes a tenth of a run, going over the same objects."""
    gc.freeze()
    gc.set_threshold(50_000)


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


@pytest.fixture(scope="session")
def empty_data_dir(tmp_path_factory):
    """A data folder with its tables and static files, and nobody in it."""

    def serve(folder):
        with Brink(folder).serve():
            pass

    return prepared_once(tmp_path_factory, "empty", serve)


@pytest.fixture
def empty_brink(empty_data_dir, tmp_path):
    return Brink(shutil.copytree(empty_data_dir, tmp_path / "data"))


@pytest.fixture(scope="session")
def postgres():
    if not cluster.programs():
        pytest.skip("PostgreSQL tests need initdb and pg_ctl.")
    with cluster.running_postgres() as running:
        yield running
