from django.db import models

from campaign.casebook.models import Page, Revision


class ImportedNote(models.Model):
    """What a page's note said when it was last imported, to tell its edits from those made here."""

    page = models.OneToOneField(Page, models.CASCADE, related_name="imported_note")
    revision = models.ForeignKey(Revision, models.CASCADE, related_name="+")
    version = models.CharField(max_length=16, blank=True)  # of the export that it came from
    for_players = models.BooleanField(default=False)  # where its text goes, if it does not say

    def __str__(self) -> str:
        return f"The note of {self.page}"
