"""The one way to change a character or the clock: save it, and append what happened."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

from campaign.bestiary.models import Entity
from campaign.campaigns import stored
from campaign.campaigns.access import Seat
from campaign.campaigns.models import Campaign
from campaign.characters import differences, trace
from campaign.characters.differences import Document
from campaign.characters.models import Audience, Character, Entry, Standing
from campaign.prepared import insert
from sanity_rules.action import Action
from sanity_rules.procedure import Fact, Procedure, Throw, play
from sanity_rules.secrecy import Secret


@dataclass(frozen=True)
class Filing:
    """How an entry is filed: under what, for whom, why, and about which horror."""

    topic: str = "sheet"
    audience: str = Audience.SHEET
    reason: str = ""
    entity: Entity | None = None
    horror: dict[str, Any] | None = None
    reverses: Entry | None = None
    on: date | None = None  # if not the campaign's date
    aimed: bool = False


def filing_for(
    seat: Seat, action: Action[Any, Any], entity: Entity | None = None, **details: Any
) -> Filing:
    details.setdefault("audience", Audience.TABLE if action.public else Audience.SHEET)
    if entity is None:
        return Filing(action.topic, **details)
    horror = {"name": str(entity), "rating": stored.dump(entity.rating(seat.system))}
    return Filing(action.topic, entity=entity, horror=horror, **details)


def perform(
    seat: Seat, character: Character, action: Action[Any, Any], filing: Filing | None = None
) -> Entry | None:
    """Resolve an action at once, with the server's dice."""
    procedure = seat.system.resolve(action, character.sheet, seat.table)
    return run(seat, character, procedure, filing or filing_for(seat, action))


def run(
    seat: Seat, character: Character, procedure: Procedure[Any], filing: Filing
) -> Entry | None:
    resolution = play(procedure, seat.dice)
    return record(seat, character, resolution.trace, filing, resolution.result)


def record(
    seat: Seat,
    character: Character,
    happened: Sequence[Throw | Fact],
    filing: Filing,
    sheet: Any = None,
    **columns: Any,
) -> Entry | None:
    """Save a character's new sheet and columns. Nothing is written where nothing happened."""
    before = state_of(character) if character.version else {}
    after = state_of(character) | columns
    old_gauge = _gauge(seat, character) if character.version else None
    if sheet is not None and (not character.version or sheet != character.sheet):
        after["stored_sheet"] = stored.dump(sheet)
        # Read back, so that no sheet is ever stored that could not be opened again.
        character.__dict__["sheet"] = stored.load(seat.system.sheet, after["stored_sheet"])
    entry = _entry(seat, happened, filing, before, after)
    if entry is None:
        return None
    if entry.changes:
        _save(character, {name: after[name] for name in after if before.get(name) != after[name]})
    gauge = _gauge(seat, character)
    entry.character, entry.gauge = character, None if gauge == old_gauge else gauge
    if gauge and old_gauge:
        entry.moved = gauge["value"] - old_gauge["value"]
    if character.is_npc and entry.audience != Audience.TABLE:
        entry.audience = Audience.STORYTELLER
    insert(entry)
    return entry


def record_clock(
    seat: Seat, happened: Sequence[Throw | Fact], filing: Filing | None = None, **clock: Any
) -> Entry | None:
    """Move the campaign's clock, or just write to its log."""
    campaign = seat.campaign
    before = clock_of(campaign)
    for name, value in clock.items():
        setattr(campaign, name, value)
    filing = filing or Filing("time", Audience.TABLE)
    entry = _entry(seat, happened, filing, before, clock_of(campaign))
    if entry:
        campaign.save(update_fields=list(clock))
        insert(entry)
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
    seat: Seat, happened: Sequence[Throw | Fact], filing: Filing, before: Document, after: Document
) -> Entry | None:
    if not seat.key:
        raise RuntimeError("The ledger is written only while the campaign is locked.")
    campaign = seat.campaign
    records, changes = trace.records(happened), list(differences.between(before, after))
    if not records and not changes:
        return None
    is_shown = any(not record["secret"] & Secret.STORYTELLER.value for record in records)
    options = campaign.stored_options.items()
    return Entry(
        campaign=campaign,
        key=seat.key,
        actor=str(seat.user),
        date=filing.on or campaign.today,
        story=campaign.story,
        topic=_topic(filing, happened),
        audience=filing.audience if is_shown else Audience.STORYTELLER,
        reason=filing.reason,
        entity=filing.entity,
        horror=filing.horror,
        # Lists, such as an armoury, are left out: what was taken from one is in the facts.
        options={name: value for name, value in options if not isinstance(value, list | dict)},
        trace=records,
        changes=changes,
        reverses=filing.reverses,
        aimed=filing.aimed,
    )


def _topic(filing: Filing, happened: Sequence[Throw | Fact]) -> str:
    """An edit that sets dice rolling is a result like any other, and is filed as their roll."""
    rolled = (item.roll.step.topic for item in happened if isinstance(item, Throw))
    return next(rolled, filing.topic) if filing.topic == "sheet" else filing.topic


def _save(character: Character, columns: Document) -> None:
    unchanged = Character.objects.filter(pk=character.pk, version=character.version)
    if not unchanged.update(version=character.version + 1, **columns):
        raise RuntimeError(f"{character} was read before the campaign was locked.")
    character.version += 1
    for name, value in columns.items():
        setattr(character, name, value)


def _gauge(seat: Seat, character: Character) -> Any:
    if character.standing == Standing.DRAFT:
        return None
    return stored.dump(seat.system.gauge(character.sheet, seat.table))
