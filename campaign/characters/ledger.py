"""The one way to change a character, a foe or the clock: save it, and append what happened."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from campaign.bestiary.models import Entity
from campaign.campaigns import stored
from campaign.campaigns.access import Seat
from campaign.campaigns.models import Campaign
from campaign.campaigns.options import change_options
from campaign.campaigns.signals import character_renamed, entry_recorded, left_play
from campaign.campaigns.stored import Document, Json
from campaign.characters import differences, holding, records
from campaign.characters.differences import Difference
from campaign.characters.models import Audience, Character, Entry, Standing
from campaign.characters.records import HorrorRecord, Record
from sanity_rules.action import AnyAction
from sanity_rules.bases import BaseSheet
from sanity_rules.dice import RollRecord
from sanity_rules.fight import AnyFight
from sanity_rules.procedure import Procedure, Throw, play
from sanity_rules.secrecy import Secret
from sanity_rules.system import Gauge


@dataclass(frozen=True)
class EntryDetails:
    """How an entry is filed: under what, for whom, why, and about which horror."""

    topic: str = "sheet"
    audience: str = Audience.SHEET
    reason: str = ""
    entity: Entity | None = None
    horror: HorrorRecord | None = None
    reverses: Entry | None = None
    on: date | None = None  # if not the campaign's date
    aimed: bool = False
    story: int | None = None  # if not the campaign's
    player_id: int | None = None
    undo_key: str = ""
    called: bool = False  # it answers a call


def details_for(
    seat: Seat,
    action: AnyAction,
    entity: Entity | None = None,
    *,
    audience: str | None = None,
    reason: str = "",
) -> EntryDetails:
    audience = audience or (Audience.TABLE if action.public else Audience.SHEET)
    horror = HorrorRecord(str(entity), stored.dump(entity.rating(seat.system))) if entity else None
    return EntryDetails(action.topic, audience, reason, entity, horror)


def perform(
    seat: Seat, character: Character, action: AnyAction, details: EntryDetails | None = None
) -> Entry | None:
    """Resolve an action at once, with the server's dice."""
    procedure = seat.system.resolve(action, character.sheet, seat.table)
    return run(seat, character, procedure, details or details_for(seat, action))


def run(
    seat: Seat, character: Character, procedure: Procedure[BaseSheet], details: EntryDetails
) -> Entry | None:
    resolution = play(procedure, seat.dice)
    return record(seat, character, resolution.trace, details, resolution.result)


def record(
    seat: Seat,
    character: Character,
    happened: Sequence[Throw | Record],
    details: EntryDetails,
    sheet: BaseSheet | None = None,
    **columns: Json,
) -> Entry | None:
    """Save a character's new sheet and columns. Nothing is written where nothing happened."""
    before = state_of(character) if character.version else {}
    after = _without_unset(state_of(character) | columns)
    was_in_play = bool(character.version) and character.is_in_play
    was_sound = bool(character.version) and not character.is_lost
    old_gauge = _gauge(seat, character) if character.version else None
    if sheet is not None and (not character.version or sheet is not character.sheet):
        loaded = stored.dump(character.sheet) if character.version else None
        after["stored_sheet"] = differences.updated(
            character.stored_sheet, loaded, stored.dump(sheet)
        )
        # Read back, so that no sheet is ever stored that could not be opened again.
        character.__dict__["sheet"] = stored.load(seat.system.sheet, after["stored_sheet"])
    changes = list(differences.between(before, after))
    if not (happened or changes):
        return None
    entry = draft(seat, happened, details, changes)
    holding.guard(seat, character, happened, entry.changes)
    if entry.changes:
        _save(seat, character, _changed_columns(before, after))
    _file_under(character, entry)
    _note_gauge(entry, old_gauge, _gauge(seat, character))
    _append(seat, entry, happened, ends=was_sound and character.is_lost, called=details.called)
    if was_in_play and not character.is_in_play:
        left_play.send(Character, seat=seat, character=character)
    return entry


