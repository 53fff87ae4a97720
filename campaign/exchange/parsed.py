"""A character as read from a file, before it is fitted to a campaign."""

import datetime
from dataclasses import dataclass, field
from typing import Annotated, Literal

from campaign.presenters.storyteller.labels import trait_label
from campaign.words.translation import Text
from sanity_rules.bases import BaseSheet
from sanity_rules.bounds import Characters
from sanity_rules.storyteller.person import Person

Source = Literal["brink", "foundry"]


@dataclass(frozen=True)
class Question:
    """A rating that the file lacks. Until it is answered, the sheet holds `suggested`."""

    trait: str
    low: int
    high: int
    suggested: int

    @property
    def label(self) -> Text:
        return trait_label(self.trait)


@dataclass(frozen=True)
class Referent:
    """What a key on a sheet stood for in the campaign that it came from."""

    name: Annotated[str, Characters(100)]
    form: Annotated[str, Characters(100)] = ""  # a horror's

    def __str__(self) -> str:
        return f"{self.name} ({self.form})" if self.form else self.name


Names = dict[str, dict[str, Referent]]  # by collection, and then by key


@dataclass(frozen=True)
class ParsedCharacter:
    source: Source
    name: str
    sheet: BaseSheet | Person  # a system's whole sheet, or a part that several systems share
    system: str | None = None
    standing: str = "draft"
    stays_with_player: bool = False
    date: datetime.date | None = None
    names: Names = field(default_factory=dict)
    missing: list[Question] = field(default_factory=list)
    not_carried: list[str] = field(default_factory=list)
