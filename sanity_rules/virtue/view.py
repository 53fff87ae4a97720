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
from sanity_rules.virtue.permanent import Quote, quote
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
class View(BaseView):
    person: Person
    layout: Layout
    mind: Annotated[Mind, Secret.MIND]
    state: Annotated[State, Secret.MIND]
    lore: int
    starting_sanity: int
    derangements: Annotated[tuple[tuple[str, Derangement], ...], Secret.MIND]
    collapse: Annotated[Passes, Secret.MIND]
    meditation: Annotated[Trial, Secret.MIND]
    meditated_today: bool
    quote: Annotated[Quote, Secret.MIND]


def view(sheet: Sheet, table: VirtueTable) -> View:
    mind = sheet.mind
    carried = sorted(mind.carried.items(), key=lambda row: (row[1].since, len(row[0]), row[0]))
    return View(
        person=sheet.person,
        layout=Layout(sheet.person, LORE),
        mind=mind,
        state=state(mind),
        lore=sheet.lore,
        starting_sanity=sheet.starting_sanity,
        derangements=tuple(carried),
        collapse=collapse_roll(sheet, table.options),
        meditation=meditation_roll(sheet, table.options),
        meditated_today=mind.meditated == table.today,
        quote=quote(sheet),
    )
