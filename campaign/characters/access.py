"""Which characters and entries a seat may reach, and which secrets are withheld from it."""

from django.db.models import Q, QuerySet
from django.http import Http404

from campaign.bestiary.models import Entity
from campaign.campaigns.access import Seat
from campaign.characters.models import Audience, Character, Entry, Standing
from campaign.prepared import prepared
from sanity_rules.secrecy import Secret


def _known(player_id: int | None) -> Q:
    return Q() if player_id is None else Q(is_npc=False)


def known_characters(seat: Seat) -> QuerySet[Character]:
    """Those whose names the seat may know."""
    return seat.campaign.characters.filter(_known(seat.player_id))


def known_names(seat: Seat) -> list[Character]:
    """The same in order, without their sheets."""
    return _names(seat.campaign.pk, seat.player_id)


@prepared
def _names(campaign_id: int, player_id: int | None) -> QuerySet[Character]:
    known = Character.objects.filter(_known(player_id), campaign=campaign_id)
    return known.only("name", "standing").order_by("name", "pk")


def get_character(seat: Seat, character_id: int) -> Character:
    """A character whose sheet the seat may read, or 404."""
    for character in seat.campaign.own(_character(seat.campaign.pk, seat.player_id, character_id)):
        if may_read(seat, character):
            return character
    raise Http404


@prepared
def _character(campaign_id: int, player_id: int | None, pk: int) -> QuerySet[Character]:
    return Character.objects.filter(_known(player_id), campaign=campaign_id, pk=pk)


def is_mine(seat: Seat, character: Character) -> bool:
    return character.player_id == seat.member.pk


def may_read(seat: Seat, character: Character) -> bool:
    is_open = seat.campaign.open_sheets and not character.is_npc
    return seat.is_storyteller or is_open or is_mine(seat, character)


def may_play(seat: Seat, character: Character) -> bool:
    """A retired or lost character's sheet is read-only for its player."""
    is_open = character.standing == Standing.DRAFT or character.is_in_play
    return seat.is_storyteller or (is_mine(seat, character) and is_open)


def settable(seat: Seat, character: Character) -> tuple[str, ...]:
    """The dotted paths that the seat may set, each with all below it, ending in a dot."""
    if seat.is_storyteller:
        return ("",)
    if not may_play(seat, character):
        return ()
    is_draft = character.standing == Standing.DRAFT
    paths = seat.system.player_sets_in_draft if is_draft else seat.system.player_sets_in_play
    return tuple(f"{path}." for path in paths)


def withheld_from_player(seat: Seat, entity: Entity | None = None) -> Secret:
    """What is kept from a character's own player."""
    secret = Secret.STORYTELLER
    if entity and not entity.revealed:
        secret |= Secret.HORROR
    if seat.system.hides_mind(seat.campaign.options):
        secret |= Secret.MIND
    return secret


def withheld(seat: Seat, character: Character | None, entity: Entity | None = None) -> Secret:
    if seat.is_storyteller:
        return Secret.NONE
    secret = withheld_from_player(seat, entity)
    if character and not may_read(seat, character):
        secret |= Secret.SHEET | Secret.MIND
    return secret


def visible_entries(seat: Seat) -> QuerySet[Entry]:
    return seat.campaign.entries.filter(visible_to(seat.player_id, seat.campaign.open_sheets))


def visible_to(player_id: int | None, open_sheets: bool) -> Q:
    if player_id is None:
        return Q()
    return _seen(Q(character__player=player_id), Q(character__is_npc=False) & _if(open_sheets))


def visible_on_a_sheet(is_storyteller: bool, is_own: bool) -> Q:
    """The same, among the entries of one character whose sheet the viewer may read."""
    return Q() if is_storyteller else _seen(_if(is_own), _if(True))


def _seen(is_own: Q, is_open: Q) -> Q:
    own = is_own & Q(audience__in=[Audience.SHEET, Audience.PLAYER])
    seen = Q(audience=Audience.TABLE) | own | (is_open & Q(audience=Audience.SHEET))
    # A note is undone because it should not have been sent.
    return seen & ~Q(topic="note", undone=True)


def _if(holds: bool) -> Q:
    return Q() if holds else Q(pk__in=[])
