"""The names of horrors that sheets refer to by key."""

from functools import cached_property

from campaign.bestiary.models import NEUTRAL_ALIAS, Entity
from campaign.campaigns.models import Campaign


class HorrorNames:
    """Maps a horror's key to its name. Unless `unveiled`, a veiled horror goes by its alias."""

    def __init__(self, campaign: Campaign, *, unveiled: bool) -> None:
        self.campaign, self.unveiled = campaign, unveiled

    def __call__(self, key: str) -> str:
        if not (entity := self._met.get(key)):
            return str(NEUTRAL_ALIAS)
        return str(entity) if self.unveiled or entity.revealed else entity.known_as

    def tags(self, key: str) -> list[str]:
        """None, for anyone from whom horrors can be veiled."""
        entity = self._met.get(key) if key and self.unveiled else None
        return entity.tag_list if entity else []

    @cached_property
    def _met(self) -> dict[str, Entity]:
        met = self.campaign.entities.filter(met_in_story__isnull=False)
        named = met.only("campaign", "key", "name", "form", "alias", "revealed", "tags")
        return {entity.key: entity for entity in named}
