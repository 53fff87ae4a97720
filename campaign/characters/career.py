"""A character's way from a blank sheet to retirement."""

from dataclasses import dataclass
from typing import Any

from campaign.campaigns.access import Seat
from campaign.campaigns.models import Member
from campaign.characters import ledger
from campaign.characters.ledger import Filing
from campaign.characters.models import Character, Standing
from sanity_rules.errors import Illegal
from sanity_rules.procedure import Fact, play

MOST_CHARACTERS = 500


@dataclass(frozen=True)
class Created(Fact):
    pass


@dataclass(frozen=True)
class Approved(Fact):
    pass


@dataclass(frozen=True)
class Marked(Fact):
    """One of the character's own columns was set."""

    column: str
    before: Any
    after: Any


def create(
    seat: Seat, name: str, *, player: Member | None = None, is_npc: bool = False, sheet: Any = None
) -> Character:
    characters = seat.campaign.characters
    if characters.count() >= MOST_CHARACTERS:
        raise Illegal(f"A campaign can hold {MOST_CHARACTERS} characters at most.")
    character = characters.create(name=name, player=player, is_npc=is_npc)
    ledger.record(seat, character, [Created()], Filing(), sheet or seat.system.sheet())
    return character


def approve(seat: Seat, character: Character) -> None:
    if character.standing != Standing.DRAFT:
        return
    done = play(seat.system.approve(character.sheet, seat.table), seat.dice)
    happened = [Approved(), *done.trace]
    ledger.record(seat, character, happened, Filing(), done.result, standing=Standing.ACTIVE)


def mark(seat: Seat, character: Character, column: str, value: Any, reason: str = "") -> None:
    if (before := getattr(character, column)) != value:
        happened = [Marked(column, before, value)]
        ledger.record(seat, character, happened, Filing(reason=reason), **{column: value})


def settle_all(seat: Seat, **_: Any) -> None:
    """Restore every sheet's invariants after a change of options, which can lower a ceiling."""
    for character in seat.campaign.characters.all():
        settling = seat.system.settle(character.sheet, character.sheet, seat.table)
        ledger.run(seat, character, settling, Filing())
