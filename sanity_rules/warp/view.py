"""A sheet with its derived figures, as pages show it."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from typing import Annotated

from sanity_rules.bases import BaseView
from sanity_rules.secrecy import Secret
from sanity_rules.warp.madness import is_last_die
from sanity_rules.warp.sheet import Person, Sheet, Trait


class State(StrEnum):
    WHOLE = "whole"
    CRACKED = "cracked"
    BROKEN = "broken"  # a Trait is fully cracked, and not just by being a fringe power
    INSANE = "insane"


def state(sheet: Sheet) -> State:
    if sheet.is_lost:
        return State.INSANE
    if any(not (crack.is_fringe or sheet.sound_dice(crack.trait)) for crack in sheet.mind.cracks):
        return State.BROKEN
    return State.CRACKED if sheet.mind.cracks else State.WHOLE


@dataclass(frozen=True, slots=True)
class CrackView:
    horror: str  # its key, for which a page prints the horror's name or alias
    since: date
    cause: str
    is_fringe: bool


@dataclass(frozen=True, slots=True)
class TraitDamage:
    cracks: tuple[CrackView, ...]
    cracked_dice: int
    is_last_die: bool


@dataclass(frozen=True, slots=True)
class MindView:
    madness: int
    margin: int
    state: State
    damage: dict[str, TraitDamage]  # by the key of each Trait


@dataclass(frozen=True, slots=True)
class View(BaseView):
    person: Person
    traits: dict[str, Trait]  # the central one first
    mind: Annotated[MindView | None, Secret.MIND]


def view(sheet: Sheet) -> View:
    traits = sheet.traits_in_order
    damage = {key: _damage(sheet, key) for key in traits}
    mind = MindView(sheet.mind.madness, sheet.margin, state(sheet), damage)
    return View(sheet.person, traits, mind)


def _damage(sheet: Sheet, key: str) -> TraitDamage:
    cracks = (CrackView(c.horror, c.since, c.cause, c.is_fringe) for c in sheet.cracks_in(key))
    return TraitDamage(tuple(cracks), sheet.cracked_dice(key), is_last_die(sheet, key))
