"""What an undo means for waiting rolls, and for the time that has passed since."""

from dataclasses import replace

from campaign.campaigns.access import Seat
from campaign.characters import ledger, records
from campaign.characters.models import Entry
from campaign.play import clock, prompts
from campaign.play.transitions import Ending
from sanity_rules.bases import BaseSheet
from sanity_rules.procedure import Procedure
from sanity_rules.system import Moment

MOMENTS: dict[type, Moment] = {
    clock.TurnBegan: Moment.TURN,
    clock.SceneEnded: Moment.SCENE_END,
    clock.SessionBegan: Moment.SESSION_START,
    clock.SessionEnded: Moment.SESSION_END,
    clock.StoryEnded: Moment.STORY_END,
}


def withdraw_calls(seat: Seat, entries: list[Entry], **signal: object) -> None:
    """An undone entry takes back the rolls that it called: a story's award, a power's stress."""
    calls = {entry.key for entry in entries if entry.is_cause}
    for prompt in seat.campaign.prompts.filter(call__in=calls).order_by("-pk"):
        prompts.dismiss(seat, prompt, Ending.UNDONE)


def pass_time_again(seat: Seat, asked: Entry, entries: list[Entry], **signal: object) -> None:
    """Undoing last story's roll unwinds the story's end on that sheet, yet the story is over."""
    for entry in entries:
        if entry == asked or entry.character_id is None or entry.topic != clock.TIME.topic:
            continue
        moves = seat.campaign.entries.filter(key=entry.key, character=None, pk__lt=entry.pk)
        if move := moves.filter(topic=entry.topic, undone=False).order_by("pk").last():
            character = seat.campaign.characters.get(pk=entry.character_id)
            passing = _passing(seat, move, character.sheet)
            ledger.run(seat.under(move.key), character, passing, replace(clock.TIME, on=move.date))


def _passing(seat: Seat, move: Entry, sheet: BaseSheet) -> Procedure[BaseSheet]:
    [fact] = map(records.load, move.trace)
    table = replace(seat.table, today=move.date)
    if isinstance(fact, clock.DateSet):
        return seat.system.pass_days(sheet, fact.was, table)
    return seat.system.mark(sheet, MOMENTS[type(fact)], table)
