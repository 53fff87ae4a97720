"""How dangerous each of many horrors is to one party, in a word."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from sanity_rules.action import AnyTable, Horror
from sanity_rules.bases import BaseRating, BaseSheet
from sanity_rules.odds.encounter import anyone, encounter_odds, plainest
from sanity_rules.system import AnySystem

SOMETIMES, OFTEN = 0.1, 0.5


class Level(StrEnum):
    HARMLESS = "harmless"  # nobody need roll
    MILD = "mild"
    RISKY = "risky"  # someone sometimes comes to the serious outcome, or worse
    GRAVE = "grave"  # someone often does
    DEADLY = "deadly"  # someone often comes to the last outcome


@dataclass(frozen=True, slots=True)
class Danger:
    level: Level
    serious: float = 0  # the chance that anyone comes to the serious outcome or worse


def danger_of(
    system: AnySystem, party: Sequence[BaseSheet], horror: Horror[BaseRating], table: AnyTable
) -> Danger:
    """In one encounter, in which everyone makes the plainest choice."""
    encounter = system.encounter(horror)
    odds = [
        encounter_odds(system, plainest(encounter, sheet, table), sheet, table)
        for sheet in party
        if not encounter.exemptions(sheet, table)
    ]
    if not odds:
        return Danger(Level.HARMLESS)
    serious = anyone(odds, system.serious_outcome)
    if anyone(odds, system.outcomes[-1]) >= OFTEN:
        return Danger(Level.DEADLY, serious)
    if serious >= OFTEN:
        return Danger(Level.GRAVE, serious)
    return Danger(Level.RISKY if serious >= SOMETIMES else Level.MILD, serious)


def dangers(
    system: AnySystem,
    party: Sequence[BaseSheet],
    horrors: Sequence[Horror[BaseRating]],
    table: AnyTable,
    on_progress: Callable[[float], None],
) -> list[Danger]:
    found = []
    for done, horror in enumerate(horrors):
        on_progress(done / len(horrors))
        found.append(danger_of(system, party, horror, table))
    return found