def record_clock(
    seat: Seat,
    happened: Sequence[Throw | Record],
    details: EntryDetails | None = None,
    **clock: object,
) -> Entry | None:
    """Move the campaign's clock, or just write to its log."""
    campaign = seat.campaign
    before = clock_of(campaign)
    for name, value in clock.items():
        setattr(campaign, name, value)
    details = details or EntryDetails("time", Audience.TABLE)
    entry = draft(seat, happened, details, list(differences.between(before, clock_of(campaign))))
    if not (entry.trace or entry.changes):
        return None
    if entry.changes:
        holding.guard_campaign(seat)
    campaign.save(update_fields=list(clock))
    entry.story = details.story or before["story"]  # A story's end belongs to that story.
    _append(seat, entry, happened)
    return entry


def record_fight(
    seat: Seat,
    fight: AnyFight,
    happened: Sequence[Throw | Record] = (),
    details: EntryDetails | None = None,
) -> Entry | None:
    """Save the foes and the turn order.

    With nothing in `happened`, the entry is silent. No page shows it, and it is undone with the
    entry of the same request that tells of it, such as a character's attack.
    """
    before = {"stored_fight": stored.dump(seat.campaign.fight)}
    seat.campaign.set_fight(stored.dump(fight))
    changes = list(differences.between(before, {"stored_fight": seat.campaign.stored_fight}))
    if not (happened or changes):
        return None
    entry = draft(seat, happened, details or EntryDetails(), changes)
    if changes:
        seat.campaign.save(update_fields=["stored_fight"])
    _append(seat, entry, happened)
    return entry


def record_all(
    seat: Seat, entries: list[Entry], campaign: Document, characters: Mapping[Character, Document]
) -> None:
    """Append many drafts at once, and save the campaign and characters as they leave them."""
    before, leaving = campaign_state(seat.campaign), []
    if moved := [name for name in Campaign.CLOCK if campaign[name] != before[name]]:
        holding.guard_campaign(seat)
        clock = campaign | {"today": date.fromisoformat(campaign["today"])}
        for name in moved:
            setattr(seat.campaign, name, clock[name])
        seat.campaign.save(update_fields=moved)
    if campaign["stored_fight"] != before["stored_fight"]:
        seat.campaign.set_fight(campaign["stored_fight"])
        seat.campaign.save(update_fields=["stored_fight"])
    for character, state in characters.items():
        was_in_play = character.is_in_play
        _restore(seat, character, state, [e for e in entries if e.character_id == character.pk])
        if was_in_play and not character.is_in_play:
            leaving.append(character)
    for entry in entries:
        entry.date, entry.story = seat.campaign.today, seat.campaign.story
    Entry.objects.bulk_create(entries)
    if campaign["stored_options"] != before["stored_options"]:
        change_options(seat, stored.load(seat.system.options, campaign["stored_options"]))
    for character in leaving:
        left_play.send(Character, seat=seat, character=character)


def _append(
    seat: Seat,
    entry: Entry,
    happened: Sequence[Throw | Record],
    *,
    ends: bool = False,
    called: bool = False,
) -> None:
    entry.save()
    entry_recorded.send(Entry, seat=seat, entry=entry, happened=happened, ends=ends, called=called)


def _restore(seat: Seat, character: Character, state: Document, entries: list[Entry]) -> None:
    before, old_gauge = state_of(character), _gauge(seat, character)
    holding.guard(seat, character, (), [change for each in entries for change in each.changes])
    if changing := sum(bool(entry.changes) for entry in entries):
        character.__dict__["sheet"] = stored.load(seat.system.sheet, state["stored_sheet"])
        _save(seat, character, _changed_columns(before, state), entries=changing)
    for entry in entries:
        _file_under(character, entry)
    _note_gauge(entries[-1], old_gauge, _gauge(seat, character))


def state_of(character: Character) -> Document:
    names = (*Character.LEDGERED, *Character.LEDGERED_IF_SET)
    return _without_unset({name: getattr(character, name) for name in names})


def _without_unset(state: Document) -> Document:
    return {name: state[name] for name in state if state[name] or name in Character.LEDGERED}


def _changed_columns(before: Document, after: Document) -> Document:
    before, after = (Character.LEDGERED_IF_SET | state for state in (before, after))
    return {name: after[name] for name in after if before.get(name) != after[name]}


