from django.db import models

from campaign.bestiary.models import Entity
from campaign.campaigns.models import Member

MAX_NOTE = 2000


class FieldNote(models.Model):
    """What someone has written beside a horror in the field guide, for all who see it there."""

    entity = models.ForeignKey(Entity, models.CASCADE, related_name="field_notes")
    member = models.ForeignKey(Member, models.SET_NULL, null=True, related_name="+")
    author = models.CharField(max_length=100)  # a name, which outlives the account
    date = models.DateField()  # in the game
    text = models.TextField(max_length=MAX_NOTE)

    def __str__(self) -> str:
        return f"Note by {self.author}"
