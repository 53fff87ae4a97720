"""A character as read from a file, before any campaign has taken it in."""

import datetime
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Question:
    """A rating that the file lacks. Until it is answered, the sheet holds `suggested`."""

    trait: str
    low: int
    high: int
    suggested: int


@dataclass(frozen=True)
class ParsedCharacter:
    source: str  # "brink" or "foundry"
    name: str
    sheet: Any  # a system's whole sheet, or a part that several systems share
    system: str | None = None
    standing: str = "draft"
    stays_with_player: bool = False
    date: datetime.date | None = None
    missing: list[Question] = field(default_factory=list)
    not_carried: list[str] = field(default_factory=list)
