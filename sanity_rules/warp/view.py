"""A sheet with its derived figures, as pages show it."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from typing import Annotated

from sanity_rules.bases import BaseView
from sanity_rules.secrecy import Secret
from sanity_rules.warp.madness import is_last_die
from sanity_rules.warp.sheet import CENTRAL, Person, Sheet, Trait


class State(StrEnum):
    WHOLE = "whole"
    CRACKED = "cracked"
    BROKEN = "broken"  # a Trait is fully cracked
    INSANE = "insane"


def state(sheet: Sheet) -> State:
    if sheet.is_lost:
        return State.INSANE
    if not all(map(sheet.sound_dice, sheet.traits)):
        return State.BROKEN
    return State.CRACKED if sheet.mind.cracks else State.WHOLE


@dataclass(frozen=True, slots=True)
class Cracked:
    """A crack for a page, which prints the horror's name or alias and never this key."""

    horror: str
    since: date
    cause: str
    is_fringe: bool


@dataclass(frozen=True, slots=True)
class Row:
    key: str
    trait: Trait
    cracks: Annotated[tuple[Cracked, ...], Secret.MIND]
    cracked_dice: Annotated[int, Secret.MIND]
    is_last_die: Annotated[bool, Secret.MIND]

    @property
    def is_central(self) -> bool:
        return self.key == CENTRAL


@dataclass(frozen=True, slots=True)
class View(BaseView):
    person: Person
    started: bool
    traits: tuple[Row, ...]  # the central one first
    madness: Annotated[int, Secret.MIND]
    margin: Annotated[int, Secret.MIND]
    state: Annotated[State, Secret.MIND]


def view(sheet: Sheet) -> View:
    rows = tuple(
        Row(
            key,
            sheet.traits[key],
            tuple(Cracked(c.horror, c.since, c.cause, c.is_fringe) for c in sheet.cracks_in(key)),
            sheet.cracked_dice(key),
            is_last_die(sheet, key),
        )
        for key in (CENTRAL, *sheet.sides)
    )
    return View(sheet.person, sheet.started, rows, sheet.mind.madness, sheet.margin, state(sheet))
