"""The foes on the table: finding one, changing one through the ledger, and who may know of it."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, is_dataclass, replace
from typing import TypeVar, cast

from django.utils.translation import gettext as _

from campaign.campaigns.access import Seat
from campaign.characters import ledger
from campaign.characters.ledger import EntryDetails
from campaign.characters.models import Audience, Entry
from campaign.characters.records import Record
from campaign.presenters.foes import foe_name
from campaign.words.refusals import Refusal
from sanity_rules.fight import AnyFoe, FoeName
from sanity_rules.foes import BaseHarm, Condition
from sanity_rules.procedure import Throw
from sanity_rules.secrecy import Secret, disclose

T = TypeVar("T")

TOPIC = "fight"


@dataclass(frozen=True, slots=True)
class ShownFoe:
    """All that a player may know of a foe. For a Storyteller, `name` is its own."""

    key: str
    name: str
    condition: Condition

    @property
    def is_down(self) -> bool:
        return self.condition is Condition.DOWN


def known_foes(seat: Seat) -> list[AnyFoe]:
    return [foe for foe in seat.campaign.fight.lineup if seat.is_storyteller or not foe.hidden]


def get_foe(seat: Seat, key: str) -> AnyFoe:
    """To a player, a hidden foe is no different from one that has gone."""
    if foe := next((each for each in known_foes(seat) if each.key == key), None):
        return foe
    raise Refusal(_("That foe is no longer on the table."))


def shown_foes(seat: Seat) -> list[ShownFoe]:
    return [show_foe(seat, foe) for foe in known_foes(seat)]


def show_foe(seat: Seat, foe: AnyFoe) -> ShownFoe:
    called = foe.called
    if not seat.is_storyteller:
        called = disclose(unveiled(seat, called), Secret.STORYTELLER)
    return ShownFoe(foe.key, foe_name(called), seat.system.foes.condition(foe.stats, foe.harm))


def unveiled(seat: Seat, value: T) -> T:
    """`value`, in which each foe whose horror is revealed has its own name for an alias."""
    shown: object = value
    if isinstance(value, FoeName):
        if value.horror and seat.campaign.has_revealed(value.horror):
            shown = replace(value, alias=value.name or "")
    elif isinstance(value, tuple) and type(value) is tuple:
        shown = tuple(unveiled(seat, item) for item in value)
    elif is_dataclass(value) and not isinstance(value, type):
        parts = ((each.name, getattr(value, each.name)) for each in fields(value))
        changed = {name: new for name, old in parts if (new := unveiled(seat, old)) != old}
        shown = replace(value, **changed) if changed else value
    return cast(T, shown)


def audience_of(*foes: AnyFoe) -> Audience:
    """Who may read an entry that names these foes."""
    return Audience.STORYTELLER if any(foe.hidden for foe in foes) else Audience.TABLE


def record_foe(
    seat: Seat,
    foe: AnyFoe,
    happened: Sequence[Throw | Record] = (),
    details: EntryDetails | None = None,
) -> Entry | None:
    """Save a foe. With nothing in `happened`, the entry is silent: see `ledger.record_fight`."""
    if happened and not details:
        details = EntryDetails(TOPIC, audience_of(foe))
    before = seat.campaign.fight.foes.get(foe.key, foe)
    entry = ledger.record_fight(seat, seat.campaign.fight.with_foe(foe), happened, details)
    if foe.character and foe.harm != before.harm:
        _copy_to_sheet(seat, foe, before.harm)
    return entry


def _copy_to_sheet(seat: Seat, foe: AnyFoe, was: BaseHarm) -> None:
    """A non-player character suffers what its foe has, on top of whatever its sheet says now."""
    if not (character := seat.campaign.characters.filter(key=foe.character, is_npc=True).first()):
        return
    system, sheet = seat.system, character.sheet
    stats, harm = system.fighters.as_foe(sheet, seat.campaign.options)
    changes = ((getattr(foe.harm, kind) - getattr(was, kind), kind) for kind in system.foes.kinds)
    for amount, kind in sorted(changes):  # What is healed makes room first.
        harm = system.foes.hurt(stats, harm, kind, amount)
    settling = system.settle(sheet, system.fighters.with_harm(sheet, harm), seat.table)
    ledger.run(seat, character, settling, EntryDetails())
