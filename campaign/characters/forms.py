"""What a form says of a character, besides its sheet."""

from dataclasses import dataclass
from typing import Annotated

from django.http import QueryDict
from django.shortcuts import get_object_or_404

from campaign.campaigns import inputs
from campaign.campaigns.access import Seat
from campaign.campaigns.models import Member
from sanity_rules.bounds import Characters, Name


@dataclass(frozen=True)
class Columns:
    name: Name
    absent: bool = False
    stays_with_player: bool = False


@dataclass(frozen=True)
class Why:
    reason: Annotated[str, Characters(500)] = ""


@dataclass(frozen=True)
class SendingBack:
    note: Annotated[str, Characters(1000)] = ""


def holder(seat: Seat, form: QueryDict) -> tuple[Member | None, bool]:
    """A character's player, and whether it is a non-player character. A player gets their own."""
    if not seat.is_storyteller:
        return seat.member, False
    choice = form.get("player", "")
    if choice in ("", "npc"):
        return None, choice == "npc"
    return get_object_or_404(seat.campaign.members, pk=inputs.whole_number(choice)), False
