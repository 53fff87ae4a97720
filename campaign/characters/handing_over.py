"""Giving a character to another player, to nobody, or to the Storytellers as one of their own."""

from collections.abc import Sequence
from dataclasses import dataclass

from campaign.campaigns.access import Seat
from campaign.campaigns.models import Member, Role
from campaign.campaigns.stored import Json
from campaign.characters import ledger, records
from campaign.characters.chains import Chain
from campaign.characters.ledger import EntryDetails
from campaign.characters.models import Audience, Character
from sanity_rules.bases import BaseSheet
from sanity_rules.procedure import Fact, Throw

TOPIC = "player"


@dataclass(frozen=True)
class HandedOver(Fact):
    """Members do not travel in a campaign file, so the players are not among its changes."""

    id = "characters.handed_over"

    player: str  # the new one's name, if there is one
    is_npc: bool
    was_npc: bool


def hand_over(
    seat: Seat,
    character: Character,
    player: Member | None,
    is_npc: bool,
    also: Sequence[Throw | Fact] = (),
    sheet: BaseSheet | None = None,
    **columns: Json,
) -> None:
    """It ends any offer. What `also` happens, to the sheet and columns, is in the same entry."""
    if (character.player, character.is_npc) == (player, is_npc):
        return
    handed = HandedOver(str(player or ""), is_npc, character.is_npc)
    details = EntryDetails(TOPIC, player_id=character.player_id)
    _give(character, player.pk if player else None, is_npc)
    ledger.record(seat, character, [handed, *also], details, sheet, on_offer=False, **columns)
    if player:
        _deliver_notes(seat, character, player)


def take_back(character: Character, chain: Chain) -> int | None:
    """Reverse a hand-over, or an undo of one, and return the id of the player who gives way."""
    handed, previous = records.load(chain.original.trace[0]), character.player_id
    if isinstance(handed, HandedOver):
        is_npc = handed.is_npc if chain.cancels else handed.was_npc
        _give(character, chain.entries[0].player_id, is_npc)
    return previous


def _give(character: Character, player_id: int | None, is_npc: bool) -> None:
    character.player_id, character.is_npc = player_id, is_npc
    character.save(update_fields=["player", "is_npc"])


def _deliver_notes(seat: Seat, character: Character, player: Member) -> None:
    """Some private notes have no player: there was none yet, or they left, or it is an import.

    A player gets those written under their name. They get a Storyteller's too, unless the log
    shows that someone else has played the character.
    """
    storytellers = seat.campaign.members.filter(role=Role.STORYTELLER)
    known = [str(player), *storytellers.values_list("user__username", flat=True)]
    notes = character.entries.filter(topic="note", audience=Audience.PLAYER, player=None)
    handed = character.entries.filter(topic=TOPIC).values_list("trace", flat=True)
    given = (records.load(record) for trace in handed for record in trace)
    others = {each.player for each in given if isinstance(each, HandedOver)} - {"", *known}
    if others or character.entries.exclude(actor__in=known).exists():
        notes = notes.filter(actor=str(player))
    notes.update(player=player)
