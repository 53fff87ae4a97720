from django.db import models
from django.utils.translation import gettext as _

from campaign.bestiary.models import Entity
from campaign.campaigns.models import Campaign
from campaign.characters.models import Audience, Character
from campaign.words.refusals import Refusal


class State(models.TextChoices):
    """What a prompt waits for. `transitions.MOVES` says which can follow which."""

    CALLED = "called"  # its player's choice and first tap
    REQUESTED = "requested"  # the Storyteller's approval of what its player asked for
    HINDERED = "hindered"  # the Storyteller's leave, since a rule forbids it
    ROLLING = "rolling"  # real dice
    HELD = "held"  # the Storyteller's word on its result, which is stored on its character


class Prompt(models.Model):
    """An action that waits for someone. It changes nothing until it ends in the ledger."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="prompts")
    character = models.ForeignKey(Character, models.CASCADE, related_name="prompts")
    target = models.ForeignKey(Character, models.SET_NULL, null=True, related_name="+")
    call = models.CharField(max_length=32, blank=True)  # shared by a group; blank if not called
    action = models.CharField(max_length=60)
    inputs = models.JSONField()
    terms = models.JSONField(null=True)  # of a request, as they were when it was made
    audience = models.CharField(max_length=12, choices=Audience)
    reason = models.CharField(max_length=500, blank=True)
    entity = models.ForeignKey(Entity, models.RESTRICT, null=True, related_name="+")
    horror = models.JSONField(null=True)  # its name and rating when the roll was called

    # Set once the story that called it has ended.
    story = models.PositiveIntegerField(null=True)
    story_end = models.CharField(max_length=32, blank=True)  # its key, if the sheet still awaits it

    state = models.CharField(max_length=10, choices=State, default=State.CALLED)
    stage = models.PositiveIntegerField(default=0)  # counts its moves; an older button does nothing
    throws = models.JSONField(default=list)
    shared_throws = models.JSONField(default=dict)  # those rolled once for the whole call
    player_types = models.BooleanField(default=False)  # real dice, on each side of the table
    storyteller_types = models.BooleanField(default=False)
    allowed = models.BooleanField(default=False)  # in spite of a rule that forbids it
    spared = models.BooleanField(default=False)  # the character is to be left at the brink

    def __str__(self) -> str:
        return f"{self.action} for {self.character}"

    def clean(self) -> None:
        """For a prompt that comes from a file."""
        if self.state != State.HELD:
            return
        held = self.character.prompts.filter(state=State.HELD)
        if self.character.held_result is None or held.count() > 1:
            raise Refusal(_("A held roll has no result."))
