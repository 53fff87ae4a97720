"""A character's way from a blank sheet to retirement."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaign.campaigns.access import Seat
from campaign.campaigns.models import Member
from campaign.characters import ledger
from campaign.characters.ledger import EntryDetails
from campaign.characters.models import Character, Standing
from campaign.words.refusals import Refusal
from sanity_rules.bases import BaseSheet
from sanity_rules.procedure import Fact, play

MAX_CHARACTERS = 500


@dataclass(frozen=True)
class Created(Fact):
    id = "characters.created"


@dataclass(frozen=True)
class Approved(Fact):
    id = "characters.approved"


@dataclass(frozen=True)
class Marked(Fact):
    """One of the character's own columns was set."""

    id = "characters.marked"

    column: str
    before: bool | str
    after: bool | str


def create(
    seat: Seat,
    name: str,
    *,
    player: Member | None = None,
    is_npc: bool = False,
    sheet: BaseSheet | None = None,
) -> Character:
    characters = seat.campaign.characters
    if characters.count() >= MAX_CHARACTERS:
        raise Refusal(
            _("A campaign can hold %(limit)s characters at most.") % {"limit": MAX_CHARACTERS}
        )
    character = characters.create(name=name, player=player, is_npc=is_npc)
    ledger.record(seat, character, [Created()], EntryDetails(), sheet or seat.system.sheet())
    return character


def approve(seat: Seat, character: Character) -> None:
    if character.standing != Standing.DRAFT:
        return
    done = play(seat.system.approve(character.sheet, seat.table), seat.dice)
    happened = [Approved(), *done.trace]
    ledger.record(seat, character, happened, EntryDetails(), done.result, standing=Standing.ACTIVE)


def mark(
    seat: Seat, character: Character, column: str, value: bool | str, reason: str = ""
) -> None:
    if (before := getattr(character, column)) != value:
        happened = [Marked(column, before, value)]
        ledger.record(
            seat, character, happened, EntryDetails(reason=reason), None, **{column: value}
        )


def settle_all(seat: Seat, **signal: object) -> None:
    """Restore every sheet's invariants after a change of options, which can lower a ceiling."""
    for character in seat.campaign.characters.all():
        settling = seat.system.settle(character.sheet, character.sheet, seat.table)
        ledger.run(seat, character, settling, EntryDetails())
