from typing import Any

from django.db import models

from campaign.bestiary.models import Entity
from campaign.campaigns import stored
from campaign.campaigns.models import Campaign
from sanity_rules.action import Action, name_of
from sanity_rules.errors import Malformed
from sanity_rules.system import System


class PlannedStep(models.Model):
    """An encounter or an award that the Storyteller means to call. No player ever sees one."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="planned_steps")
    position = models.PositiveIntegerField()
    entity = models.ForeignKey(Entity, models.CASCADE, null=True, related_name="+")
    award = models.CharField(max_length=60, blank=True)  # its action's name, if it has no entity
    inputs = models.JSONField(default=dict)  # the action's fields, but for the horror
    called = models.BooleanField(default=False)

    def __str__(self) -> str:
        return str(self.entity or self.award)

    def clean(self) -> None:
        """For a step that comes from a file."""
        system = self.campaign.system
        is_known = not self.award if self.entity else self.award in awards_of(system)
        if not (is_known and isinstance(self.inputs, dict)):
            raise Malformed("A planned step must be a horror, or an award of its system.")
        self.action(system)

    def action(self, system: System[Any, Any]) -> Action[Any, Any]:
        """The horror is read afresh, so a plan follows the bestiary."""
        if self.entity is None:
            return stored.load(awards_of(system)[self.award], self.inputs)
        horror = stored.dump(self.entity.horror(system))
        return stored.load(system.encounter, {**self.inputs, "horror": horror})


def awards_of(system: System[Any, Any]) -> dict[str, type[Action[Any, Any]]]:
    return {name_of(award): award for award in system.awards}
