"""The place where a picture hangs: who may see it or change it, and storing what is in it."""

from dataclasses import asdict, dataclass

from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from campaign.campaigns.access import Seat
from campaign.campaigns.models import Campaign
from campaign.characters.access import get_character, known_characters, may_play
from campaign.characters.models import Character
from campaign.portraits.cropping import Cropped
from campaign.portraits.models import Artwork, CroppedPicture, Portrait


@dataclass(frozen=True)
class Frame:
    model: type[Portrait] | type[Artwork]
    owner: Character | Campaign

    @property
    def pictures(self) -> QuerySet[CroppedPicture]:
        """One, or none."""
        return self.model.objects.filter(pk=self.owner.pk)

    def fill(self, cropped: Cropped) -> None:
        columns = {"photo": cropped.photo, "content": cropped.content, **asdict(cropped.crop)}
        picture = self.model(pk=self.owner.pk, **columns)
        picture.save()
        self._set_tag(picture.tag)

    def empty(self) -> None:
        self.pictures.delete()
        self._set_tag("")

    def _set_tag(self, tag: str) -> None:
        self.owner.picture_tag = tag
        self.owner.save(update_fields=["picture_tag"])


def frame_to_see(seat: Seat, character_id: int | None) -> Frame:
    """A character's, or with none the campaign's. Whoever may know a name may see its face."""
    if character_id is None:
        return Frame(Artwork, seat.campaign)
    return Frame(Portrait, get_object_or_404(known_characters(seat), pk=character_id))


def frame_to_change(seat: Seat, character_id: int | None) -> Frame:
    if character_id is None:
        if not seat.is_storyteller:
            raise PermissionDenied(_("Only a Storyteller can do that."))
        return Frame(Artwork, seat.campaign)
    character = get_character(seat, character_id)
    if not may_play(seat, character):
        raise PermissionDenied(_("You cannot change this character's portrait."))
    return Frame(Portrait, character)


def tag_pictures(campaign: Campaign) -> None:
    """For a campaign whose pictures were written in bulk."""
    for art in Artwork.objects.filter(owner=campaign).defer("photo"):
        Campaign.objects.filter(pk=art.pk).update(picture_tag=art.tag)
    for portrait in Portrait.objects.filter(owner__campaign=campaign).defer("photo"):
        Character.objects.filter(pk=portrait.pk).update(picture_tag=portrait.tag)
