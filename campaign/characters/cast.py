"""A campaign's characters, in order of name."""

from collections.abc import Iterable

from django.db.models import QuerySet

from campaign.campaigns.models import Campaign
from campaign.characters.models import Character, Standing
from campaign.words.accents import by_name


def approved(campaign: Campaign) -> list[Character]:
    """All who have entered play and not retired, non-player characters and the lost included."""
    return by_name(_active(campaign))


def party(campaign: Campaign) -> list[Character]:
    """The player characters who are still in play."""
    return by_name(each for each in _active(campaign).filter(is_npc=False) if each.is_in_play)


def players_first(characters: Iterable[Character]) -> list[Character]:
    """The player characters by name, and then the rest."""
    return sorted(by_name(characters), key=lambda each: each.is_npc)


def _active(campaign: Campaign) -> QuerySet[Character]:
    return campaign.characters.filter(standing=Standing.ACTIVE)
