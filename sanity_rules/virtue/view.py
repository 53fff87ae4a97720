"""A sheet with its derived figures, as pages show it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from sanity_rules.bases import BaseView
from sanity_rules.secrecy import Secret
from sanity_rules.storyteller.person import Person
from sanity_rules.storyteller.pool import Passes
from sanity_rules.storyteller.view import Layout
from sanity_rules.virtue.calm import meditation_roll
from sanity_rules.virtue.check import collapse_roll
from sanity_rules.virtue.mind import Derangement, Mind
from sanity_rules.virtue.quote import Quote, quote
from sanity_rules.virtue.sheet import LORE, Sheet, VirtueTable
from sanity_rules.virtue.trial import Trial


class State(StrEnum):
    STEADY = "steady"
    WORN = "worn"  # short of Temporary Sanity
    DERANGED = "deranged"  # for some scenes
    COLLAPSED = "collapsed"  # with no Temporary Sanity; as an outcome, a Permanent point is lost
    LOST = "lost"


def state(mind: Mind) -> State:
    if mind.is_lost:
        return State.LOST
    if mind.started and not mind.temporary:
        return State.COLLAPSED
    if any(not each.is_permanent for each in mind.derangements.values()):
        return State.DERANGED
    return State.WORN if mind.missing else State.STEADY


@dataclass(frozen=True, slots=True)
class MindView:
    permanent: int
    temporary: int
    state: State
    derangements: dict[str, Derangement]  # by key, the oldest first
    collapse: Passes
    meditation: Trial
    meditated_today: bool
    quote: Quote

    @property
    def lasting(self) -> dict[str, Derangement]:
        """Those that therapy can go to, by key."""
        return {key: each for key, each in self.derangements.items() if each.is_permanent}


@dataclass(frozen=True, slots=True)
class View(BaseView):
    person: Person
    layout: Layout
    lore: int
    starting_sanity: int
    mind: Annotated[MindView | None, Secret.MIND]


def view(sheet: Sheet, table: VirtueTable) -> View:
    return View(
        person=sheet.person,
        layout=Layout(sheet.person, LORE),
        lore=sheet.lore,
        starting_sanity=sheet.starting_sanity,
        mind=_mind_view(sheet, table),
    )


def _mind_view(sheet: Sheet, table: VirtueTable) -> MindView:
    mind = sheet.mind
    carried = sorted(mind.carried.items(), key=lambda row: (row[1].since, len(row[0]), row[0]))
    return MindView(
        permanent=mind.permanent,
        temporary=mind.temporary,
        state=state(mind),
        derangements=dict(carried),
        collapse=collapse_roll(sheet, table.options),
        meditation=meditation_roll(sheet, table.options),
        meditated_today=mind.meditated == table.today,
        quote=quote(sheet),
    )
