from functools import cached_property

from campaign.bestiary.models import NEUTRAL_ALIAS
from campaign.campaigns.access import Seat


class HorrorNames:
    """What one viewer may call each horror that a sheet refers to by key."""

    def __init__(self, seat: Seat) -> None:
        self.seat = seat

    def __call__(self, key: str) -> str:
        return self._names.get(key, NEUTRAL_ALIAS)

    @cached_property
    def _names(self) -> dict[str, str]:
        met = self.seat.campaign.entities.filter(met_in_story__isnull=False)
        sees_all = self.seat.is_storyteller
        return {
            entity.key: str(entity) if entity.revealed or sees_all else entity.known_as
            for entity in met.only("campaign", "key", "name", "form", "alias", "revealed")
        }
