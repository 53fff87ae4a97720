"""A campaign's characters, in order of name."""

from django.db.models import QuerySet

from campaign.campaigns.models import Campaign
from campaign.characters.models import Character, Standing
from campaign.prepared import prepared


def approved(campaign: Campaign) -> list[Character]:
    """All who have entered play and not retired, non-player characters and the lost included."""
    return campaign.own(_approved(campaign.pk, True))


def party(campaign: Campaign) -> list[Character]:
    """The player characters who are still in play."""
    return [each for each in campaign.own(_approved(campaign.pk, False)) if each.is_in_play]


@prepared
def _approved(campaign_id: int, with_npcs: bool) -> QuerySet[Character]:
    active = Character.objects.filter(campaign=campaign_id, standing=Standing.ACTIVE)
    return (active if with_npcs else active.filter(is_npc=False)).order_by("name", "pk")
