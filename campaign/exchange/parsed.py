"""A character as read from a file, before it is fitted to a campaign."""

import datetime
from dataclasses import dataclass, field
from typing import Literal

from sanity_rules.bases import BaseSheet
from sanity_rules.storyteller.person import Person

Source = Literal["brink", "foundry"]


@dataclass(frozen=True)
class Question:
    """A rating that the file lacks. Until it is answered, the sheet holds `suggested`."""

    trait: str
    low: int
    high: int
    suggested: int


@dataclass(frozen=True)
class ParsedCharacter:
    source: Source
    name: str
    sheet: BaseSheet | Person  # a system's whole sheet, or a part that several systems share
    system: str | None = None
    standing: str = "draft"
    stays_with_player: bool = False
    date: datetime.date | None = None
    missing: list[Question] = field(default_factory=list)
    not_carried: list[str] = field(default_factory=list)
