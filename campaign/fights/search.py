"""The non-player characters who can be put on the table."""

from django.db.models import QuerySet

from campaign.campaigns.models import Campaign
from campaign.characters.models import Character, Standing
from campaign.words.accents import by_name, fold

MAX_RESULTS = 4


def non_players(campaign: Campaign) -> QuerySet[Character]:
    """A draft will do, since few Storytellers finish a villain's sheet."""
    return campaign.characters.filter(is_npc=True).exclude(standing=Standing.RETIRED)


def find_non_players(campaign: Campaign, text: str) -> list[Character]:
    if not (words := fold(text).split()):
        return []
    named = by_name(non_players(campaign).only("campaign", "name"))
    return [each for each in named if all(word in fold(each.name) for word in words)][:MAX_RESULTS]
