"""Making a character of a ready-made or a rolled sheet."""

from django.utils.translation import gettext as _

from campaign.campaigns.access import Seat
from campaign.characters import lifecycle
from campaign.characters.access import is_mine
from campaign.characters.models import Character, Standing
from campaign.creation import claiming, sheets
from campaign.words.refusals import Refusal
from sanity_rules.bases import BaseSheet


def taken(seat: Seat) -> dict[str, Character]:
    """By the key of a ready-made character, whom it became. Retiring frees it.

    So does becoming a non-player character, of whom players may know nothing.
    """
    characters = seat.campaign.characters.filter(is_npc=False).exclude(standing=Standing.RETIRED)
    made = characters.exclude(ready_made="").select_related("player__user")
    return {each.ready_made: each for each in made}


def pick(seat: Seat, key: str, name: str) -> Character:
    if key not in sheets.ready_made_keys(seat.system):
        raise Refusal(_("There is no such ready-made character."))
    made = taken(seat)
    if character := made.get(key):
        if is_mine(seat, character):
            return character
        reason = _("That character is already in this campaign, as %(name)s. Pick another.")
        raise Refusal(reason % {"name": character})
    for other in made.values():
        if is_mine(seat, other) and other.standing == Standing.DRAFT and not seat.is_storyteller:
            reason = _("You have picked %(name)s. To pick again, delete that draft first.")
            raise Refusal(reason % {"name": other})
    return adopt(seat, name, sheets.ready_made(seat.system, seat.table, key).sheet, key)


def adopt(seat: Seat, name: str, sheet: BaseSheet, ready_made: str = "") -> Character:
    """A player's is marked ready for approval. A Storyteller's is offered to the players."""
    player = None if seat.is_storyteller else seat.member
    character = lifecycle.create(seat, name, player=player, sheet=sheet, ready_made=ready_made)
    if player:
        lifecycle.mark_ready(seat, character)
    else:
        claiming.offer(seat, character)
    return character
