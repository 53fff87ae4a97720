"""A campaign's characters, in order of name."""

from django.db.models import QuerySet

from campaign.campaigns.models import Campaign
from campaign.characters.models import Character, Standing


def approved(campaign: Campaign) -> list[Character]:
    """All who have entered play and not retired, non-player characters and the lost included."""
    return list(_active(campaign))


def party(campaign: Campaign) -> list[Character]:
    """The player characters who are still in play."""
    return [each for each in _active(campaign).filter(is_npc=False) if each.is_in_play]


def _active(campaign: Campaign) -> QuerySet[Character]:
    return campaign.characters.filter(standing=Standing.ACTIVE).order_by("name", "pk")
