from hashlib import blake2b
from typing import ClassVar

from django.db import models

from campaign.campaigns.models import Campaign
from campaign.characters.models import Character
from campaign.portraits.cropping import Size


class CroppedPicture(models.Model):
    SHAPE: ClassVar[Size]

    content = models.BinaryField()  # what pages show
    photo = models.BinaryField()  # the whole of it, kept so that the crop can be moved
    across = models.PositiveSmallIntegerField(default=50)
    down = models.PositiveSmallIntegerField(default=50)
    zoom = models.PositiveSmallIntegerField(default=100)

    class Meta:
        abstract = True

    @property
    def tag(self) -> str:
        """Kept as its owner's `picture_tag`, which tells a page without a query what to ask for."""
        return blake2b(self.content, digest_size=6).hexdigest()


class Portrait(CroppedPicture):
    SHAPE = (192, 192)

    owner = models.OneToOneField(Character, models.CASCADE, primary_key=True, related_name="+")

    def __str__(self) -> str:
        return f"Portrait of {self.owner}"


class Artwork(CroppedPicture):
    SHAPE = (900, 300)

    owner = models.OneToOneField(Campaign, models.CASCADE, primary_key=True, related_name="+")

    def __str__(self) -> str:
        return f"Art of {self.owner}"
