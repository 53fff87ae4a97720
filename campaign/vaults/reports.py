"""What an import would do, or has done. It is kept in its job's folder."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import TypeAdapter

from campaign.jobs.records import Job
from campaign.vaults.changes import Outcome
from campaign.vaults.reading import Omission


@dataclass(frozen=True)
class Choices:
    folder: str = ""  # put before every path
    for_players: bool = False  # whose text a new note is, if it does not say


@dataclass(frozen=True)
class Line:
    title: str
    path: str
    outcome: Outcome
    key: str = ""  # of its page, once it has one
    remarks: list[str] = field(default_factory=list)


@dataclass
class Report:
    campaign_id: int
    name: str = ""  # of the upload
    choices: Choices = Choices()
    is_done: bool = False
    lines: list[Line] = field(default_factory=list)
    omissions: list[Omission] = field(default_factory=list)
    attachments: int = 0  # that are new or changed

    @property
    def counts(self) -> dict[Outcome, int]:
        counted = Counter(line.outcome for line in self.lines)
        return {outcome: counted[outcome] for outcome in Outcome if counted[outcome]}


_REPORT = TypeAdapter(Report)


def kept_upload(job: Job) -> Path:
    """A job's own upload is deleted as it ends, and a preview's has to wait for a yes."""
    return job.folder / "vault"


def store(job: Job, report: Report) -> None:
    order = list(Outcome)
    report.lines.sort(key=lambda line: order.index(line.outcome))
    (job.folder / "report.json").write_bytes(_REPORT.dump_json(report))


def load(job: Job) -> Report | None:
    with suppress(OSError, ValueError):
        return _REPORT.validate_json((job.folder / "report.json").read_bytes())
    return None
