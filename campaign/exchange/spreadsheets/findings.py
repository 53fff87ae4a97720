"""What an import would do with each row, and what the Storyteller can choose about it."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from campaign.bestiary.checking import Value
from campaign.exchange.spreadsheets.snapshots import Snapshot

# A choice is the value of a tick box. These three apply to the whole file.
SKIP_WRONG = "skip-wrong"
RESTORE_ALL = "restore-all"
TAKE_ALL = "take-all"


def skip(row: int) -> str:
    return f"skip-{row}"


def restore(row: int) -> str:
    """Bring back an entry that was deleted after the export."""
    return f"restore-{row}"


def take(row: int, column: str) -> str:
    """Use the file's value, though the bestiary's has changed since the export."""
    return f"take-{row}-{column}"


class Outcome(StrEnum):
    """In the order of the preview."""

    WRONG = "wrong"
    CLASH = "clash"
    CHANGED = "changed"
    NEW = "new"
    DELETED = "deleted"  # in the bestiary, after the export
    STALE = "stale"  # only the bestiary has changed
    UNCHANGED = "unchanged"


class Difference(NamedTuple):
    column: str
    before: Value  # in the bestiary
    after: Value  # in the file
    outcome: Outcome  # changed, clash or stale


class Problem(NamedTuple):
    column: str  # as the file heads it; empty for the whole row
    cause: str


@dataclass(slots=True)
class Finding:
    row: int  # its place among the file's records
    place: str  # such as "Row 7"
    before: Snapshot | None
    after: Snapshot
    was_deleted: bool = False
    differences: list[Difference] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    has_effect: bool = False  # if it is neither wrong nor skipped
    is_skipped: bool = False

    @property
    def outcome(self) -> Outcome:
        if self.problems:
            return Outcome.WRONG
        if self.was_deleted:
            return Outcome.DELETED
        if not self.before:
            return Outcome.NEW
        found = {difference.outcome for difference in self.differences}
        return next((each for each in Outcome if each in found), Outcome.UNCHANGED)

    @property
    def is_new(self) -> bool:
        return self.was_deleted or not self.before

    @property
    def is_saved(self) -> bool:
        return self.has_effect and not (self.problems or self.is_skipped)
