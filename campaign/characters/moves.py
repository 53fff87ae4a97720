"""The moves of the clock that still stand, and their effect on what an undo brings back."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from django.db.models import Q

from campaign.campaigns import stored
from campaign.campaigns.access import Seat
from campaign.characters import differences, ledger, records
from campaign.characters.chains import chains_of
from campaign.characters.differences import Difference, Path, Paths
from campaign.characters.ledger import EntryDetails
from campaign.characters.models import Character, Entry
from sanity_rules.action import Table
from sanity_rules.bases import BaseSheet
from sanity_rules.procedure import Resolution, play
from sanity_rules.system import Moment


@dataclass(frozen=True)
class Move:
    position: int  # the id of its entry, or of the undo that last brought it back
    entry: Entry
    ends: Moment | tuple[date, date]  # a moment, or the days from one date to another

    def run(self, seat: Seat, sheet: BaseSheet) -> Resolution[BaseSheet]:
        system, options = seat.system, seat.campaign.options
        if isinstance(self.ends, Moment):
            return play(system.mark(sheet, self.ends, Table(options, self.entry.date)), seat.dice)
        since, today = self.ends
        return play(system.pass_days(sheet, since, Table(options, today)), seat.dice)


def move_of(entry: Entry, position: int) -> Move | None:
    """Read off the entry's changes to the clock, if it has any."""
    moved = {change["path"][0]: change for change in entry.changes if not entry.character_id}
    if days := moved.get("today"):
        since, today = date.fromisoformat(days["before"]), date.fromisoformat(days["after"])
        return Move(position, entry, (since, today))
    if session := moved.get("in_session"):
        moment = Moment.SESSION_START if session["after"] else Moment.SESSION_END
        return Move(position, entry, moment)
    # A story's end also resets the scene, and a scene's end the turn.
    moments = {"story": Moment.STORY_END, "scene": Moment.SCENE_END, "turn": Moment.TURN}
    return next((Move(position, entry, moments[name]) for name in moments if name in moved), None)


def standing_moves(campaign_id: int, since: int, keys: Collection[str]) -> list[Move]:
    """Those since an entry, and any earlier ones under these keys, in order."""
    clock = Entry.objects.only("character", "key", "date", "story", "changes", "reverses", "undone")
    standing = clock.filter(campaign_id=campaign_id, character=None, undone=False)
    entries = standing.filter(Q(pk__gt=since) | Q(key__in=keys) if keys else Q(pk__gt=since))
    moves = {
        chain.original.pk: move_of(chain.original, pk)
        for pk, chain in chains_of(entries.order_by("pk"), clock).items()
        if not (chain.cancels or chain.original.undone)
    }
    return sorted(filter(None, moves.values()), key=lambda move: move.position)


def aged(seat: Seat, sheet: BaseSheet, moves: Iterable[Move]) -> BaseSheet:
    """The sheet as it would be if nothing but time had happened to it."""
    for move in moves:
        sheet = move.run(seat, sheet).result or sheet
    return sheet


def pass_again(
    seat: Seat,
    character: Character,
    moves: Iterable[Move],
    rewound: Sequence[tuple[int, list[Difference]]],
    told: Mapping[str, list[stored.Document]],
) -> None:
    """Apply each move to those fields alone that have been put back to before it.

    `rewound` has changes, each with the position in the log to which their fields went back.
    `told` has, by key, what a move said of this character the first time. It says nothing new.
    What it does is filed under the move's own key, so that the move can still be undone.
    """
    waiting = sorted(rewound, key=lambda each: -each[0])
    fields, counters, idle = Paths(), Paths(), set[object]()
    for move in moves:
        while waiting and waiting[-1][0] < move.position:
            changes = waiting.pop()[1]
            fields.update(differences.paths_of(changes))
            counters.update(_counters(changes))
            idle.clear()
        said = told.get(move.entry.key, [])
        if not said and (not fields or move.ends in idle):
            continue
        done, before = move.run(seat, character.sheet), stored.dump(character.sheet)
        kept = [
            change
            for change in differences.between(before, stored.dump(done.result), ("stored_sheet",))
            # An item goes as a whole when a counter inside it runs out.
            if fields.covers(path := tuple(change["path"])) or counters.overlaps(path)
        ]
        facts = [each for each in records.of(done.trace) if records.dump(each) in said]
        if not (kept or facts):
            idle.add(move.ends)
            continue
        idle.clear()
        after = differences.applied({"stored_sheet": before}, kept)["stored_sheet"]
        details = EntryDetails(
            "time", on=move.entry.date, story=move.entry.story, undo_key=seat.idempotency_key
        )
        sheet = stored.load(seat.system.sheet, after)
        ledger.record(seat.under(move.entry.key), character, facts, details, sheet)


def _counters(changes: list[Difference]) -> list[Path]:
    return differences.paths_of(each for each in changes if isinstance(each.get("before"), int))
