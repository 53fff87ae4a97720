"""The one way to change a character or the clock: save it, and append what happened."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from campaign.bestiary.models import Entity
from campaign.campaigns import stored
from campaign.campaigns.access import Seat
from campaign.campaigns.models import Campaign
from campaign.campaigns.signals import left_play
from campaign.campaigns.stored import Document, Json
from campaign.characters import differences, holding, records
from campaign.characters.models import Audience, Character, Entry, Standing
from campaign.characters.records import HorrorRecord, Record
from sanity_rules.action import AnyAction
from sanity_rules.bases import BaseSheet
from sanity_rules.dice import RollRecord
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
    after = state_of(character) | columns
    was_in_play = bool(character.version) and character.is_in_play
    old_gauge = _gauge(seat, character) if character.version else None
    if sheet is not None and (not character.version or sheet != character.sheet):
        loaded = stored.dump(character.sheet) if character.version else None
        after["stored_sheet"] = differences.updated(
            character.stored_sheet, loaded, stored.dump(sheet)
        )
        # Read back, so that no sheet is ever stored that could not be opened again.
        character.__dict__["sheet"] = stored.load(seat.system.sheet, after["stored_sheet"])
    entry = _entry(seat, happened, details, before, after)
    if entry is None:
        return None
    holding.guard(seat, character, happened, entry.changes)
    if entry.changes:
        _save(character, {name: after[name] for name in after if before.get(name) != after[name]})
    gauge = _gauge(seat, character)
    entry.character = character
    entry.gauge = stored.dump(gauge) if gauge and gauge != old_gauge else None
    if gauge and old_gauge:
        entry.moved = gauge.value - old_gauge.value
    if character.is_npc and entry.audience != Audience.TABLE:
        entry.audience = Audience.STORYTELLER
    entry.save()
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
    entry = _entry(seat, happened, details, before, clock_of(campaign))
    if entry:
        if entry.changes:
            holding.guard_campaign(seat)
        campaign.save(update_fields=list(clock))
        entry.save()
    return entry


def state_of(character: Character) -> Document:
    return {name: getattr(character, name) for name in Character.LEDGERED}


def clock_of(campaign: Campaign) -> Document:
    clock = {name: getattr(campaign, name) for name in Campaign.CLOCK}
    return clock | {"today": campaign.today.isoformat()}


def replayed(character: Character) -> Document:
    """What the character's entries add up to. It always equals `state_of(character)`."""
    changes = character.entries.order_by("pk").values_list("changes", flat=True)
    return differences.applied({}, (change for entry in changes for change in entry))


def _entry(
    seat: Seat,
    happened: Sequence[Throw | Record],
    details: EntryDetails,
    before: Document,
    after: Document,
) -> Entry | None:
    if not seat.key:
        raise RuntimeError("The ledger is written only while the campaign is locked.")
    campaign = seat.campaign
    trace, changes = records.of(happened), list(differences.between(before, after))
    if not trace and not changes:
        return None
    is_shown = any(Secret.STORYTELLER not in records.secret_of(record) for record in trace)
    options = campaign.stored_options.items()
    return Entry(
        campaign=campaign,
        key=seat.key,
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
    )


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


def _save(character: Character, columns: Document) -> None:
    unchanged = Character.objects.filter(pk=character.pk, version=character.version)
    if not unchanged.update(version=character.version + 1, **columns):
        raise RuntimeError(f"{character} was read before the campaign was locked.")
    character.version += 1
    for name, value in columns.items():
        setattr(character, name, value)


def _gauge(seat: Seat, character: Character) -> Gauge | None:
    if character.standing == Standing.DRAFT:
        return None
    return seat.system.gauge(character.sheet, seat.table)
