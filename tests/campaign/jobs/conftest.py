import pytest

from campaign.jobs import running
from campaign.jobs.worker import Worker


@pytest.fixture
def worker(settings, monkeypatch, tmp_path):
    """A real child process, for two tasks, in place of the server's own."""
    settings.JOBS_INLINE, settings.DATA_DIR = False, tmp_path
    worker = Worker(max_tasks=2, uses_django=True, idle_seconds=60)
    monkeypatch.setattr(running, "JOBS", worker)
    monkeypatch.setattr(running, "CALLS", worker)
    yield worker
    worker.stop()
