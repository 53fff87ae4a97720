"""A character in a few lines, for someone who is choosing or approving one."""

from collections.abc import Iterable
from dataclasses import dataclass

from campaign.campaigns.access import Seat
from campaign.characters.models import Character, Review, Standing
from campaign.creation import sheets
from campaign.creation.maker import Outline, maker_of
from campaign.creation.sheets import Candidate
from campaign.words.accents import by_name
from sanity_rules.bases import BaseSheet


@dataclass(frozen=True)
class Card:
    name: str
    hook: str
    outline: Outline
    is_shipped: bool  # Its words are Brink's own, and so are in English.


@dataclass(frozen=True)
class WaitingCard:
    """What a Storyteller should know before approving a sheet unread."""

    concept: str
    is_overspent: bool
    has_points_left: bool


def candidate_card(seat: Seat, candidate: Candidate) -> Card:
    return Card(candidate.name, candidate.hook, _outline(seat, candidate.sheet), is_shipped=True)


def character_card(seat: Seat, character: Character) -> Card:
    """The hook is read from the shipped file, since the sheet's notes may hold secrets."""
    hook = sheets.hook_of(seat.system, character.ready_made)
    return Card(character.name, hook, _outline(seat, character.sheet), is_shipped=bool(hook))


def offered_cards(seat: Seat) -> dict[int, Card]:
    offered = by_name(seat.campaign.characters.filter(on_offer=True))
    return {each.pk: character_card(seat, each) for each in offered if each.is_claimable}


def waiting_cards(seat: Seat, characters: Iterable[Character]) -> dict[int, WaitingCard]:
    """For those among them that are ready for approval."""
    return {
        each.pk: waiting_card(seat, each.sheet)
        for each in characters
        if each.review == Review.READY and each.standing == Standing.DRAFT
    }


def waiting_card(seat: Seat, sheet: BaseSheet) -> WaitingCard:
    left = maker_of(seat.system.key).points_left(sheet, seat.campaign.options)
    return WaitingCard(_outline(seat, sheet).concept, min(left) < 0, max(left) > 0)


def _outline(seat: Seat, sheet: BaseSheet) -> Outline:
    return maker_of(seat.system.key).outline(sheet, seat.campaign.options)
