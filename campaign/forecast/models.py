from dataclasses import replace

from django.db import models
from django.utils.translation import gettext as _

from campaign.bestiary.models import Entity
from campaign.campaigns import stored
from campaign.campaigns.models import Campaign
from campaign.characters.models import Audience, Character
from campaign.words.refusals import Refusal
from sanity_rules.action import AnyAction, Encounter
from sanity_rules.system import AnySystem


class PlannedStep(models.Model):
    """An encounter or an award that the Storyteller means to call. No player ever sees one."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="planned_steps")
    position = models.PositiveIntegerField()
    entity = models.ForeignKey(Entity, models.CASCADE, null=True, related_name="+")
    award = models.CharField(max_length=60, blank=True)  # its action's id, if it has no entity
    inputs = models.JSONField(default=dict)  # the action's fields, without the horror
    called = models.BooleanField(default=False)

    # As they were on the call form, if it was planned from there.
    audience = models.CharField(max_length=12, choices=Audience, blank=True)
    characters = models.ManyToManyField(Character, related_name="+")
    forced = models.ManyToManyField(Character, related_name="+")  # whatever exempts them

    def __str__(self) -> str:
        return str(self.entity or self.award)

    def clean(self) -> None:
        """For a step that comes from a file."""
        system = self.campaign.system
        is_known = not self.award if self.entity else self.award in awards_of(system)
        if not (is_known and isinstance(self.inputs, dict)):
            raise Refusal(_("A planned step must be a horror, or an award of its system."))
        self.action(system)

    def action(self, system: AnySystem) -> AnyAction:
        """The horror is read afresh, so a plan follows the bestiary."""
        if self.entity is None:
            return stored.load(awards_of(system)[self.award], self.inputs)
        horror = stored.dump(self.entity.horror(system))
        return stored.load(system.encounter, {**self.inputs, "horror": horror})

    def ticked(self) -> list[Character]:
        """Those for whom it was planned. With none, it is for whoever is there."""
        return [*self.characters.all(), *self.forced.all()]

    def actions_for(self, party: list[Character]) -> dict[Character, AnyAction]:
        """What calling it as it was planned would ask of those in the party whom it is for."""
        campaign, ticked, forced = self.campaign, self.ticked(), self.forced.all()
        action = self.action(campaign.system)
        asked = {each: action for each in party if not ticked or each in ticked}
        if isinstance(action, Encounter):
            for each in [one for one in asked if one in forced]:
                exemptions = action.exemptions(each.sheet, campaign.table)
                asked[each] = replace(action, overruled=exemptions)
        return asked


def awards_of(system: AnySystem) -> dict[str, type[AnyAction]]:
    return {award.id: award for award in system.awards}
