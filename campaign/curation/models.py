from django.db import models

from campaign.campaigns.models import Member


class Upload(models.Model):
    """A parsed spreadsheet that awaits confirmation. A Storyteller's next one replaces it."""

    member = models.OneToOneField(Member, models.CASCADE, related_name="+")
    name = models.CharField(max_length=255)
    # These two are compressed, since they can be large and are written under the write lock.
    packed_reading = models.BinaryField()  # a `Reading` with no records, and then each record
    packed_pages = models.BinaryField()  # each page of the preview
    summary = models.JSONField(default=dict)
    choices = models.JSONField(default=list)  # what is ticked, on all pages

    def __str__(self) -> str:
        return self.name
