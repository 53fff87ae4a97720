from django.db import models

from campaign.campaigns.models import Member


class Upload(models.Model):
    """A parsed spreadsheet that awaits confirmation. A Storyteller's next one replaces it."""

    member = models.OneToOneField(Member, models.CASCADE, related_name="+")
    name = models.CharField(max_length=255)
    reading = models.JSONField()

    def __str__(self) -> str:
        return self.name
