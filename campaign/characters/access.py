"""Which characters and entries a seat may reach, and which secrets are withheld from it."""

from django.db.models import Q, QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404

from campaign.bestiary.models import Entity
from campaign.campaigns.access import Seat
from campaign.characters.models import Audience, Character, Standing
from campaign.words.accents import by_name
from sanity_rules.secrecy import Secret

EVERY_ENTRY, NO_ENTRY = Q(), Q(pk__in=[])


def known_characters(seat: Seat) -> QuerySet[Character]:
    """Those whose names the seat may know."""
    characters = seat.campaign.characters
    return characters.all() if seat.is_storyteller else characters.filter(is_npc=False)


def known_names(seat: Seat) -> list[Character]:
    """The same in order, without their sheets."""
    return by_name(known_characters(seat).only("campaign", "name", "standing"))


def get_character(seat: Seat, character_id: int) -> Character:
    """A character whose sheet the seat may read, or 404."""
    character = get_object_or_404(known_characters(seat), pk=character_id)
    if not may_read(seat, character):
        raise Http404
    return character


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


def visible_to(seat: Seat) -> Q:
    """Which of its campaign's entries the seat may see."""
    if seat.is_storyteller:
        return EVERY_ENTRY
    readable = Q(character__is_npc=False) if seat.campaign.open_sheets else NO_ENTRY
    return _seen_by_player(seat, own=Q(character__player=seat.member.pk), readable=readable)


def visible_on_sheet(seat: Seat, character: Character) -> Q:
    """The same, among the entries of one character whose sheet the seat may read."""
    if seat.is_storyteller:
        return EVERY_ENTRY
    own = EVERY_ENTRY if is_mine(seat, character) else NO_ENTRY
    return _seen_by_player(seat, own=own, readable=EVERY_ENTRY)


def _seen_by_player(seat: Seat, *, own: Q, readable: Q) -> Q:
    """Given which entries are of the player's own characters, and of other sheets open to them."""
    seen = Q(audience=Audience.TABLE)
    seen |= own & (Q(audience=Audience.SHEET) | Q(audience=Audience.PLAYER) & ~Q(topic="note"))
    # A private note stays with its player, whoever has the character now.
    seen |= Q(audience=Audience.PLAYER, player=seat.member.pk)
    seen |= readable & Q(audience=Audience.SHEET)
    # A note is undone because it should not have been sent.
    return seen & ~Q(topic="note", undone=True)
