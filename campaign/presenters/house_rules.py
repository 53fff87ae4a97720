"""The kinds of house rule. Each is a control for a Storyteller, and plain words for a player.

A `field` is the dotted path that the control posts, such as `options.story_cap`.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

from campaign.words.translation import Text


@dataclass(frozen=True)
class Choice:
    template: ClassVar = "campaigns/house_rules/choice.html"

    field: str
    label: Text
    choices: Mapping[str, Text]
    value: str
    help: Text = ""


def either(field: str, label: Text, off: Text, on: Text, value: bool, help: Text = "") -> Choice:
    return Choice(field, label, {"false": off, "true": on}, "true" if value else "false", help)


@dataclass(frozen=True)
class Amount:
    template: ClassVar = "campaigns/house_rules/amount.html"

    field: str
    label: Text
    value: int | None
    low: int
    high: int
    help: Text = ""
    blank: Text = ""  # what a player reads for None


@dataclass(frozen=True)
class Lines:
    template: ClassVar = "campaigns/house_rules/lines.html"

    field: str
    label: Text
    values: Sequence[str]
    help: Text = ""


@dataclass(frozen=True)
class Heading:
    template: ClassVar = "campaigns/house_rules/heading.html"

    label: Text


@dataclass(frozen=True)
class OwnLayout:
    """Rules that a template of the system's lays out, given `seat` and `options`."""

    template: str


HouseRule = Choice | Amount | Lines | Heading | OwnLayout
