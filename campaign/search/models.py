"""The words of pages and entries, which the database indexes: see `fulltext`.

They follow from their page or entry, so a campaign file leaves them out. SQLite drops a table's
triggers when a migration remakes it, so such a migration must also repeat `0002_full_text`.
"""

from django.db import models

from campaign.campaigns.models import Campaign
from campaign.casebook.models import Page
from campaign.characters.models import Entry


class PageWords(models.Model):
    page = models.OneToOneField(Page, models.CASCADE, primary_key=True, related_name="words")
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    # The names that its players' text links to with no label, each between line breaks.
    unlabelled = models.TextField()
    # For excerpts: the two texts without their markup, but for those links.
    text = models.TextField()
    secret_text = models.TextField()
    words = models.TextField()

    def __str__(self) -> str:
        return f"Words of {self.page}"


class EntryWords(models.Model):
    """Only an entry that holds a name or something written has any. Most rolls do not."""

    entry = models.OneToOneField(Entry, models.CASCADE, primary_key=True, related_name="words")
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    words = models.TextField()

    def __str__(self) -> str:
        return f"Words of {self.entry}"