def clock_of(campaign: Campaign) -> Document:
    clock = {name: getattr(campaign, name) for name in Campaign.CLOCK}
    return clock | {"today": campaign.today.isoformat()}


def campaign_state(campaign: Campaign) -> Document:
    """All that an entry with no character can change: the clock, the options' lists, the fight."""
    options, fight = stored.dump(campaign.options), stored.dump(campaign.fight)
    return clock_of(campaign) | {"stored_options": options, "stored_fight": fight}


def state_before(character: Character, entry_id: int) -> Document:
    """The character's state as it was just before an entry of the campaign."""
    since = character.entries.filter(pk__gte=entry_id).order_by("-pk")
    changes = (change for entry in since.values_list("changes", flat=True) for change in entry)
    return differences.applied(state_of(character), changes, "before")


def replayed(character: Character) -> Document:
    """What the character's entries add up to. It always equals `state_of(character)`."""
    changes = character.entries.order_by("pk").values_list("changes", flat=True)
    return differences.applied({}, (change for entry in changes for change in entry))


def draft(
    seat: Seat, happened: Sequence[Throw | Record], details: EntryDetails, changes: list[Difference]
) -> Entry:
    """An entry that has not been appended."""
    if not seat.idempotency_key:
        raise RuntimeError("The ledger is written only while the campaign is locked.")
    campaign = seat.campaign
    trace = records.of(happened)
    is_shown = any(Secret.STORYTELLER not in records.secret_of(record) for record in trace)
    options = campaign.stored_options.items()
    return Entry(
        campaign=campaign,
        key=seat.idempotency_key,
        actor=str(seat.user),
        date=details.on or campaign.today,
        story=details.story or campaign.story,
        topic=_topic(seat, details, trace),
        audience=details.audience if is_shown else Audience.STORYTELLER,
        reason=details.reason,
        entity=details.entity,
        horror=details.horror and stored.dump(details.horror),
        # Lists, such as an armoury, are left out: what was taken from one is in the facts.
        options={name: value for name, value in options if not isinstance(value, list | dict)},
        trace=[records.dump(record) for record in trace],
        changes=changes,
        reverses=details.reverses,
        aimed=details.aimed,
        player_id=details.player_id,
        undo_key=details.undo_key,
    )


def _file_under(character: Character, entry: Entry) -> None:
    entry.character = character
    if character.is_npc and entry.audience != Audience.TABLE:
        entry.audience = Audience.STORYTELLER


def _note_gauge(entry: Entry, old: Gauge | None, new: Gauge | None) -> None:
    entry.gauge = stored.dump(new) if new and new != old else None
    if new and old:
        entry.moved = new.value - old.value


def _topic(seat: Seat, details: EntryDetails, trace: Sequence[Record]) -> str:
    """An edit that sets dice rolling, or brings a loss, is a result and is filed as one."""
    if details.topic != "sheet":
        return details.topic
    # Filing it by a loss that its player may not know of would give that loss away.
    hidden = Secret.MIND if seat.system.hides_mind(seat.campaign.options) else Secret.NONE
    topics = (
        item.step.topic if isinstance(item, RollRecord) else item.filed_under
        for item in trace
        if isinstance(item, RollRecord) or not item.secret & hidden
    )
    return next(filter(None, topics), details.topic)


def _save(seat: Seat, character: Character, columns: Document, entries: int = 1) -> None:
    """Its version counts the entries that have changed it."""
    unchanged = Character.objects.filter(pk=character.pk, version=character.version)
    if not unchanged.update(version=character.version + entries, **columns):
        raise RuntimeError(f"{character} was read before the campaign was locked.")
    is_renamed = columns.get("name", character.name) != character.name
    character.version += entries
    for name, value in columns.items():
        setattr(character, name, value)
    if is_renamed:
        character_renamed.send(Character, seat=seat, character=character)


def _gauge(seat: Seat, character: Character) -> Gauge | None:
    if character.standing == Standing.DRAFT:
        return None
    return seat.system.gauge(character.sheet, seat.table)
