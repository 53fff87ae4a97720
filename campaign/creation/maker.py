"""What each system gives to the pages that make a character."""

import tomllib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from pathlib import Path
from random import Random
from typing import Generic

from markupsafe import Markup

from campaign.campaigns.stored import Document
from campaign.words.translation import Text
from sanity_rules.action import O, S
from sanity_rules.bases import BaseOptions, BaseSheet

SHIPPED = Path(__file__).parent / "shipped"


@dataclass(frozen=True)
class Step(Generic[S, O]):
    """One page of the guided way. A random character is a blank one with every step filled."""

    key: str
    title: Text
    help: Text
    fill: Callable[[S, O, Random], S]  # It keeps whatever has been chosen already.
    points: Callable[[S, O], Markup] | None = None  # what is left to spend


@dataclass(frozen=True)
class Outline:
    """All that may be told of a sheet to someone who cannot read it: no notes, and no mind."""

    concept: str
    strengths: Sequence[str]
    weapons: Sequence[str]


@dataclass(frozen=True)
class Maker(Generic[S, O]):
    file: str  # the name of its shipped files, and of the template of its steps
    notes: str  # the dotted path of the sheet's notes
    steps: Sequence[Step[S, O]]
    outline: Callable[[S, O], Outline]
    points_left: Callable[[S, O], Sequence[int]]  # in each budget; negative if it is overspent
    # A ready-made sheet under a campaign's own options, given its entry in the file.
    fit: Callable[[S, O, Document], S] | None = None


AnyMaker = Maker[BaseSheet, BaseOptions]


@cache
def maker_of(system_key: str) -> AnyMaker:
    maker: AnyMaker = import_module(f"campaign.creation.systems.{system_key}").MAKER
    return maker


@cache
def shipped(name: str) -> Document:
    """A data file, read when it is first needed. Callers must not change it."""
    return tomllib.loads((SHIPPED / f"{name}.toml").read_text(encoding="utf-8"))


def tables(name: str) -> Document:
    """The lists from which a system's random characters are drawn."""
    return shipped(f"{name}_tables")
