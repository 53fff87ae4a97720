from django.db import models

from campaign.campaigns.models import Campaign

MAX_TEXT = 2000


class WrittenCard(models.Model):
    """A Storyteller's own card. It takes the place of any that Brink ships under the same key."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="cards", db_index=False)
    key = models.CharField(max_length=200)
    summary = models.CharField(max_length=200, blank=True)
    trigger = models.TextField(max_length=MAX_TEXT, blank=True)
    ways = models.TextField(max_length=MAX_TEXT, blank=True)  # one to a line
    rolls = models.TextField(max_length=MAX_TEXT, blank=True)
    way_back = models.TextField(max_length=MAX_TEXT, blank=True)
    themes = models.CharField(max_length=300, blank=True)  # with ", " between

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "key"], name="one_card_a_key")]

    def __str__(self) -> str:
        return self.key
