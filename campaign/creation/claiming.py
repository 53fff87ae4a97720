"""Sheets that a Storyteller has prepared, and the players who claim them."""

from django.utils.translation import gettext as _

from campaign.campaigns.access import Seat
from campaign.characters import handing_over, lifecycle
from campaign.characters.access import is_mine
from campaign.characters.lifecycle import Marked
from campaign.characters.models import Character, Standing
from campaign.words.refusals import Refusal
from sanity_rules.errors import RuleError
from sanity_rules.procedure import Fact, Throw


def offer(seat: Seat, character: Character) -> None:
    """To offer a draft is to approve it in advance, so it has to be fit for that."""
    if not character.may_be_offered:
        raise Refusal(_("Only a player character who has no player can be offered."))
    if character.standing == Standing.DRAFT:
        lifecycle.approval(seat, character)
    lifecycle.mark(seat, character, "on_offer", True)


def withdraw(seat: Seat, character: Character) -> None:
    if character.player:
        raise _claimed(character)
    lifecycle.mark(seat, character, "on_offer", False)


def claim(seat: Seat, character: Character, name: str) -> None:
    """The hand-over, the name and the approval are one entry, and so are undone as one."""
    if is_mine(seat, character):
        return
    _check(seat, character)
    happened: list[Throw | Fact] = []
    sheet, columns = None, {"name": name}
    if name != character.name:
        happened.append(Marked("name", character.name, name))
    if character.standing == Standing.DRAFT:
        try:
            approved, sheet = lifecycle.approval(seat, character)
        except RuleError:
            pass  # It was changed after it was offered. Its player can finish it.
        else:
            happened += approved
            columns |= lifecycle.APPROVED
    handing_over.hand_over(seat, character, seat.member, False, happened, sheet, **columns)


def _check(seat: Seat, character: Character) -> None:
    if seat.is_storyteller:
        raise Refusal(_("Only a player can claim a sheet. A Storyteller hands it over."))
    if character.player:
        raise _claimed(character)
    if not character.is_claimable:
        raise Refusal(_("%(name)s is not on offer.") % {"name": character})
    for own in seat.campaign.characters.filter(player=seat.member):
        if own.is_in_play:
            reason = _("You already play %(name)s. For a second character, ask the Storyteller.")
            raise Refusal(reason % {"name": own})


def _claimed(character: Character) -> Refusal:
    reason = _("%(player)s already has %(name)s.")
    return Refusal(reason % {"player": character.player, "name": character})
