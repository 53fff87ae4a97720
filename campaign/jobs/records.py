"""A watched job's folder: its upload, its progress, its outcome and its download.

These are files rather than rows so that every process can read them, whatever transaction the job
is in, and so that progress never takes SQLite's write lock.
"""

import shutil
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from django.conf import settings
from filelock import FileLock, Timeout
from pydantic import TypeAdapter

KEEP_SECONDS = 60 * 60
KEEP_FOR_EACH_USER = 3


@dataclass(frozen=True)
class Done:
    """What a job returns."""

    location: str = ""  # where its user is sent, if not back
    message: str = ""
    download_as: str = ""  # the name for `Job.download`, if the job wrote one


@dataclass(frozen=True)
class Status:
    title: str
    back: str  # the page that it was started from
    done: Done | None = None
    failure: str = ""
    if_interrupted: str = ""

    @property
    def has_ended(self) -> bool:
        return bool(self.done or self.failure)


_STATUS = TypeAdapter(Status)


@dataclass(frozen=True)
class Job:
    folder: Path

    @classmethod
    def of(cls, user_id: int, key: str) -> "Job":
        return cls(settings.DATA_DIR / "jobs" / str(user_id) / key)

    @property
    def upload(self) -> Path:
        return self.folder / "upload"

    @property
    def download(self) -> Path:
        return self.folder / "download"

    def claim(self) -> FileLock | None:
        """The lock that its server holds until the job ends, or that server dies."""
        lock = FileLock(self.folder / "lock", thread_local=False)
        try:
            lock.acquire(blocking=False)
        except Timeout:
            return None
        return lock

    def is_under_way(self) -> bool:
        if lock := self.claim():
            lock.release()
        return lock is None

    def status(self) -> Status | None:
        for name in ("ended.json", "started.json"):
            with suppress(OSError, ValueError):  # It is missing, or half written.
                return _STATUS.validate_json((self.folder / name).read_bytes())
        return None

    def set_status(self, status: Status) -> None:
        ended, started = self.folder / "ended.json", self.folder / "started.json"
        if not status.has_ended:
            ended.unlink(missing_ok=True)
            (self.folder / "progress").unlink(missing_ok=True)
        (ended if status.has_ended else started).write_bytes(_STATUS.dump_json(status))

    def progress(self) -> float | None:
        try:
            return float((self.folder / "progress").read_text())
        except (OSError, ValueError):
            return None

    def set_progress(self, share: float) -> None:
        with suppress(OSError):
            (self.folder / "progress").write_text(f"{share:.3f}")

    def remove(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)


def jobs_of(user_id: int) -> list[Job]:
    return [Job(folder) for folder in settings.DATA_DIR.glob(f"jobs/{user_id}/*")]


def remove_old_jobs() -> None:
    """Those that ended over an hour ago, and all but each user's latest few."""
    for user in settings.DATA_DIR.glob("jobs/*"):
        with suppress(FileNotFoundError):  # Another process is doing the same.
            ages = sorted((time.time() - each.stat().st_mtime, each) for each in user.iterdir())
            for place, (age, folder) in enumerate(ages):
                is_old = age > KEEP_SECONDS or place >= KEEP_FOR_EACH_USER
                if is_old and not Job(folder).is_under_way():
                    Job(folder).remove()
