"""A sheet with its derived figures, as pages show it."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from typing import Annotated

from sanity_rules.bases import BaseView
from sanity_rules.sanity.follow_ups import FollowUp, offered
from sanity_rules.sanity.mind import Derangement, Mind, State
from sanity_rules.sanity.rulings import can_bring_back
from sanity_rules.sanity.sheet import LORE, SanityTable, Sheet
from sanity_rules.secrecy import Secret
from sanity_rules.storyteller.person import Person
from sanity_rules.storyteller.view import Layout


class Grip(StrEnum):
    """What a player is told in place of the numbers, where Sanity is hidden."""

    STEADY = "steady"
    FRAYED = "frayed"
    SLIPPING = "slipping"


@dataclass(frozen=True, slots=True)
class ActiveDerangement:
    """A Derangement that has not been worked off."""

    key: str
    derangement: Derangement
    penalty: int
    until: date | None  # while its episode runs
    is_over: bool  # Its episode is, or it never had one.


@dataclass(frozen=True, slots=True)
class View(BaseView):
    person: Person
    layout: Layout
    mind: Mind
    state: State
    grip: Grip
    crossed: int
    ceiling: Annotated[int | None, Secret.MIND]
    shaken_penalty: int
    shaken_turns: int
    derangements: tuple[ActiveDerangement, ...]
    can_bring_back: Annotated[bool | None, Secret.STORYTELLER]
    follow_ups: Annotated[tuple[FollowUp, ...] | None, Secret.STORYTELLER]

    @property
    def lasting(self) -> dict[str, Derangement]:
        """Those that therapy can go to, now or once their episode is over, by key."""
        return {each.key: each.derangement for each in self.derangements}


def grip(mind: Mind) -> Grip:
    """Three broad bands against Base, too coarse to count dots by."""
    if mind.current * 4 >= mind.base * 3:
        return Grip.STEADY
    return Grip.FRAYED if mind.current * 5 > mind.base * 2 else Grip.SLIPPING


def view(sheet: Sheet, table: SanityTable) -> View:
    mind, options = sheet.mind, table.options
    running, penalties = mind.running(table.today), mind.insane_penalties(table.today)
    active = [
        ActiveDerangement(
            key,
            each,
            penalties.get(key, 0),
            until=running[key].end if key in running else None,
            is_over=not each.episode or each.episode.is_over(table.today),
        )
        for key, each in mind.derangements.items()
        if not each.worked_off
    ]
    return View(
        person=sheet.person,
        layout=Layout(sheet.person, LORE, options.mythos),
        mind=mind,
        state=mind.state(table.today),
        grip=grip(mind),
        crossed=sheet.crossed(options),
        ceiling=sheet.ceiling(options),
        shaken_penalty=mind.shaken_penalty,
        shaken_turns=max((shaken.turns for shaken in mind.shaken), default=0),
        derangements=tuple(sorted(active, key=lambda each: (each.derangement.since, each.key))),
        can_bring_back=can_bring_back(mind, options),
        follow_ups=offered(sheet, options),
    )
