from django.core.exceptions import PermissionDenied
from django.http import HttpRequest
from django.utils.translation import gettext as _

from campaign.campaigns import inputs, stored
from campaign.campaigns.access import Seat, storyteller_only
from campaign.campaigns.changing import changes
from campaign.campaigns.clashes import refuse_clash
from campaign.campaigns.signals import character_deleted
from campaign.characters import handing_over, lifecycle
from campaign.characters.access import get_character, is_mine
from campaign.characters.forms import Columns, SendingBack, Why, holder
from campaign.characters.models import Character, Standing
from campaign.words.refusals import Refusal


@changes
def create(request: HttpRequest, seat: Seat) -> str:
    name = inputs.build(Columns, request.POST).name
    player, is_npc = holder(seat, request.POST)
    character = lifecycle.create(seat, name, player=player, is_npc=is_npc)
    return seat.url("characters:sheet", character.pk)


@changes
@storyteller_only
def approve(request: HttpRequest, seat: Seat, character_id: int) -> None:
    lifecycle.approve(seat, get_character(seat, character_id))


@changes
def ready(request: HttpRequest, seat: Seat, character_id: int) -> str | None:
    character = get_character(seat, character_id)
    if not is_mine(seat, character):
        raise PermissionDenied(_("Only its player can say that a sheet is ready."))
    lifecycle.mark_ready(seat, character)
    return seat.url("characters:sheet", character.pk) if "open" in request.POST else None


@changes
@storyteller_only
def send_back(request: HttpRequest, seat: Seat, character_id: int) -> None:
    note = inputs.build(SendingBack, request.POST).note
    lifecycle.send_back(seat, get_character(seat, character_id), note)


@changes
def mark(request: HttpRequest, seat: Seat, character_id: int) -> None:
    character = get_character(seat, character_id)
    column = request.POST.get("field", "")
    if not (seat.is_storyteller or (column == "name" and _is_own_draft(seat, character))):
        raise PermissionDenied(_("Only a Storyteller can change that."))
    columns = stored.load(Columns, vars(character))
    refuse_clash(columns, column, request.POST)
    columns = inputs.with_field(columns, column, request.POST.getlist("value"))
    reason = inputs.build(Why, request.POST).reason
    lifecycle.mark(seat, character, column, getattr(columns, column), reason)


@changes
@storyteller_only
def retire(request: HttpRequest, seat: Seat, character_id: int) -> None:
    character = get_character(seat, character_id)
    if character.standing == Standing.DRAFT:
        raise Refusal(_("This sheet was never approved. Delete it instead."))
    retired = request.POST.get("retired") != "false"
    standing = Standing.RETIRED if retired else Standing.ACTIVE
    lifecycle.mark(seat, character, "standing", standing, inputs.build(Why, request.POST).reason)


@changes
@storyteller_only
def hand_over(request: HttpRequest, seat: Seat, character_id: int) -> None:
    handing_over.hand_over(seat, get_character(seat, character_id), *holder(seat, request.POST))


@changes
def delete(request: HttpRequest, seat: Seat, character_id: int) -> str:
    character = get_character(seat, character_id)
    if not (seat.is_storyteller or _is_own_draft(seat, character)):
        raise PermissionDenied(_("Only a Storyteller can delete that sheet."))
    if character.standing != Standing.DRAFT:
        raise Refusal(_("A character who has been in play stays in the log. Retire them instead."))
    character.delete()
    character_deleted.send(Character, campaign=seat.campaign)
    return seat.url("characters:roster")


def _is_own_draft(seat: Seat, character: Character) -> bool:
    return is_mine(seat, character) and character.standing == Standing.DRAFT
