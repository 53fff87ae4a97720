import secrets

from django.db import models
from django.utils import timezone
from more_itertools import sliced

from campaign.campaigns.models import Campaign
from campaign.casebook.models import Page
from campaign.characters.models import Entry

# A link may be typed with a television's remote, so it has no capitals and no look-alikes.
ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"
TOKEN_LENGTH = 20  # 99 bits


def new_token() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(TOKEN_LENGTH))


class Screen(models.Model):
    """A campaign's link, and what is up on every screen that has it open. Deleting revokes it."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, primary_key=True, related_name="+")
    token = models.CharField(max_length=TOKEN_LENGTH, unique=True, default=new_token)
    # It is drawn only while the whole table may read it.
    page = models.ForeignKey(Page, models.SET_NULL, null=True, related_name="+")
    stages_results = models.BooleanField(default=True)  # without being asked

    def __str__(self) -> str:
        return f"Shared screen of {self.campaign}"

    @property
    def grouped_token(self) -> str:
        """As addresses have it, in fours."""
        return "-".join(sliced(self.token, 4))


class Cue(models.Model):
    """A result that the screen has been told to play as a scene."""

    screen = models.ForeignKey(Screen, models.CASCADE, related_name="cues")
    entry = models.OneToOneField(Entry, models.CASCADE, related_name="+")
    at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Cue for {self.entry}"
