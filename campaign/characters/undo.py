"""Undo appends the reverse of an entry. The ledger never loses a line."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date

from django.utils.translation import gettext as _

from campaign.campaigns import stored
from campaign.campaigns.access import Seat
from campaign.campaigns.signals import entries_undone
from campaign.characters import differences, ledger, records
from campaign.characters.ledger import EntryDetails
from campaign.characters.models import Audience, Character, Entry
from campaign.words.refusals import Refusal
from sanity_rules.procedure import Fact, play


@dataclass(frozen=True)
class Undone(Fact):
    id = "characters.undone"

    topic: str
    on: date


def companions(entry: Entry) -> list[Entry]:
    """The entry and all that it caused."""
    if not entry.is_cause:
        return [entry]
    same_request = Entry.objects.filter(campaign_id=entry.campaign_id, key=entry.key, undone=False)
    return list(same_request.defer("options"))


def dependents(entry: Entry) -> list[Entry]:
    """The later entries that touched the same fields, and so must be undone with it."""
    own = companions(entry)
    found = {each.pk: each for each in own}
    first = min(found)
    later: dict[int | None, list[Entry]] = {}
    unvisited = list(own)
    while unvisited:
        each = unvisited.pop()
        if not each.changes:
            continue
        if each.character_id not in later:
            later[each.character_id] = _standing_since(each, first)
        for other in later[each.character_id]:
            is_new = other.pk > each.pk and other.pk not in found
            if is_new and differences.overlap(each.changes, other.changes):
                added = [one for one in companions(other) if one.pk not in found]
                found |= {one.pk: one for one in added}
                unvisited += added
    return sorted((each for each in found.values() if each not in own), key=lambda each: each.pk)


def _standing_since(entry: Entry, first: int) -> list[Entry]:
    """Later entries of the same character, or the clock, less those that cancel one another."""
    entries = Entry.objects.filter(
        campaign_id=entry.campaign_id, character=entry.character_id, pk__gte=first
    )
    standing = {each.pk: each for each in entries.defer("options", "trace").order_by("-pk")}
    for each in list(standing.values()):
        if each.pk in standing and each.reverses_id in standing and each.reverses_id != first:
            del standing[each.pk], standing[each.reverses_id]
    return list(standing.values())


def undo(seat: Seat, entry: Entry, also: Collection[Entry] = ()) -> None:
    """Reverse an entry, its companions, and `also`, which must be all of its `dependents`."""
    if entry.undone:
        return
    if entry.reverses_id and any(each.reverses_id for each in also):
        # Taking back both would let two entries stand for one effect.
        raise Refusal(_("A later undo changed the same things. Take that one back first."))
    characters: dict[int, Character] = {}
    entries = sorted({*companions(entry), *also}, key=lambda each: each.pk)
    for each in reversed(entries):
        # Players are not told of a withdrawn note, which they can no longer see.
        audience = Audience.STORYTELLER if each.topic == "note" else each.audience
        details = EntryDetails(
            "undo",
            audience,
            entity=each.entity,
            horror=records.load_horror(each.horror),
            reverses=each,
            aimed=each.aimed,
        )
        if each.character_id is None:
            _reverse_clock(seat, each, details)
        else:
            if each.character_id not in characters:
                characters[each.character_id] = seat.campaign.characters.get(pk=each.character_id)
            _reverse(seat, characters[each.character_id], each, details)
        _mark(each)
    entries_undone.send(Entry, seat=seat, asked=entry, entries=entries)


def _reverse(seat: Seat, character: Character, entry: Entry, details: EntryDetails) -> None:
    state = differences.applied(ledger.state_of(character), entry.changes, "before")
    if "stored_sheet" not in state:
        raise Refusal(_("Making a character cannot be undone. Delete or retire it from its sheet."))
    sheet = stored.load(seat.system.sheet, state.pop("stored_sheet"))
    # Other fields may have moved since, such as a Sanity that now stands above the old ceiling.
    settled = play(seat.system.settle(sheet, sheet, seat.table), seat.dice)
    happened = [Undone(entry.topic, entry.date), *settled.trace]
    ledger.record(seat, character, happened, details, settled.result, **state)


def _reverse_clock(seat: Seat, entry: Entry, details: EntryDetails) -> None:
    clock = differences.applied(ledger.clock_of(seat.campaign), entry.changes, "before")
    clock["today"] = date.fromisoformat(clock["today"])
    ledger.record_clock(seat, [Undone(entry.topic, entry.date)], details, **clock)


def _mark(entry: Entry) -> None:
    """Strike the entry out. If it was itself an undo, what it reversed stands again."""
    struck: Entry | None = entry
    undone = True
    while struck:
        struck.undone = undone
        struck.save(update_fields=["undone"])
        struck, undone = struck.reverses, not undone
