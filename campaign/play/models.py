from django.db import models

from campaign.bestiary.models import Entity
from campaign.campaigns.models import Campaign
from campaign.characters.models import Audience, Character


class Prompt(models.Model):
    """An action that waits for a tap, for real dice, or for the Storyteller's word.

    It holds only inputs and faces, and changes nothing until it ends in the ledger and is deleted.
    """

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="prompts")
    character = models.ForeignKey(Character, models.CASCADE, related_name="prompts")
    target = models.ForeignKey(Character, models.SET_NULL, null=True, related_name="+")
    call = models.CharField(max_length=32, blank=True)  # shared by a group; blank if not called
    action = models.CharField(max_length=60)
    inputs = models.JSONField()
    audience = models.CharField(max_length=12, choices=Audience)
    reason = models.CharField(max_length=500, blank=True)
    entity = models.ForeignKey(Entity, models.RESTRICT, null=True, related_name="+")
    horror = models.JSONField(null=True)  # its name and rating when the roll was called

    started = models.BooleanField(default=False)  # the player's choices are made
    throws = models.JSONField(default=list)
    shared_throws = models.JSONField(default=dict)  # those rolled once for the whole call
    player_types = models.BooleanField(default=False)  # real dice, on each side of the table
    storyteller_types = models.BooleanField(default=False)
    needs_approval = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"{self.action} for {self.character}"

    @property
    def is_request(self) -> bool:
        """Its player asked for it and no die has fallen, so they may think better of it."""
        return self.needs_approval and not self.throws

    @property
    def stage(self) -> str:
        """A button drawn at an earlier stage does nothing."""
        return f"{self.started:d}.{len(self.throws)}"
