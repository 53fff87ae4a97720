"""What one viewer may know of a sheet or an entry. Pages and exports are drawn from these alone."""

import datetime
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from types import SimpleNamespace
from typing import Any

from django.db.models import QuerySet

from campaign.bestiary.models import Entity
from campaign.bestiary.names import HorrorNames
from campaign.campaigns import stored
from campaign.campaigns.access import Seat
from campaign.characters import access
from campaign.characters.models import Character, Entry, Standing
from campaign.characters.trace import Record
from sanity_rules.secrecy import Secret, disclose


@dataclass
class ShownCharacter:
    seat: Seat
    id: int
    name: str
    standing: str
    absent: bool
    is_npc: bool
    is_mine: bool
    player_id: int | None
    horror_name: HorrorNames
    # The rest is known only to those who may read the sheet.
    sheet: Any = None
    is_lost: bool = False
    in_play: bool = False
    stays_with_player: bool = False
    may_play: bool = False
    settable: tuple[str, ...] = ()

    @cached_property
    def url(self) -> str:
        return self.seat.url("characters:sheet", self.id)

    @cached_property
    def edit_url(self) -> str:
        return self.seat.url("play:edit", self.id)

    @cached_property
    def act_url(self) -> str:
        return self.seat.url("play:act", self.id)

    @property
    def is_draft(self) -> bool:
        return self.standing == Standing.DRAFT

    def may_set(self, field: str) -> bool:
        return f"{field}.".startswith(self.settable)


@dataclass(slots=True)
class ShownThrow:
    step: str
    count: int
    sides: int
    faces: list[int]
    marks: list[str]
    typed: bool
    working: SimpleNamespace | None  # the difficulty, the successes and so on, unless veiled


@dataclass(slots=True)
class ShownEntry:
    seat: Seat
    name: str  # the character's
    facts: list[tuple[str, SimpleNamespace]]
    throws: list[ShownThrow]
    horror: str = ""  # its name or, while veiled, its alias
    rating: Any = None
    # A result that has not been written yet has none of the rest.
    id: int | None = None
    date: datetime.date | None = None
    topic: str = ""
    actor: str = ""
    audience: str = ""
    reason: str = ""
    undone: bool = False


def show_characters(seat: Seat, characters: Iterable[Character]) -> list[ShownCharacter]:
    names = HorrorNames(seat)
    return [_show_character(seat, character, names) for character in characters]


def show_character(seat: Seat, character: Character) -> ShownCharacter:
    return _show_character(seat, character, HorrorNames(seat))


def _show_character(seat: Seat, character: Character, names: HorrorNames) -> ShownCharacter:
    shown = ShownCharacter(
        seat,
        character.pk,
        character.name,
        character.standing,
        character.absent,
        character.is_npc,
        access.is_mine(seat, character),
        character.player_id,
        names,
    )
    if access.may_read(seat, character):
        view = seat.system.view(character.sheet, seat.table)
        shown.sheet = disclose(view, access.withheld(seat, character))
        shown.is_lost, shown.in_play = character.is_lost, character.is_in_play
        shown.stays_with_player = character.stays_with_player
        shown.may_play = access.may_play(seat, character)
        shown.settable = access.settable(seat, character)
    return shown


def for_showing(entries: QuerySet[Entry], *, with_characters: bool = True) -> QuerySet[Entry]:
    """The newest first, with just the columns that `show_entry` reads."""
    columns = ["date", "topic", "actor", "audience", "reason", "undone", "horror", "trace"]
    columns += ["campaign", "character", "entity__revealed", "entity__alias"]
    if with_characters:
        entries = entries.select_related("character")
        columns += ["character__name", "character__player", "character__is_npc"]
    return entries.select_related("entity").only(*columns).order_by("-pk")


def show_entries(seat: Seat, entries: Iterable[Entry]) -> list[ShownEntry]:
    shown = (show_entry(seat, entry) for entry in entries)
    return [entry for entry in shown if entry.facts or entry.throws or seat.is_storyteller]


def show_entry(seat: Seat, entry: Entry, *, with_dice: bool = True) -> ShownEntry:
    trace = entry.trace if with_dice else [record for record in entry.trace if "fact" in record]
    shown = show_result(seat, entry.character, trace, entry.entity, entry.horror)
    shown.id, shown.date, shown.topic = entry.pk, entry.date, entry.topic
    shown.actor, shown.audience, shown.undone = entry.actor, entry.audience, entry.undone
    shown.reason = entry.reason if seat.is_storyteller else ""
    return shown


def show_result(
    seat: Seat,
    character: Character | None,
    trace: list[Record],
    entity: Entity | None = None,
    horror: dict[str, Any] | None = None,
) -> ShownEntry:
    withheld = access.withheld(seat, character, entity)
    known = [record for record in trace if not record["secret"] & withheld.value]
    shown = ShownEntry(
        seat,
        character.name if character else "",
        [_show_fact(record, withheld.value) for record in known if "fact" in record],
        [_show_throw(record, withheld.value) for record in known if "step" in record],
    )
    if entity and Secret.HORROR in withheld:
        shown.horror = entity.known_as
    elif horror:
        shown.horror = horror["name"]
        shown.rating = stored.load(seat.system.rating, horror["rating"])
    return shown


def _show_fact(record: Record, withheld: int) -> tuple[str, SimpleNamespace]:
    blanks = {name: None for name, secret in record["secrets"].items() if secret & withheld}
    return record["fact"], SimpleNamespace(**record["values"] | blanks)


def _show_throw(record: Record, withheld: int) -> ShownThrow:
    faces = record.get("faces", [])
    is_bare = record["secret_working"] & withheld
    return ShownThrow(
        record["step"],
        record["count"],
        record["sides"],
        faces,
        ["plain"] * len(faces) if is_bare else record.get("marks", []),
        record.get("typed", False),
        None if is_bare else SimpleNamespace(**record["working"]),
    )
