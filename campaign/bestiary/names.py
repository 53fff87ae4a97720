from functools import cached_property

from django.db.models import QuerySet

from campaign.bestiary.models import NEUTRAL_ALIAS, Entity
from campaign.campaigns.access import Seat
from campaign.prepared import prepared


class HorrorNames:
    """What one viewer may call each horror that a sheet refers to by key."""

    def __init__(self, seat: Seat) -> None:
        self.seat = seat

    def __call__(self, key: str) -> str:
        if self.seat.is_storyteller and key in self._met:
            return str(self._met[key])
        return self.for_players(key)

    def for_players(self, key: str) -> str:
        """For what a Storyteller hands across the table, such as a printed sheet."""
        if key not in self._met:
            return NEUTRAL_ALIAS
        return str(self._met[key]) if self._met[key].revealed else self._met[key].known_as

    @cached_property
    def _met(self) -> dict[str, Entity]:
        return {entity.key: entity for entity in _ever_met(self.seat.campaign.pk)}


@prepared
def _ever_met(campaign_id: int) -> QuerySet[Entity]:
    met = Entity.objects.filter(campaign=campaign_id, met_in_story__isnull=False)
    return met.only("key", "name", "form", "alias", "revealed")
