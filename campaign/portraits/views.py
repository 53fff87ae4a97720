"""Each view serves a character's portrait or, without a `character_id`, the campaign's art."""

from functools import partial

from django.contrib.auth.decorators import login_not_required
from django.core.files.uploadedfile import UploadedFile
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.cache import patch_cache_control
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from campaign.bestiary import pictures
from campaign.bestiary.uploads import prepare_upload
from campaign.campaigns import inputs
from campaign.campaigns.access import Seat, seated, seated_post
from campaign.campaigns.changing import changes
from campaign.campaigns.pages import page
from campaign.jobs.running import run_and_wait
from campaign.portraits.cropping import Crop, Cropped, cut
from campaign.portraits.frames import frame_to_change, frame_to_see
from campaign.portraits.models import Artwork, CroppedPicture
from campaign.words.refusals import Refusal

YEAR = 365 * 24 * 60 * 60


@seated
def picture(request: HttpRequest, seat: Seat, character_id: int | None = None) -> HttpResponse:
    return _send(request, frame_to_see(seat, character_id).pictures)


@login_not_required
@require_safe
def invitation_art(request: HttpRequest, token: str) -> HttpResponse:
    invited = {
        "owner__invitations__token": token,
        "owner__invitations__expires__gt": timezone.now(),
    }
    return _send(request, Artwork.objects.filter(**invited))


def _send(request: HttpRequest, found: QuerySet[CroppedPicture]) -> HttpResponse:
    """An address that carries the picture's tag will never mean another, so it is kept."""
    shown = get_object_or_404(found.only("content"))
    response = HttpResponse(shown.content, "image/webp")
    if request.GET.get("v") == shown.tag:
        patch_cache_control(response, private=True, max_age=YEAR, immutable=True)
    return response


@seated
def photo(request: HttpRequest, seat: Seat, character_id: int | None = None) -> HttpResponse:
    """What the crop leaves out is seen only by those who can move it."""
    found = frame_to_change(seat, character_id).pictures.only("photo")
    return HttpResponse(get_object_or_404(found).photo, "image/webp")


@seated
def edit(request: HttpRequest, seat: Seat, character_id: int | None = None) -> HttpResponse:
    frame = frame_to_change(seat, character_id)
    return page(
        request,
        seat,
        "portraits/art.html" if character_id is None else "portraits/portrait.html",
        owner=frame.owner,
        crop=frame.pictures.values("across", "down", "zoom").first(),
        media_types=pictures.MEDIA_TYPES,
        max_megabytes=pictures.MAX_MEGABYTES,
    )


@seated_post
def upload(request: HttpRequest, seat: Seat, character_id: int | None = None) -> HttpResponse:
    frame = frame_to_change(seat, character_id)
    file = request.FILES.get("picture")
    if not isinstance(file, UploadedFile):
        raise Refusal(_("Choose a picture first."))
    cropped = run_and_wait(partial(cut, prepare_upload(file), frame.model.SHAPE))
    return _store_upload(request, seat.campaign.pk, character_id, cropped)


@changes
def _store_upload(
    request: HttpRequest, seat: Seat, character_id: int | None, cropped: Cropped
) -> None:
    frame_to_change(seat, character_id).fill(cropped)


@seated_post
def crop(request: HttpRequest, seat: Seat, character_id: int | None = None) -> HttpResponse:
    frame = frame_to_change(seat, character_id)
    wanted = inputs.build(Crop, request.POST)
    if not (stored := frame.pictures.only("photo").first()):
        raise Refusal(_("Choose a picture first."))
    cropped = run_and_wait(partial(cut, bytes(stored.photo), frame.model.SHAPE, wanted))
    return _store_crop(request, seat.campaign.pk, character_id, cropped)


@changes
def _store_crop(
    request: HttpRequest, seat: Seat, character_id: int | None, cropped: Cropped
) -> str:
    frame = frame_to_change(seat, character_id)
    if request.POST.get("tag") != frame.owner.picture_tag:
        raise Refusal(_("The picture has changed since you began. Look at it again."))
    frame.fill(cropped)
    if character_id is None:
        return seat.url("campaigns:house_rules")
    return seat.url("characters:sheet", character_id)


@changes
def remove(request: HttpRequest, seat: Seat, character_id: int | None = None) -> None:
    frame_to_change(seat, character_id).empty()
