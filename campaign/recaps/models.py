from django.db import models

from campaign.casebook.models import MAX_TEXT, Page


class Draft(models.Model):
    """The last recap drafted for a game session's page. Whatever else the page says is an edit."""

    page = models.OneToOneField(Page, models.CASCADE, related_name="draft")
    text = models.TextField(blank=True, max_length=MAX_TEXT)
    with_sheets = models.BooleanField(default=False)  # see `telling.tell`
    language = models.CharField(max_length=10, default="en")

    def __str__(self) -> str:
        return f"Draft of {self.page}"
