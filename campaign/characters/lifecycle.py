"""A character's way from a blank sheet to retirement."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaign.campaigns.access import Seat
from campaign.campaigns.models import Member
from campaign.characters import ledger
from campaign.characters.ledger import EntryDetails
from campaign.characters.models import Audience, Character, Review, Standing
from campaign.characters.notes import Note
from campaign.words.refusals import Refusal
from sanity_rules.bases import BaseSheet
from sanity_rules.procedure import Fact, Throw, play

MAX_CHARACTERS = 500
APPROVED = {"standing": Standing.ACTIVE, "review": ""}  # the columns that approval sets


@dataclass(frozen=True)
class Created(Fact):
    id = "characters.created"


@dataclass(frozen=True)
class FilledIn(Fact):
    """What was left of one step of a draft was chosen at random."""

    id = "characters.filled_in"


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
    ready_made: str = "",
) -> Character:
    characters = seat.campaign.characters
    if characters.count() >= MAX_CHARACTERS:
        raise Refusal(
            _("A campaign can hold %(limit)s characters at most.") % {"limit": MAX_CHARACTERS}
        )
    character = characters.create(name=name, player=player, is_npc=is_npc, ready_made=ready_made)
    ledger.record(seat, character, [Created()], EntryDetails(), sheet or seat.system.sheet())
    return character


def approve(seat: Seat, character: Character) -> None:
    if character.standing != Standing.DRAFT:
        return
    happened, sheet = approval(seat, character)
    ledger.record(seat, character, happened, EntryDetails(), sheet, **APPROVED)


def approval(seat: Seat, character: Character) -> tuple[list[Throw | Fact], BaseSheet | None]:
    """What approving a draft would record. A `RuleError` says what the sheet still lacks."""
    done = play(seat.system.approve(character.sheet, seat.table), seat.dice)
    return [Approved(), *done.trace], done.result


def mark_ready(seat: Seat, character: Character) -> None:
    """Only a sheet that could be approved is marked, so its player hears first what it lacks."""
    if character.standing == Standing.DRAFT:
        approval(seat, character)
        mark(seat, character, "review", Review.READY.value)


def send_back(seat: Seat, character: Character, note: str) -> None:
    if character.standing != Standing.DRAFT:
        raise Refusal(_("%(name)s has already been approved.") % {"name": character})
    mark(seat, character, "review", Review.SENT_BACK.value)
    if note:
        details = EntryDetails("note", Audience.PLAYER, player_id=character.player_id)
        ledger.record(seat, character, [Note(note)], details)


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
