"""All that an undo would do. It is worked out before the campaign is locked."""

from dataclasses import dataclass
from datetime import date
from hashlib import sha256
from json import dumps

from django.db.models import Max
from django.utils.translation import gettext as _

from campaign.campaigns import stored
from campaign.campaigns.access import Seat
from campaign.characters import ledger, moves, undo_only
from campaign.characters.chains import Chain, chains_of
from campaign.characters.dependents import MAX_DEPENDENTS, LaterLog, companions
from campaign.characters.models import Entry
from campaign.characters.moves import Move
from campaign.characters.undo_only import Remainder
from campaign.words.numbers import grouped
from campaign.words.refusals import Refusal
from sanity_rules.bases import BaseSheet


@dataclass(frozen=True)
class Redating:
    """Dates that are undone, and what was written under them."""

    void: set[date]
    entries: list[Entry]
    earlier: dict[int, BaseSheet]  # by character: the sheet from before those dates


@dataclass(frozen=True)
class UndoPlan:
    asked: Entry
    newest: int  # the campaign's last entry when this was worked out
    own: list[Entry]  # the entry with its companions
    later: list[Entry]  # what built on them
    chains: dict[int, Chain]  # of all of those
    moves: list[Move]  # that will still stand
    redating: Redating
    remainder: Remainder | None = None  # for “Undo only this”

    @property
    def entries(self) -> list[Entry]:
        return sorted([*self.own, *self.later], key=lambda each: each.pk)

    @property
    def needs_agreement(self) -> bool:
        return bool(self.later or self.redating.entries or self.remainder)

    @property
    def fingerprint(self) -> str:
        """It changes with anything that the Storyteller was shown."""
        if self.remainder:
            return sha256(dumps(self.remainder.changes, sort_keys=True).encode()).hexdigest()[:16]
        listed = [each.pk for each in (*self.later, *self.redating.entries)]
        return f"{len(listed)}-{max(listed)}" if listed else ""

    def check(self) -> None:
        """Refuse an undo that is too long, or that would make the log contradict itself."""
        if len(self.later) > MAX_DEPENDENTS:
            reason = _("More than %(limit)s later entries built on it. Undo a newer one first.")
            raise Refusal(reason % {"limit": grouped(MAX_DEPENDENTS)})
        if any(each.reverses_id for each in self.own) and any(
            each.reverses_id and not each.alone for each in self.later
        ):
            raise _later_undo()
        restored = [pk for pk, undone in self.marks().items() if not undone]
        keys = {chain.original.key for chain in self.chains.values() if chain.cancels}
        same_request = Entry.objects.filter(campaign_id=self.asked.campaign_id, key__in=keys)
        causes = same_request.filter(undone=True, reverses=None).exclude(pk__in=restored)
        if any(each.is_cause for each in causes.only("character", "aimed")):
            raise Refusal(_("A later undo took away what caused it. Take that one back first."))

    def marks(self) -> dict[int, bool]:
        """Whether each entry will be struck out. Undoing an undo makes its own entry stand."""
        undone: dict[int, bool] = {}
        for entry in reversed(self.entries):
            for depth, each in enumerate(self.chains[entry.pk].entries):
                struck = depth % 2 == 0
                if undone.get(each.pk, each.undone) == struck:
                    raise _later_undo()  # Two entries would stand for one effect.
                undone[each.pk] = struck
        return undone


def newest_entry(seat: Seat) -> int:
    return seat.campaign.entries.aggregate(newest=Max("pk"))["newest"] or 0


def plan_undo(seat: Seat, entry: Entry) -> UndoPlan:
    """For an entry that is not undone, with all that built on it."""
    newest = newest_entry(seat)
    if entry.topic == "prompt":
        raise Refusal(_("That line only says what became of a roll. Call the roll again."))
    own = companions(entry) or [entry]
    log = LaterLog(seat.campaign, own)
    ids = [each.pk for each in log.dependents()]
    later = sorted(Entry.objects.defer("options").in_bulk(ids).values(), key=lambda each: each.pk)
    chains = chains_of([*own, *later])
    going = {chain.original.pk for chain in chains.values()}
    keys = {each.key for each in later if each.topic == "time" and each.character_id}
    standing = moves.standing_moves(seat.campaign.pk, own[0].pk, keys)
    staying = [move for move in standing if move.entry.pk not in going]
    return UndoPlan(entry, newest, own, later, chains, staying, _redating(seat, log, chains))


def only_this(seat: Seat, whole: UndoPlan) -> UndoPlan:
    """The same entry, with the later ones kept. A `RuleError` says why that cannot be."""
    left = undo_only.remainder(seat, whole.own, whole.later, whole.moves)
    # What a date was said to have ended is said again, if it is still true.
    said = [each for each in whole.later if each.topic == "time" and not each.changes]
    chains = {each.pk: whole.chains[each.pk] for each in (*whole.own, *said)}
    return UndoPlan(
        whole.asked, whole.newest, whole.own, said, chains, whole.moves, whole.redating, left
    )


def _redating(seat: Seat, log: LaterLog, chains: dict[int, Chain]) -> Redating:
    unwound = (moves.move_of(c.original, pk) for pk, c in chains.items() if not c.cancels)
    days = {move.position: move.ends[1] for move in unwound if move and type(move.ends) is tuple}
    if not days:
        return Redating(set(), [], {})
    first, void = min(days), set(days.values())
    entries = [each for each in log.dated_by(void) if each.pk > first and each.pk not in chains]
    characters = seat.campaign.characters.filter(
        pk__in={each.character_id or 0 for each in entries}
    )
    earlier = {
        each.pk: stored.load(
            seat.system.sheet, ledger.state_before(each, first).get("stored_sheet", {})
        )
        for each in characters
    }
    return Redating(void, entries, earlier)


def _later_undo() -> Refusal:
    return Refusal(_("A later undo changed the same things. Take that one back first."))
