"""Undo appends the reverse of an entry. The ledger never loses a line.

Time that still stands then passes again over what came back, and the sheet is settled. All of
that is one undo, and is taken back as one.
"""

from collections import defaultdict
from collections.abc import Iterator

from django.utils.translation import gettext as _

from campaign.campaigns import stored
from campaign.campaigns.access import Seat
from campaign.campaigns.signals import entries_undone
from campaign.campaigns.stored import Document
from campaign.characters import cast, dated, differences, handing_over, ledger, moves, records
from campaign.characters.chains import Undone
from campaign.characters.dated import Redated
from campaign.characters.differences import Difference, Paths, paths_of
from campaign.characters.ledger import EntryDetails
from campaign.characters.models import Audience, Character, Entry, Standing
from campaign.characters.undo_plan import UndoPlan, plan_undo
from campaign.words.refusals import Refusal
from sanity_rules.bases import BaseSheet


def undo(seat: Seat, entry: Entry) -> None:
    """Reverse an entry, with all that it caused and all that built on it."""
    if not entry.undone:
        carry_out(seat, plan_undo(seat, entry))


def carry_out(seat: Seat, plan: UndoPlan) -> None:
    """For a plan that no entry has been written since."""
    plan.check()
    owners = {each.character_id for each in plan.entries if each.character_id}
    characters = seat.campaign.characters.in_bulk(owners)
    sheets = {pk: character.sheet for pk, character in characters.items()}
    _reverse(seat, plan, characters)
    marks = plan.marks()
    for undone in (True, False):
        Entry.objects.filter(pk__in=[pk for pk in marks if marks[pk] == undone]).update(
            undone=undone
        )
    # Read again, since a change of a campaign's list settles every sheet.
    for character in seat.campaign.characters.filter(pk__in=owners).order_by("pk"):
        if character.standing != Standing.DRAFT:
            _pass_time_again(seat, plan, character)
        for correction in _corrections(seat, plan, character):
            _redate(seat, character, sheets[character.pk], correction)
        # Other fields may have moved since, such as a Sanity that now stands above the old ceiling.
        settling = seat.system.settle(character.sheet, character.sheet, seat.table)
        ledger.run(seat, character, settling, EntryDetails(undo_key=seat.idempotency_key))
    for character in seat.campaign.characters.filter(pk__in=plan.redating.earlier).order_by("pk"):
        correction = Redated(tuple(sorted(plan.redating.void)), seat.campaign.today)
        _redate(seat, character, plan.redating.earlier[character.pk], correction)
    _catch_up_with_restored_moves(seat, plan)
    entries_undone.send(Entry, seat=seat, asked=plan.asked, entries=plan.entries)


def _reverse(seat: Seat, plan: UndoPlan, characters: dict[int, Character]) -> None:
    """Newest first, in memory. Each sheet is then loaded and saved just once."""
    states: dict[int | None, Document] = {None: ledger.campaign_state(seat.campaign)}
    states |= {pk: differences.applied(ledger.state_of(c), []) for pk, c in characters.items()}
    written = []
    for entry in reversed(plan.entries):
        chain, state = plan.chains[entry.pk], states[entry.character_id]
        left = plan.remainder
        if left and entry.pk != (left.entry_id or plan.asked.pk):
            left = None
        changes = differences.apply(state, left.changes if left else _reversed(entry.changes))
        if entry.character_id and "stored_sheet" not in state:
            reason = _("Making a character cannot be undone. Delete or retire it from its sheet.")
            raise Refusal(reason)
        original, alone = chain.original, bool(left) or chain.is_alone
        fact = Undone(original.topic, original.date, chain.cancels, alone)
        details = EntryDetails(
            "undo",
            # Players are not told of a withdrawn note, which they can no longer see.
            Audience.STORYTELLER if entry.topic == "note" else entry.audience,
            horror=records.load_horror(entry.horror),
            reverses=entry,
            aimed=entry.aimed,
        )
        reversal = ledger.draft(seat, [fact, *(left.facts if left else ())], details, changes)
        reversal.character_id, reversal.entity_id = entry.character_id, entry.entity_id
        reversal.alone = bool(left)
        if original.topic == handing_over.TOPIC and entry.character_id:
            reversal.player_id = handing_over.take_back(characters[entry.character_id], chain)
        written.append(reversal)
    ledger.record_all(
        seat, written, states.pop(None), {c: states[c.pk] for c in characters.values()}
    )


def _reversed(changes: list[Difference]) -> list[Difference]:
    return [
        {"path": each["path"], "after": each["before"]}
        if "before" in each
        else {"path": each["path"]}
        for each in changes
    ]


def _pass_time_again(seat: Seat, plan: UndoPlan, character: Character) -> None:
    """Undoing last story's roll unwinds the story's end on that sheet, yet the story is over."""
    own = [] if plan.remainder else plan.own  # A remainder has had its time taken into account.
    rewound = [(each.pk, each.changes) for each in own if each.character_id == character.pk]
    just_before = {move.entry.key: move.position - 1 for move in reversed(plan.moves)}
    told = defaultdict[str, list[Document]](list)
    for entry in plan.later:
        if entry.character_id != character.pk:
            continue
        if entry.topic == "time" and entry.key in just_before:
            rewound.append((just_before[entry.key], entry.changes))
            told[entry.key] += entry.trace
        else:
            rewound.append((entry.pk, entry.changes))
    moves.pass_again(seat, character, plan.moves, rewound, told)


def _catch_up_with_restored_moves(seat: Seat, plan: UndoPlan) -> None:
    """A move that stands again also ends what has begun since it was undone."""
    cancelling = {pk: chain.original for pk, chain in plan.chains.items() if chain.cancels}
    restored = [move for pk in cancelling if (move := moves.move_of(cancelling[pk], pk))]
    if not restored:
        return
    restored.sort(key=lambda move: move.entry.pk)
    for character in cast.approved(seat.campaign):
        ours = (each for each in plan.entries if each.character_id == character.pk)
        put_back = Paths(path for each in ours for path in paths_of(each.changes))
        since = character.entries.filter(pk__gt=plan.own[0].pk, pk__lte=plan.newest)
        changed = [
            change
            for changes in since.values_list("changes", flat=True)
            for change in changes
            if not put_back.overlaps(tuple(change["path"]))
        ]
        moves.pass_again(seat, character, restored, [(0, changed)], {})


def _corrections(seat: Seat, plan: UndoPlan, character: Character) -> Iterator[Redated]:
    """No date comes back that has been corrected, or that the clock has since gone back past."""
    yield from dated.corrections(each for each in plan.later if each.character_id == character.pk)
    today = seat.campaign.today
    void = {
        chain.original.date
        for chain in plan.chains.values()
        if chain.cancels and chain.original.character_id == character.pk
        if today < min(chain.original.date, chain.entries[0].date)
    }
    if void:
        yield Redated(tuple(sorted(void)), today)


def _redate(seat: Seat, character: Character, earlier: BaseSheet, correction: Redated) -> None:
    sheet = dated.redated(character.sheet, earlier, correction)
    if stored.dump(sheet) != stored.dump(character.sheet):
        ledger.record(
            seat,
            character,
            [correction],
            EntryDetails("undo", undo_key=seat.idempotency_key),
            sheet,
        )
