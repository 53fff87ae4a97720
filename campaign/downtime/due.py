"""The month that a character has to resolve next, and what it waits for."""

from dataclasses import dataclass
from typing import Literal

from campaign.characters import records
from campaign.characters.models import Character
from campaign.characters.projection import ShownEntry, show_result
from campaign.downtime.resolving import rolling_of, tome_record
from campaign.downtime.schedule import Schedule
from campaign.play.held import ShownHeld, show_held
from campaign.play.waiting import typing_for
from sanity_rules.dice import RollRecord, Working


@dataclass(slots=True)
class DueMonth:
    stage: str
    months: list[int]  # this one, and those behind it
    # "waiting" is all that a player is told of a month that is the Storyteller's to go on with.
    state: Literal["held_out", "needs_dice", "waiting"] = "held_out"
    result: ShownEntry | None = None
    typing: RollRecord[Working] | None = None
    asks_again: bool = False  # the sheet has changed, and dice already thrown no longer fit
    held: ShownHeld | None = None  # for the Storyteller alone
    later_begun: int = 0  # how many of the months behind it are not held out


def show_due(schedule: Schedule, character: Character) -> DueMonth | None:
    seat, due = schedule.seat, schedule.due(character)
    if not due:
        return None
    row = due[0]
    shown = DueMonth(row.stage, [each.month.number for each in due])
    if not row.under_way:
        return shown
    shown.state, shown.later_begun = "waiting", sum(each.under_way for each in due[1:])
    rolling = rolling_of(seat, row, character)
    if row.held:
        shown.held = show_held(rolling, tome_record(row)) if seat.is_storyteller else None
        return shown
    resolution = rolling.run()
    if row.real_dice and (roll := resolution.awaiting) and (typing := typing_for(rolling, roll)):
        trace = records.of(resolution.trace)
        shown.state, shown.typing = "needs_dice", typing
        shown.asks_again = rolling.dropped_dice
        shown.result = show_result(seat, character, trace, row.tome, tome_record(row))
    return shown
